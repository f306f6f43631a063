#include "app/tools/book/generator.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <unordered_set>

namespace arcade::connect::solver {
namespace {

constexpr int complete_depth = 8;
constexpr int greatest_depth = 12;
constexpr std::size_t most_entries = (2'000'000 - Book::header_bytes) / Book::entry_bytes;
/// A deeper position earns its place by taking more nodes than this from an empty table.
constexpr std::uint64_t slow_nodes = 10'000;
constexpr std::size_t batch_size = 2000;

std::uint64_t code_of(const Position& position) {
    return Book::code_of(position.own(), position.filled());
}

/// The distinct unfinished positions one wanted move on. Relatives stay together, so that each
/// finds the others' work in the table.
template <class Wanted>
std::vector<Position> after_moves(const std::vector<Position>& positions, Wanted is_wanted) {
    std::vector<Position> children;
    std::unordered_set<std::uint64_t> seen;
    for (const Position& position : positions) {
        for (int column = 0; column < standard_shape.columns; ++column) {
            if (position.can_play(column) && !position.wins_at_once(column) &&
                is_wanted(position, column) && seen.insert(position.after(column).key()).second) {
                children.push_back(position.after(column));
            }
        }
    }
    return children;
}

std::vector<Position> after_any_move(const std::vector<Position>& positions) {
    return after_moves(positions, [](const Position&, int) { return true; });
}

}  // namespace

BookGenerator::BookGenerator(const Book& start, int threads, std::size_t table_bytes,
                             std::function<void(const Checkpoint&)> on_checkpoint)
    : threads_(threads),
      solver_({.table_bytes = table_bytes}),
      on_checkpoint_(std::move(on_checkpoint)) {
    for (std::size_t index = 0; index < start.size(); ++index) {
        kept_.push_back(start[index]);
        scores_[start[index].code] = start[index].score;
    }
}

void BookGenerator::run() {
    cover_opening();
    cover_perfect_play();
}

/// Only the last level is searched; the scores of the others follow from it.
void BookGenerator::cover_opening() {
    std::vector<Positions> levels{{Position{}}};
    while (levels.size() <= complete_depth) {
        levels.push_back(after_any_move(levels.back()));
    }
    solve_all(levels.back());
    for (int depth = complete_depth - 1; depth >= 0; --depth) {
        for (const Position& position : levels[depth]) {
            record(position, {best_of_children(position), true});
        }
    }
    on_checkpoint_({0, 1, 1, bytes()});
}

/// Choosing a move, or giving hints, takes the score of every child of the position on the board.
void BookGenerator::cover_perfect_play() {
    // Where a game may stand when the perfect side is to move, and when its opponent is.
    Positions perfects_turn{Position{}};
    Positions opponents_turn{Position{}};
    for (int depth = 0; depth < greatest_depth; ++depth) {
        Positions both = perfects_turn;
        both.insert(both.end(), opponents_turn.begin(), opponents_turn.end());
        solve_all(after_any_move(both));
        if (is_full()) {
            return;
        }
        Positions replied = after_any_move(opponents_turn);
        opponents_turn = after_best_moves(perfects_turn);
        perfects_turn = std::move(replied);
    }
}

void BookGenerator::solve_all(const Positions& positions) {
    Positions unknown = positions;
    std::erase_if(unknown, [&](const Position& each) { return scores_.contains(code_of(each)); });
    for (std::span<const Position> rest = unknown; !rest.empty() && !is_full();) {
        const auto batch = rest.first(std::min(batch_size, rest.size()));
        solve_batch(batch);
        rest = rest.subspan(batch.size());
        on_checkpoint_({batch.front().moves_played(), positions.size() - rest.size(),
                        positions.size(), bytes()});
    }
}

void BookGenerator::solve_batch(std::span<const Position> batch) {
    std::vector<Solved> results(batch.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Solver shared) {
        Solver cold({.table_bytes = 0});
        for (std::size_t index = next++; index < batch.size(); index = next++) {
            std::optional<int> quick;
            if (batch[index].moves_played() > complete_depth) {
                cold.clear();
                quick = cold.solve(batch[index], {.nodes = slow_nodes});
            }
            results[index] =
                quick ? Solved{*quick, false} : Solved{*shared.solve(batch[index]), true};
        }
    };
    {
        std::vector<std::jthread> workers;
        workers.reserve(threads_);
        for (int thread = 0; thread < threads_; ++thread) {
            workers.emplace_back(work, solver_.sibling());
        }
    }
    for (std::size_t index = 0; index < batch.size(); ++index) {
        record(batch[index], results[index]);
    }
}

void BookGenerator::record(const Position& position, Solved solved) {
    const bool is_new = scores_.emplace(code_of(position), solved.score).second;
    if (is_new && solved.is_kept && !is_full()) {
        kept_.push_back({code_of(position), solved.score});
    }
}

int BookGenerator::score_of(const Position& position) const {
    return scores_.at(code_of(position));
}

int BookGenerator::best_of_children(const Position& position) const {
    if (position.can_win_at_once()) {
        return score_of_win_in(position, 1);
    }
    int best = score_of_loss_in(position, 1);
    for (const Position& child : after_any_move({position})) {
        best = std::max(best, -score_of(child));
    }
    return best;
}

BookGenerator::Positions BookGenerator::after_best_moves(const Positions& positions) const {
    return after_moves(positions, [&](const Position& position, int column) {
        return -score_of(position.after(column)) == score_of(position);
    });
}

bool BookGenerator::is_full() const {
    return kept_.size() >= most_entries;
}

std::string BookGenerator::bytes() const {
    return Book::encode(kept_);
}

}  // namespace arcade::connect::solver
