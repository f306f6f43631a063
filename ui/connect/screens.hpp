#pragma once

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/game.hpp"
#include "engine/core/session.hpp"
#include "ui/kit/cabinet.hpp"

namespace arcade::connect {

struct Services;

/// The screens of tutor/. They are built on this folder's, so they are handed in.
struct Tutor {
    std::function<kit::ScreenPtr(const Game&, const Services&)> review;
    std::function<kit::ScreenPtr(const Services&)> puzzles;
};

struct Services : kit::Services {
    /// Only the worker's tasks touch it.
    Computer& computer;
    /// Without one, neither review nor puzzles are offered.
    const Tutor* tutor = nullptr;
};

[[nodiscard]] kit::Cabinet cabinet(Services services);

/// What the set-up screen was last started with.
[[nodiscard]] Options last_set_up(Preferences& preferences);
[[nodiscard]] kit::ScreenPtr set_up_screen(const Options& options, Services services);

[[nodiscard]] kit::ScreenPtr play_screen(Session<Game> session, Services services);
[[nodiscard]] kit::ScreenPtr new_game(const Options& options, Services services);
[[nodiscard]] kit::ScreenPtr replay_screen(Game game, Services services);

}  // namespace arcade::connect
