#include "engine/connect/computer/lookahead.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>
#include <tuple>

namespace arcade::connect {
namespace {

/// A win is worth this plus the cells left empty, so a quicker one is worth more.
constexpr int win_value = 10'000'000;
constexpr int beyond_any_value = 2 * win_value;

bool is_decided(int value) {
    return std::abs(value) >= win_value;
}

/// A node's time grows with the columns scanned and the lines updated.
int node_budget(Shape shape, int nodes_on_standard_board) {
    const auto cost = [](Shape of) { return of.columns + 4 * std::min(of.connect, 12); };
    return nodes_on_standard_board * cost(Shape{}) / std::max(cost(shape), cost(Shape{}));
}

/// Alpha-beta, one move deeper each round until the nodes are spent.
class Lookahead {
public:
    Lookahead(const Board& board, const SearchSettings& settings, const std::stop_token& stop)
        : board_(board),
          tally_(board, settings.directions),
          settings_(settings),
          stop_(stop),
          nodes_left_(node_budget(board.shape(), settings.nodes)),
          table_(std::bit_ceil(static_cast<unsigned>(nodes_left_ / 8 + 1))) {
        for (int cell = 0; cell < board.shape().cells(); ++cell) {
            merit_.push_back({tally_.lines_through(cell), tally_.lines_through(cell)});
        }
    }

    SearchResult run(Random& random) {
        std::vector<Candidate> candidates = first_moves(random);
        const int deepest = std::min(settings_.depth, tally_.empty_cells());
        int value = 0;
        for (int depth = std::min(1, deepest);
             depth <= deepest && !is_decided(value) && !given_up(); ++depth) {
            value = promote_best(candidates, depth).value_or(value);
        }
        if (!is_decided(value)) {
            return {.best = candidates.front().column, .estimate = value};
        }
        const int moves = (tally_.empty_cells() - (std::abs(value) - win_value)) / 2 + 1;
        return {.best = candidates.front().column,
                .forced = value > 0 ? Forecast::win_in(moves) : Forecast::loss_in(moves)};
    }

private:
    struct Candidate {
        Column column;
        /// Added to its estimate.
        int noise = 0;
    };
    struct Entry {
        std::uint64_t key = 0;
        int least = -beyond_any_value;
        int most = beyond_any_value;
        int depth = 0;
        Column best;
    };
    /// What the threats on the board leave to the side to move.
    struct Replies {
        bool wins = false;
        bool forced = false;
        /// The moves that do not lose at once.
        std::array<Column, most_columns> columns;
        int count = 0;
    };

    [[nodiscard]] bool given_up() const { return nodes_left_ <= 0 || stop_.stop_requested(); }

    /// How well the side to move stands, in the eyes of the player who is searching.
    [[nodiscard]] int estimate() const {
        const Side player = board_.to_move();
        const int lead =
            tally_.prospects(player) - tally_.prospects(other(player)) * settings_.caution / 100;
        return tally_.to_move() == player ? lead : -lead;
    }

    int& merit(Column column) {
        return merit_[tally_.landing(column)][static_cast<int>(tally_.to_move())];
    }

    /// The blocks if any are needed, since even a lost player makes one, or else every move.
    std::vector<Candidate> first_moves(Random& random) {
        std::vector<Candidate> moves;
        std::vector<Candidate> blocks;
        for (Column column; column.index < tally_.shape().columns; ++column.index) {
            if (tally_.is_open(column)) {
                const int noise =
                    random.below(settings_.noise + 1) + settings_.habit.bonus(board_, column);
                (tally_.threatens(other(tally_.to_move()), column) ? blocks : moves)
                    .push_back({column, noise});
            }
        }
        std::vector<Candidate>& chosen = blocks.empty() ? moves : blocks;
        std::ranges::sort(chosen, std::greater{}, [this](Candidate move) {
            return std::tuple(merit(move.column), move.noise, move.column);
        });
        return chosen;
    }

