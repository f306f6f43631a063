#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/archive.hpp"
#include "ui/plain/console.hpp"

namespace arcade::plain {

/// What the arcade lends to a game in line mode. It all outlives the game.
struct Services {
    Console& console;
    Archive& archive;
    SeedSequence& seeds;
};

/// One way to begin a game, and its line in the menu.
struct Opening {
    std::string label;
    /// In lower case: what may be typed for it besides its number and its label.
    std::string short_name;
    std::function<void()> play;
};

/// One game, as line mode sees it. Its functions ask questions, so they run inside `converse`.
struct Cabinet {
    /// The kind in its records.
    std::string kind;
    /// What `arcade GAME` starts. Its label is the game's title.
    Opening usual;
    std::vector<Opening> others;
    /// Fails only if the record cannot be replayed.
    std::function<Status(SavedGame)> resume;
};

/// Replays a saved game, and hands its session to `go_on`.
template <Playable Game, std::invocable<Session<Game>&> Continuation>
Status resume_then(SavedGame saved, const Continuation& go_on) {
    Result<Session<Game>> session = Session<Game>::resume(std::move(saved));
    if (!session) {
        return session.error();
    }
    go_on(*session);
    return {};
}

/// Goes on with a saved game in the cabinet of its kind.
Status resume(const std::vector<Cabinet>& cabinets, SavedGame saved);

/// The menu of games, to which each game returns, until the player quits.
void run_lobby(Services services, std::vector<Cabinet> cabinets);

}  // namespace arcade::plain
