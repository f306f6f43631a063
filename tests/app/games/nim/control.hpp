#pragma once

#include <memory>
#include <utility>

#include "tests/app/games/nim/rules.hpp"
#include "ui/control/controller.hpp"

namespace arcade::nim {

/// What playing alone and playing on a host have in common, which is all that a front end needs.
class Controller : public control::Controller {
public:
    [[nodiscard]] virtual const Pile& pile() const = 0;

    control::Actions actions() final {
        return {
            {.word = "one",
             .help = "take one stick",
             .keys = {control::key('1')},
             .run = [this] { return take(1); }},
            {.word = "two", .help = "take two sticks", .keys = {control::key('2')}, .run = [this] {
                 return take(2);
             }}};
    }

    Status advance() final {
        if (pile().sticks == 0 && !std::exchange(ended_, true)) {
            report(control::Event::Kind::remark, pile().turn == seat() ? "You lose." : "You win!");
        }
        return {};
    }

private:
    [[nodiscard]] virtual int seat() const = 0;
    virtual Status take(int count) = 0;

    bool ended_ = false;
};

class GameController final : public Controller {
public:
    explicit GameController(Session<Game> session) : session_(std::move(session)) {}

    [[nodiscard]] const Pile& pile() const override { return session_.game().pile; }
    [[nodiscard]] bool closed() const override { return session_.closed(); }

private:
    [[nodiscard]] int seat() const override { return 0; }
    Status take(int count) override { return session_.play(count); }

    Session<Game> session_;
};

class MatchController final : public Controller {
public:
    explicit MatchController(std::unique_ptr<hosted::Room<Match>> room) : room_(std::move(room)) {}

    [[nodiscard]] const Pile& pile() const override { return room_->game().pile; }

    void tick(control::Millis /*now*/) override {
        if (!room_->take_moves().empty()) {
            report(control::Event::Kind::move);
        }
    }

private:
    [[nodiscard]] int seat() const override { return static_cast<int>(room_->seat()); }
    Status take(int count) override { return room_->play({room_->seat(), count}); }

    std::unique_ptr<hosted::Room<Match>> room_;
};

}  // namespace arcade::nim
