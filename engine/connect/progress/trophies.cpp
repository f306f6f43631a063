#include "engine/connect/progress/trophies.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "engine/connect/tutor/puzzle_progress.hpp"
#include "engine/connect/tutor/puzzle_scores.hpp"
#include "engine/core/session.hpp"

namespace arcade::connect {
namespace {

constexpr Trophy first_win{"first-win", "First win", "Beat any opponent, without hints or undo."};
constexpr Trophy halfway{"halfway", "Halfway up", "Win a rated game on rung 5 or higher."};
constexpr Trophy wise{"wise", "Wise as an owl", "Win a rated game on rung 8 or higher."};
constexpr Trophy flawless{"flawless", "Flawless", "Win a rated game against Zero, on rung 10."};
constexpr Trophy quick{"quick", "Quick work",
                       "Win a rated game with at most six discs, on rung 3 or higher."};
constexpr Trophy double_threat{"fork", "Fork",
                               "Win a rated game by threatening two columns at once."};
constexpr Trophy overkill{"overkill", "Overkill",
                          "Win a rated game with a line of five, or two lines at once."};
constexpr Trophy endgame{"endgame", "Endgame", "Win a rated game that lasts at least 36 moves."};
constexpr Trophy deadlock{"deadlock", "Deadlock", "Tie a rated game on rung 7 or higher."};
constexpr Trophy long_line{"long-line", "Long line",
                           "Beat rung 5 or higher at five in a row or more, unassisted."};
constexpr Trophy champion{"champion", "Champion", "Play a best of three or five to its end."};
constexpr Trophy deep{"deep", "Deep thinker", "Solve a win in 6 or more at the first try."};
constexpr Trophy defender{"defender", "Safe hands", "Solve a defensive puzzle at the first try."};
constexpr Trophy rusher{"rush", "Quick wits", "Solve ten puzzles in one rush."};

constexpr std::array connect_trophies{first_win,     halfway,  wise,     flawless, quick,
                                      double_threat, overkill, endgame,  deadlock, long_line,
                                      champion,      deep,     defender, rusher};

/// Whether the winner had two ways to win before the loser's last move.
bool won_by_fork(const Board& board, Side winner) {
    const Board before = board.after(board.move_count() - 2);
    return std::ranges::count_if(before.open_columns(), [&](Column column) {
               return before.wins_with(winner, column);
           }) > 1;
}

std::vector<Trophy> trophies_among(std::span<const Puzzle> puzzles, const PuzzleProgress& progress,
                                   const PuzzleScores& scores) {
    std::vector<Trophy> earned;
    if (scores.best_rush >= 10) {
        earned.push_back(rusher);
    }
    for (const Puzzle& puzzle : puzzles) {
        const bool defends = puzzle.theme == PuzzleTheme::defence;
        if ((defends || puzzle.moves >= 6) && progress.mark_of(puzzle) == PuzzleMark::solved) {
            earned.push_back(defends ? defender : deep);
        }
    }
    return earned;
}

std::vector<Trophy> puzzle_trophies(std::string_view puzzle_file, Preferences& preferences) {
    const bool any_solved = count_solved_puzzles(preferences) > 0;
    return trophies_among(any_solved ? *parse_puzzles(puzzle_file) : std::vector<Puzzle>(),
                          PuzzleProgress(preferences), PuzzleScores::recall(preferences));
}

}  // namespace

std::vector<Trophy> trophies_earned(const PuzzleTrainer& trainer) {
    return trophies_among(trainer.puzzles(), trainer.progress(), trainer.scores());
}

std::vector<Trophy> trophies_earned(const Game& game) {
    if (game.casual() || game.options().start.move_count() > 0) {
        return {};
    }
    const Board& board = game.board();
    const Summary summary = game.summary();
    const std::optional<Level> level = game.options().computer;
    const bool won = level && !summary.assisted && summary.results.wins > 0;
    const bool rated_win = won && game.rated();
    return trophies_where(
        {{first_win, won},
         {halfway, rated_win && level >= Level::casual},
         {wise, rated_win && level >= Level::strong},
         {flawless, rated_win && level == Level::perfect},
         {quick, rated_win && level >= Level::crab && board.move_count() <= 12},
         {double_threat, rated_win && won_by_fork(board, other(game.options().computer_side))},
         {overkill, rated_win && board.winning_cells().size() > 4},
         {endgame, rated_win && board.move_count() >= 36},
         {deadlock, game.rated() && summary.results.draws > 0 && level >= Level::fox},
         {long_line, won && level >= Level::casual && board.shape().connect >= 5},
         {champion, game.match_winner().has_value()}});
}

TrophySet trophy_set(std::string_view puzzle_file) {
    return {connect_trophies,
            [](const Record& record) {
                const Result<Game> game = replay<Game>(record);
                return game ? trophies_earned(*game) : std::vector<Trophy>{};
            },
            std::bind_front(puzzle_trophies, puzzle_file)};
}

}  // namespace arcade::connect
