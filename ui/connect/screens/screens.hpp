#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/connect/control/replay.hpp"
#include "ui/connect/control/watch.hpp"
#include "ui/kit/services.hpp"
#include "ui/kit/statistics_page.hpp"

namespace arcade::connect {

/// The full screen's services, with those that its controllers take.
struct ScreenServices : kit::Services {
    ScreenServices(const kit::Services& lent, connect::Services for_controllers);

    /// What the board shows the sides as.
    [[nodiscard]] SideNames sides(DiscColour opener_colour = DiscColour::red) const {
        return game.side_names(opener_colour);
    }

    connect::Services game;
};

[[nodiscard]] kit::ScreenPtr screen_for(const Destination& destination,
                                        const ScreenServices& services);

/// Goes wherever the controller's last action has led, and shows those events as a notice.
[[nodiscard]] kit::Transition follow(Controller& controller, const std::vector<Event>& events,
                                     const ScreenServices& services);

/// What the home screen leads to: a game against the next opponent, and the ways to the rest.
[[nodiscard]] kit::ScreenPtr menu_screen(const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr set_up_screen(const Options& options, const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr game_screen(Session<Game> session, const ScreenServices& services,
                                         GameStart start = {});
[[nodiscard]] kit::ScreenPtr watch_screen(Watched watched, const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr replay_screen(PastGame game, const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr review_screen(ReviewedGame game, const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr analysis_screen(Analysis analysis, const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr route_screen(const ScreenServices& services);
/// The same, which at once begins the next of today's steps.
[[nodiscard]] kit::ScreenPtr today_screen(const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr opening_screen(OpeningLine line, const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr victory_screen(const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr exercise_screen(Exercises exercises, const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr puzzle_menu(const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr puzzle_screen(ChosenPuzzle puzzle, const ScreenServices& services);
[[nodiscard]] kit::ScreenPtr rush_screen(Rush rush, const ScreenServices& services);

/// Best play from a position in a review.
struct BestLine {
    /// For the header: "the better move".
    std::string title;
    /// The first move, and then what the line shows.
    std::string heading;
    std::string outlook;
    std::vector<Column> moves;
    /// Once all the moves are shown.
    std::vector<Cell> lit;
    /// The game that is offered instead. The line starts where it does.
    Options retry;
    /// Outside a review, that game is not offered.
    bool in_review = true;
};

/// Plays out the line over its review.
[[nodiscard]] kit::ScreenPtr best_line_screen(BestLine line, const ScreenServices& services);

/// Adds Tab or ↑, which plays out the reason's line from that board, if it is more than one move.
void add_why_binding(std::vector<kit::Binding>& table, const Board& board, const Reason& reason,
                     const ScreenServices& services, kit::Key key = kit::Key::tab,
                     DiscColour opener_colour = DiscColour::red);

/// Takes a position, typed or pasted, and stays until `load` accepts it.
[[nodiscard]] kit::ScreenPtr position_entry(std::function<Status(std::string_view)> load);

enum class CopyAs { moves, link };
/// Sends the position to the clipboard, and shows it too, since not every terminal has one.
[[nodiscard]] kit::Transition copy_position(const Board& board, CopyAs form);

/// A page for the games, and one for the puzzles.
[[nodiscard]] std::vector<kit::StatisticsPage> statistics(const std::vector<Totals>& categories,
                                                          Archive& archive,
                                                          Preferences& preferences, Day today);

}  // namespace arcade::connect
