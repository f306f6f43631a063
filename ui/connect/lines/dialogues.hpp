#pragma once

#include <optional>

#include "ui/connect/control/replay.hpp"
#include "ui/connect/control/watch.hpp"
#include "ui/lines/services.hpp"

namespace arcade::connect {

/// Line mode's services, with those that its controllers take.
struct LineServices : lines::Services {
    connect::Services game;
    /// A rematch and the review are offered after every game, and not only within a match.
    bool asks_what_next = false;
};

/// Runs it, and then whatever it leads to.
void run_dialogue(std::optional<Destination> destination, const LineServices& services);

// Each of these returns the activity that takes its place, if one does.

[[nodiscard]] std::optional<Destination> game_dialogue(Session<Game> session,
                                                       const LineServices& services,
                                                       bool for_today = false);
[[nodiscard]] std::optional<Destination> replay_dialogue(PastGame game,
                                                         const LineServices& services);
[[nodiscard]] std::optional<Destination> review_dialogue(ReviewedGame game,
                                                         const LineServices& services);
[[nodiscard]] std::optional<Destination> analysis_dialogue(Analysis analysis,
                                                           const LineServices& services);
[[nodiscard]] std::optional<Destination> exercise_dialogue(Exercises exercises,
                                                           const LineServices& services);
[[nodiscard]] std::optional<Destination> puzzle_dialogue(ChosenPuzzle puzzle,
                                                         const LineServices& services);
[[nodiscard]] std::optional<Destination> rush_dialogue(Rush rush, const LineServices& services);
[[nodiscard]] std::optional<Destination> opening_dialogue(OpeningLine line,
                                                          const LineServices& services);

// These last until the player leaves them.

void watch_dialogue(Watched watched, const LineServices& services);
void choose_puzzles(const LineServices& services);
void route_dialogue(const LineServices& services);
/// It begins the next of today's steps at once.
void today_dialogue(const LineServices& services);

void tell_victory(const LineServices& services);

// These ask what game to play.

/// One of the rungs or, if that is offered, another person.
[[nodiscard]] std::optional<Level> ask_opponent(const LineServices& services,
                                                std::optional<Level> usual, bool offers_person);
/// The opponent, and who opens.
[[nodiscard]] Options ask_game_against_computer(const LineServices& services);
/// All that the set-up screen has.
[[nodiscard]] Options ask_set_up(const LineServices& services);
/// Whether to keep that board and, if not, for another.
void ask_shape(lines::Console& console, Shape& shape);
[[nodiscard]] Side ask_computers_side(lines::Console& console);

}  // namespace arcade::connect