    /// Moves the best candidate to the front. The last round's best is searched first, so a round
    /// that is cut short can only improve on it, but has no value unless it found a win.
    std::optional<int> promote_best(std::vector<Candidate>& candidates, int depth) {
        int best = -beyond_any_value;
        for (auto next = candidates.begin(); next != candidates.end(); ++next) {
            int value = depth == 0 ? first_impression(next->column)
                                   : value_after(next->column, depth - 1, best - next->noise,
                                                 beyond_any_value);
            if (given_up()) {
                return best >= win_value ? std::optional(best) : std::nullopt;
            }
            value += is_decided(value) ? 0 : next->noise;
            if (value > best) {
                best = value;
                std::rotate(candidates.begin(), next, next + 1);
            }
        }
        return best;
    }

    int first_impression(Column column) {
        tally_.drop(column);
        const int value = -estimate();
        tally_.take_back(column);
        return value;
    }

    int value_after(Column column, int depth, int alpha, int beta) {
        tally_.drop(column);
        const int value = -search(depth, -beta, -alpha);
        tally_.take_back(column);
        return value;
    }

    [[nodiscard]] Replies replies() const {
        const Side mover = tally_.to_move();
        Replies replies;
        for (Column column; column.index < tally_.shape().columns; ++column.index) {
            replies.wins = replies.wins || tally_.threatens(mover, column);
            const bool must_block = tally_.threatens(other(mover), column);
            const bool safe = tally_.is_open(column) && !tally_.threatens(other(mover), column, 1);
            if (must_block) {
                replies.count = safe && !replies.forced ? 1 : 0;
                replies.columns[0] = column;
                replies.forced = true;
            } else if (safe && !replies.forced) {
                replies.columns[replies.count++] = column;
            }
        }
        return replies;
    }

    int search(int depth, int alpha, int beta) {
        --nodes_left_;
        if (tally_.empty_cells() == 0 || given_up()) {
            return 0;
        }
        Replies open = replies();
        if (open.wins) {
            return win_value + tally_.empty_cells();
        }
        if (open.count == 0) {
            return -(win_value + tally_.empty_cells() - 1);
        }
        if (open.forced) {
            return value_after(open.columns[0], depth, alpha, beta);
        }
        if (depth == 0) {
            return estimate();
        }
        return search_among(std::span(open.columns).first(open.count), depth, alpha, beta);
    }

    int search_among(std::span<Column> columns, int depth, int alpha, int beta) {
        Entry& entry = table_[tally_.key() & (table_.size() - 1)];
        const bool known = entry.key == tally_.key();
        if (known && entry.depth >= depth) {
            if (entry.least >= beta || entry.least == entry.most) {
                return entry.least;
            }
            if (entry.most <= alpha) {
                return entry.most;
            }
        }
        const Column tried = known ? entry.best : Column{-1};
        const auto promise = [&](Column column) {
            return column == tried ? beyond_any_value : merit(column);
        };

        int best = -beyond_any_value;
        Column best_column;
        for (auto next = columns.begin(); next != columns.end() && best < beta; ++next) {
            // Most nodes end after one move, so sorting them all would be wasted.
            std::iter_swap(next, std::max_element(next, columns.end(), [&](Column a, Column b) {
                               return promise(a) < promise(b);
                           }));
            const int value = value_after(*next, depth - 1, std::max(alpha, best), beta);
            if (value > best) {
                best = value;
                best_column = *next;
            }
        }
        if (best >= beta) {
            merit(best_column) += depth;
        }
        entry = {.key = tally_.key(),
                 .least = best > alpha ? best : -beyond_any_value,
                 .most = best < beta ? best : beyond_any_value,
                 .depth = depth,
                 .best = best_column};
        return best;
    }

    const Board& board_;
    LineTally tally_;
    SearchSettings settings_;
    const std::stop_token& stop_;
    int nodes_left_;
    std::vector<Entry> table_;
    /// By cell and side: how often a move there has refuted the opponent's.
    std::vector<std::array<int, 2>> merit_;
};

}  // namespace

std::optional<SearchResult> look_ahead(const Board& board, const SearchSettings& settings,
                                       Random& random, const std::stop_token& stop) {
    for (const Column column : board.open_columns()) {
        if (board.wins_with(board.to_move(), column)) {
            return SearchResult{.best = column, .forced = Forecast::win_in(1)};
        }
    }
    const SearchResult result = Lookahead(board, settings, stop).run(random);
    return stop.stop_requested() ? std::nullopt : std::optional(result);
}

}  // namespace arcade::connect
