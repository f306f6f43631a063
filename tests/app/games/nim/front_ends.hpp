#pragma once

#include "tests/app/games/nim/control.hpp"
#include "ui/kit/actions.hpp"
#include "ui/lines/actions.hpp"
#include "ui/lines/services.hpp"

namespace arcade::nim {

class PlayScreen final : public kit::Screen {
public:
    explicit PlayScreen(std::unique_ptr<Controller> game) : game_(std::move(game)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {"Nim"}; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        canvas.line(area.centred({20, 1}), game_->pile().headline(), "accent");
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        std::vector<kit::Binding> table;
        kit::add_bindings(table, game_->actions());
        table.push_back(kit::back_binding());
        return table;
    }

    void tick(kit::Millis real_time) override { game_->tick(real_time); }

    kit::Transition update(kit::Millis /*now*/) override {
        const Status advanced = game_->advance();
        return advanced ? kit::notice_of(game_->take_events()) : kit::Transition::report(advanced);
    }

private:
    std::unique_ptr<Controller> game_;
};

inline void play_in_lines(Controller& game, const lines::Services& services) {
    lines::Console& console = services.console;
    for (;;) {
        game.tick(services.now());
        advance(console, game);
        say_events(console, game);
        if (game.pile().sticks == 0) {
            return;
        }
        console.say(game.pile().headline() + ".");
        take_turn(console, game, {"Take? ", "Type one or two."},
                  commands_of(console, game.actions()),
                  [](std::string_view) { return Error{"Type one or two."}; });
    }
}

}  // namespace arcade::nim
