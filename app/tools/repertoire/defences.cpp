#include "app/tools/repertoire/defences.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "engine/connect/opening/repertoire.hpp"

namespace arcade::connect {
namespace {

/// How many of X's moves a line has, and how many ahead each of them is chosen.
constexpr int line_length = 8;
constexpr int look_ahead = 3;
/// A move that throws the win away gets its answer if it is one of O's first this many.
constexpr int slips_answered = 5;

class TrapFinder {
public:
    explicit TrapFinder(solver::Solver& solver) : solver_(&solver) {}

    /// For X, who is to move and lost: the move, and the chance that an O who picks among the safe
    /// moves at random is still winning after `depth` of them.
    std::pair<double, int> hardest(const solver::Position& position, int depth) {
        std::pair<double, int> best{1, 0};
        for (int column = 0; column < standard_columns && depth > 0; ++column) {
            if (!position.is_safe(column)) {
                continue;
            }
            const solver::Position after = position.after(column);
            double chance = 0;
            for (const int win : winning_moves(after)) {
                chance += hardest(after.after(win), depth - 1).first / safe_move_count(after);
            }
            best = std::min(best, {chance, column});
        }
        return best;
    }

    const std::vector<int>& winning_moves(const solver::Position& position) {
        const auto [found, is_new] = wins_.try_emplace(position.own() + position.filled());
        for (int column = 0; is_new && column < standard_columns; ++column) {
            if (position.is_safe(column) &&
                !solver_->is_at_least(position.after(column), 0).value()) {
                found->second.push_back(column);
            }
        }
        return found->second;
    }

private:
    static int safe_move_count(const solver::Position& position) {
        int count = 0;
        for (int column = 0; column < standard_columns; ++column) {
            count += position.is_safe(column) ? 1 : 0;
        }
        return count;
    }

    solver::Solver* solver_;
    std::map<solver::WideCells, std::vector<int>> wins_;
};

RepertoireMove move_in(const solver::Position& position, int column) {
    const StandardPosition standard{solver::low_word(position.own()),
                                    solver::low_word(position.filled())};
    return {standard, standard.landing({column})};
}

int best_reply(solver::Solver& solver, const solver::Position& position) {
    constexpr std::array from_the_middle{3, 2, 4, 1, 5, 0, 6};
    return std::ranges::max(from_the_middle, {},
                            [&](int column) { return solver.solve_move(position, column); });
}

}  // namespace

std::string defence_lines(solver::Solver& solver) {
    TrapFinder finder(solver);
    // By the number of moves, and then by the moves, so that the file is in order.
    std::map<std::pair<std::size_t, std::string>, RepertoireMove> lines;
    std::set<solver::WideCells> seen;

    // O has just played `column`, which keeps the win or throws it away.
    const std::function<void(std::string, const solver::Position&, int, bool)> answer =
        [&](std::string moves, const solver::Position& before, int column, bool keeps_win) {
            const solver::Position position = before.after(column);
            moves += std::to_string(column + 1);
            if (!seen.insert(position.key()).second) {
                return;
            }
            const int reply = keeps_win ? finder.hardest(position, look_ahead).second
                                        : best_reply(solver, position);
            RepertoireMove move = move_in(position, reply);
            const solver::Position after = position.after(reply);
            const std::vector<int> wins =
                keeps_win ? finder.winning_moves(after) : std::vector<int>{};
            if (std::ssize(wins) > standard_columns / 2) {
                return;
            }
            for (int next = 0; keeps_win && next < standard_columns; ++next) {
                const bool wins_there = std::ranges::count(wins, next) > 0;
                const int reach = wins_there ? line_length : slips_answered;
                const bool goes_on = after.is_safe(next) && after.moves_played() < 2 * reach;
                move.likelihood[next] =
                    static_cast<std::uint8_t>(wins_there ? still_wins : static_cast<int>(goes_on));
                if (goes_on) {
                    answer(moves + std::to_string(reply + 1), after, next, wins_there);
                }
            }
            lines.emplace(std::pair(moves.size(), moves), move);
        };
    constexpr int middle = standard_columns / 2;
    for (int first = middle; first >= 0; --first) {
        answer("", {}, first, first == middle);
    }

    std::string text;
    for (const auto& [order, move] : lines) {
        // The line against the middle is the main one, and so comes first.
        const std::string line = format_repertoire_move(order.second, move) + "\n";
        text.insert(order.second == "4" ? 0 : text.size(), line);
    }
    return text;
}

}  // namespace arcade::connect
