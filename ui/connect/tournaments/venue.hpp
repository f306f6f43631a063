#pragma once

#include "engine/hosted/tournament/desk.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::tournament {

/// What a guest's tournaments work with. Both outlive every screen and dialogue.
struct Venue {
    hosted::Context& context;
    Desk& desk;

    [[nodiscard]] hosted::Hub& hub() const { return context.hub; }
    [[nodiscard]] const std::string& player() const { return context.hub.player(); }
};

/// How many past tournaments are listed. Any can be named in a command.
inline constexpr int most_past_listed = 100;

[[nodiscard]] inline std::vector<Snapshot> past_tournaments(Desk& desk) {
    std::vector<Snapshot> all = desk.list(most_past_listed);
    std::erase_if(all, [](const Snapshot& one) { return !one->is_over(); });
    return all;
}

/// Why a guest has opened a tournament.
enum class Purpose {
    /// From the lobby: they are taken to their games, and line mode has a prompt between them.
    visit,
    /// The same without the prompt, and it ends with the tournament.
    play,
    /// For a projector, which is taken nowhere.
    show,
};

}  // namespace arcade::tournament
