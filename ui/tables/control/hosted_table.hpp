#pragma once

#include <optional>
#include <utility>

#include "engine/hosted/table_room.hpp"
#include "ui/control/controller.hpp"

namespace arcade::hosted {

/// Completes a game's controller for a shared table: sitting down, cashing out, and following the
/// table a move at a time. `GameController` declares `cash_out` and gives a virtual
/// `cash_out_action`.
template <class SharedTable, class GameController>
class HostedTable : public GameController {
public:
    using Room = TableRoom<SharedTable>;
    using Table = typename Room::Table;

    template <class... Arguments>
    explicit HostedTable(Room room, const Arguments&... arguments)
        : GameController(arguments...), room_(std::move(room)) {}

    [[nodiscard]] const Room& room() const { return room_; }
    /// As far as it has been shown.
    [[nodiscard]] const Table& table() const { return room_.shown(); }
    [[nodiscard]] bool has_cashed_out() const { return cashed_out_; }
    [[nodiscard]] bool may_cash_out() const {
        return room_.is_seated() && !table().is_closed() &&
               !table().rounds().has_stake(room_.seat());
    }

    /// Looks for news, and returns how many moves are still to be shown.
    std::size_t refresh() { return room_.refresh(); }
    /// Brings `table` on by one move, if there is one.
    virtual std::optional<typename Table::Move> show_next() { return room_.show_next(); }

    Status cash_out() final {
        Status left = room_.leave();
        cashed_out_ = static_cast<bool>(left);
        return left;
    }

    /// The last is to cash out or to sit down.
    [[nodiscard]] control::Actions actions() final {
        control::Actions all = GameController::actions();
        if (room_.is_seated()) {
            all.push_back(cash_out_action());
            all.back().label = may_cash_out() ? all.back().label + " and leave" : "";
            return all;
        }
        all.push_back({.word = "sit",
                       .help = "take a seat",
                       .footer = "sit down",
                       .guarded = true,
                       .run = [this] { return room_.sit(); }});
        if (room_.may_sit()) {
            all.back().keys = {control::Key::enter};
        }
        return all;
    }

protected:
    /// Nobody takes chips out of a contest.
    [[nodiscard]] control::Action cash_out_action() final {
        control::Action action = GameController::cash_out_action();
        if (room_.in_contest()) {
            action.label = "Sit out";
            action.footer = "sit out";
            action.help =
                "be passed over, at " + to_string(round_forfeit) + " a round, until you come back";
        }
        return action;
    }

    Status send_to_room(const typename Table::Play& play) { return room_.play(play); }

private:
    Room room_;
    bool cashed_out_ = false;
};

}  // namespace arcade::hosted
