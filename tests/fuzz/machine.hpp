#pragma once

#include <vector>

#include "app/games/games.hpp"
#include "tests/support/stage.hpp"
#include "ui/home/home.hpp"

namespace arcade::fuzz {

/// The home screen and every game on a real stack, with saved data in memory.
class Machine {
public:
    /// The archive and the preferences outlive it.
    Machine(Archive& archive, Preferences& preferences);

    [[nodiscard]] kit::Millis time() const { return time_; }
    [[nodiscard]] bool finished() const { return stack_.finished(); }

    void handle(const kit::Input& input) { stack_.handle(input, time_); }
    void wait(kit::Millis time);
    void resize(kit::Size size);
    void set_abilities(kit::Abilities abilities) { abilities_ = abilities; }

    /// Runs the next background task. After a few it does nothing, as searches are slow.
    void work();

    /// Draws a frame, and checks that the terminal could show it.
    void draw();

private:
    Catalogue catalogue_ = app::catalogue_of(app::all_games(), "ada");
    test::ManualWorker worker_;
    SeedSequence seeds_{Seed{1}};
    kit::Settings settings_;
    home::Context context_;
    kit::Size size_{80, 24};
    kit::Abilities abilities_;
    kit::Stack stack_;
    kit::Millis time_ = 0;
    int tasks_left_ = 6;
};

}  // namespace arcade::fuzz
