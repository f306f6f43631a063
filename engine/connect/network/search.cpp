#include "engine/connect/network/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <utility>

#include "engine/connect/solver/follow_up.hpp"

namespace arcade::connect::network {
namespace {

/// A forced win is worth this plus its score.
constexpr int forced_value = 10'000;
constexpr int beyond_values = 2 * forced_value;

/// Depth is counted in parts of a move.
constexpr int one_move = 4;
constexpr int greatest_depth = 250;
/// A move other than the first is searched less deeply by this, and by a part for each so much
/// that it is rated below the best.
constexpr int least_reduction = 2;
constexpr int rating_per_part = 48;
constexpr int most_reduction = 20;
/// A value this far above beta, and further for each part of depth, is trusted without a search.
constexpr int least_margin = 32;
constexpr int margin_per_part = 16;
/// Once the end is forced, a quicker one is looked for only so far.
constexpr int depth_for_quicker_end = 10 * one_move;
constexpr int nodes_between_stop_checks = 1024;
constexpr unsigned most_entries = 1 << 18;

bool is_forced(int value) {
    return std::abs(value) >= forced_value;
}

/// The value of a win on that move, counting both players' from 1.
int win_on(const solver::Shape<WideCells>& shape, int move) {
    return move > shape.cells ? 0 : forced_value + shape.win_on(move);
}

/// The most that the side to move can get if the other answers every move on top of it.
int most_against_following_up(const solver::Shape<WideCells>& shape, const Discs& discs,
                              int played) {
    const solver::Shares shares = share_out(shape, discs.theirs(), discs.filled,
                                            discs.their_threats, (shape.cells - played) % 2 != 0);
    if (dangers(shape, shares) != 0) {
        return beyond_values;
    }
    const int score = followers_score(shape, shares, discs.filled);
    return score > 0 ? -(forced_value + score) : 0;
}

std::uint64_t hash_of(const Discs& discs) {
    const WideCells key = discs.own + discs.filled;
    const WideCells product = WideCells{solver::low_word(key) ^ 0x9e37'79b9'7f4a'7c15} *
                              (solver::high_word(key) ^ 0xbf58'476d'1ce4'e5b9);
    return (solver::low_word(product) ^ solver::high_word(product)) * 0x94d0'49bb'1331'11eb;
}

}  // namespace

/// A node's moves, which are handed out from the best rated down.
class Search::Moves {
public:
    Moves(const solver::Shape<WideCells>& shape, WideCells cells, const Judgement& judgement) {
        for (; cells != 0; cells = solver::without_first(cells)) {
            const int column = shape.column_of(solver::index_of(cells));
            moves_[count_++] = {column, judgement.ratings[column]};
            best_rating_ = std::max(best_rating_, judgement.ratings[column]);
        }
    }

    void favour(int column) {
        for (Move& move : std::span(moves_).first(count_)) {
            move.rating = move.column == column ? best_rating_ + 1 : move.rating;
        }
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] int shortfall(Move move) const { return std::max(0, best_rating_ - move.rating); }

    Move take() {
        Move& best = *std::ranges::max_element(std::span(moves_).first(count_), {}, &Move::rating);
        return std::exchange(best, moves_[--count_]);
    }

private:
    std::array<Move, longest_side> moves_;
    int count_ = 0;
    int best_rating_ = std::numeric_limits<int>::min();
};

Search::Search(const Evaluator& evaluator, int nodes)
    : evaluator_(evaluator),
      table_(std::min(most_entries, std::bit_ceil(static_cast<unsigned>(nodes)))),
      states_(shape().cells + 1) {}

std::optional<Finding> Search::run(const solver::Position& position, int nodes,
                                   const std::stop_token& stop, const Leanings& leanings) {
    const Discs root = evaluator_.layout().discs(position.own(), position.filled());
    played_ = position.moves_played();
    nodes_left_ = nodes;
    stop_ = stop;
    states_[played_] = evaluator_.state_of(root);
    const Judgement judgement = evaluator_.judge(states_[played_], root);

    // Even a lost player blocks.
    const WideCells playable = playable_cells(shape(), root.filled);
    const WideCells wins = playable & root.own_threats;
    const WideCells safe = safe_moves(shape(), root.filled, root.their_threats);
    const std::array choices{wins, safe, playable & root.their_threats, playable};
    const WideCells cells = *std::ranges::find_if(choices, [](WideCells set) { return set != 0; });
    Finding finding;
    for (Moves moves(shape(), cells, judgement); !moves.empty();) {
        finding.columns.push_back(moves.take().column);
    }

    int value = std::clamp(judgement.value, -greatest_value, greatest_value);
    if (wins != 0 || safe == 0) {
        value = wins != 0 ? win_on(shape(), played_ + 1) : -win_on(shape(), played_ + 2);
    } else {
        for (int depth = one_move;
             nodes_left_ > 0 &&
             depth <= (is_forced(value) ? depth_for_quicker_end : greatest_depth);
             depth += one_move) {
            value = promote_best(finding.columns, root, depth, leanings).value_or(value);
        }
    }
    finding.value = std::clamp(value, -greatest_value, greatest_value);
    if (is_forced(value)) {
        finding.forced = value > 0 ? value - forced_value : value + forced_value;
    }
    return stop.stop_requested() ? std::nullopt : std::optional(finding);
}

/// Moves the best column to the front. The last round's best is searched first, so a round that is
/// cut short can only improve on it, but has no value unless it found a win.
std::optional<int> Search::promote_best(std::vector<int>& columns, const Discs& root, int depth,
                                        const Leanings& leanings) {
    int best = -beyond_values;
    for (auto next = columns.begin(); next != columns.end(); ++next) {
        const int leaning = is_forced(best) ? 0 : leanings[*next];
        const int alpha = best - leaning;
        int value = next == columns.begin()
                        ? beyond_values
                        : value_after(root, *next, depth - one_move, {alpha, alpha + 1});
        if (value > alpha) {
            value = value_after(root, *next, depth - one_move, {alpha, beyond_values});
        }
        if (nodes_left_ <= 0) {
            return best >= forced_value ? std::optional(best) : std::nullopt;
        }
        if (value > alpha) {
            best = value + (is_forced(value) ? 0 : leanings[*next]);
            std::rotate(columns.begin(), next, next + 1);
        }
    }
    return best;
}

/// The move is a safe one, so the other side cannot win at once after it.
int Search::value_after(const Discs& parent, int column, int depth, Window window) {
    if (--nodes_left_ % nodes_between_stop_checks == 0 && stop_.stop_requested()) {
        nodes_left_ = 0;
    }
    const WideCells disc = playable_cells(shape(), parent.filled) & shape().column(column);
    const WideCells filled = parent.filled | disc;
    const Discs discs{parent.theirs(), filled, parent.their_threats & ~disc,
                      threats_of(shape(), parent.own | disc, filled)};
    ++played_;
    const int value = -visit(discs, column, depth, {-window.beta, -window.alpha});
    --played_;
    return value;
}

/// The state lags a move behind, since many nodes end without it.
int Search::visit(const Discs& discs, int column, int depth, Window window) {
    const WideCells safe = safe_moves(shape(), discs.filled, discs.their_threats);
    if (safe == 0) {
        return -win_on(shape(), played_ + 2);
    }
    const int most = most_against_following_up(shape(), discs, played_);
    if (most < 0 || most <= window.alpha) {
        return most;
    }
    window.beta = std::min(window.beta, most);
    if (solver::without_first(safe) != 0) {
        return std::min(most, branch(discs, safe, column, depth, window));
    }
    evaluator_.drop(states_[played_ - 1], column, states_[played_]);
    return std::min(most,
                    value_after(discs, shape().column_of(solver::index_of(safe)), depth, window));
}

int Search::branch(const Discs& discs, WideCells safe, int column, int depth, Window window) {
    const std::uint64_t hash = hash_of(discs);
    Entry& entry = table_[(hash >> 40) & (table_.size() - 1)];
    const auto check = static_cast<std::uint32_t>(hash) | 1;
    const bool known = entry.check == check;
    if (known) {
        const bool settles_high = entry.is_at_least && entry.value >= window.beta;
        const bool settles_low = entry.is_at_most && entry.value <= window.alpha;
        const bool is_final = entry.value > 0 ? settles_high : settles_low;
        if (std::cmp_greater_equal(entry.depth, depth)
                ? settles_high || settles_low || (entry.is_at_least && entry.is_at_most)
                : is_final && is_forced(entry.value)) {
            return entry.value;
        }
    }

    evaluator_.drop(states_[played_ - 1], column, states_[played_]);
    const Judgement judgement = evaluator_.judge(states_[played_], discs);
    const int guess = std::clamp(judgement.value, -greatest_value, greatest_value);
    if (depth <= 0 || (guess - least_margin - margin_per_part * depth >= window.beta &&
                       !is_forced(window.beta))) {
        return guess;
    }

    Moves moves(shape(), safe, judgement);
    if (known && entry.is_at_least) {
        moves.favour(entry.column);
    }
    int best_column = 0;
    const int best = try_moves(discs, moves, depth, window, best_column);
    if (nodes_left_ > 0) {
        entry = {check,
                 static_cast<std::int16_t>(best),
                 static_cast<std::uint8_t>(depth),
                 static_cast<std::uint8_t>(best_column & 15),
                 best > window.alpha,
                 best < window.beta};
    }
    return best;
}

/// No move is left out, so a forced end is always a real one.
int Search::try_moves(const Discs& discs, Moves& moves, int depth, Window window,
                      int& best_column) {
    best_column = moves.take().column;
    int best = value_after(discs, best_column, depth - one_move, window);
    while (best < window.beta && !moves.empty() && nodes_left_ > 0) {
        const Move move = moves.take();
        const int alpha = std::max(window.alpha, best);
        const int reduction =
            std::min(least_reduction + moves.shortfall(move) / rating_per_part, most_reduction);
        int value =
            value_after(discs, move.column, depth - one_move - reduction, {alpha, alpha + 1});
        if (value > alpha && (value < window.beta || (reduction > 0 && depth > one_move))) {
            value = value_after(discs, move.column, depth - one_move, {alpha, window.beta});
        }
        if (value > best) {
            best = value;
            best_column = move.column;
        }
    }
    return best;
}

}  // namespace arcade::connect::network
