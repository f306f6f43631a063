#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/game.hpp"
#include "engine/connect/side_names.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "engine/connect/tutor/review.hpp"

// The sentences of reviews and hints, for both front ends and `arcade review`.

namespace arcade::connect {

/// A game to review, wherever it was played.
struct ReviewedGame {
    Board board;
    /// The opener's first.
    std::array<std::string, 2> names{"Player O", "Player X"};
    /// Whose mistakes come back as puzzles: none for a game that was only watched.
    std::vector<Side> own_sides;
    /// The moves that stood before the players took over.
    int given_moves = 0;
    DiscColour opener_colour = DiscColour::red;
    /// Under the swap rule the strongest first disc is not the best, so it is not judged.
    bool swap_rule = false;
    /// Then X dropped the first disc, and O took it over.
    bool swapped = false;
    SideNames sides;

    /// It renames those who gave no name too.
    void set_sides(SideNames shown);
    /// The first disc becomes a given move, since it was not played to win.
    void set_swap_rule(bool was_used);
    /// "ada (O)", or "Player O".
    [[nodiscard]] std::string name(Side side) const;
    [[nodiscard]] bool is_own(const Turn& turn) const;
};

/// A game at this keyboard.
[[nodiscard]] ReviewedGame reviewed(const Game& game, const std::string& own_name);

/// The player's own notable turns, with the one that has most to teach first. What is easiest to
/// see comes first, since it is soonest mended, and a deep mistake comes last.
[[nodiscard]] std::vector<const Turn*> instructive_turns(const ReviewedGame& game,
                                                         const Review& review);

/// Where to begin: the first of those; or else of their side's turns in a given start; or else
/// their most doubtful move; or else the turning point, proved or estimated. Null if there is none
/// of these.
[[nodiscard]] const Turn* most_instructive_turn(const ReviewedGame& game, const Review& review);

/// "Move 7: ada (O) played d2, a mistake."
[[nodiscard]] std::string turn_heading(const ReviewedGame& game, const Turn& turn);

/// Its reason, and any estimate of it beside that of the most promising column.
[[nodiscard]] std::string turn_words(const Turn& turn);

/// "Move 1: bo (X) played d1, and ada (O) took it over.", for a game under the swap rule.
[[nodiscard]] std::string first_disc_heading(const ReviewedGame& game);
inline constexpr const char* first_disc_is_not_judged =
    "Under the swap rule, the first disc is not judged.";

/// "Accuracy: ada (O) 61%, Computer (X) 94%."
[[nodiscard]] std::string accuracy_sentence(const ReviewedGame& game, const Review& review);

/// "The turning point is move 7, when ada (O) played d2.", and then any that is estimated.
[[nodiscard]] std::string turning_point_sentence(const ReviewedGame& game, const Review& review);

/// "O can win in 7.", "Best play ties.", "O's chance is ~64%, by estimate."
[[nodiscard]] std::string prospects(const Evaluation& evaluation);
[[nodiscard]] std::string prospects(const Hints& hints);

/// "D D E C".
[[nodiscard]] std::string line_letters(std::span<const Column> line);

/// "Threats: O d3, odd; X d4, even, dead above d3."
[[nodiscard]] std::string threats_sentence(const Board& board);

/// "A B: lose in 3; D: win in 9; E: ~64%", from the left. Without chances, "E: unknown".
[[nodiscard]] std::string values_sentence(const Board& board, const ColumnValues& values,
                                          const Chances& chances);

/// The whole of a complete review, a line at a time: each marked turn, and then the summary. One
/// who played a side is not read their opponent's.
[[nodiscard]] std::vector<std::string> review_report(
    const ReviewedGame& game, const Review& review,
    const std::function<std::string(std::string_view id)>& lesson_title);

}  // namespace arcade::connect
