#include "app/tools/book/generator.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <unordered_set>

#include "app/tools/book/likely_games.hpp"

namespace arcade::connect::solver {
namespace {

constexpr int complete_depth = 8;
/// People open in every way, so every position of this many moves is solved. The slow ones are
/// kept.
constexpr int solved_depth = 10;
/// Later positions are quick to solve.
constexpr int greatest_depth = 12;
constexpr std::size_t most_entries = (6'000'000 - Book::header_bytes) / Book::entry_bytes;
/// So is a position whose winner needs no more moves than this.
constexpr int quick_win_moves = 7;
constexpr std::size_t batch_size = 10'000;

std::uint64_t code_of(const Position& position) {
    return Book::code_of(low_word(position.own()), low_word(position.filled()));
}

/// The distinct unfinished positions one move on. Relatives stay together, so that each finds the
/// others' work in the table.
std::vector<Position> after_any_move(const std::vector<Position>& positions) {
    std::vector<Position> children;
    std::unordered_set<std::uint64_t> seen;
    for (const Position& position : positions) {
        for (int column = 0; column < standard_shape.columns; ++column) {
            if (position.can_play(column) && !position.wins_at_once(column) &&
                seen.insert(code_of(position.after(column))).second) {
                children.push_back(position.after(column));
            }
        }
    }
    return children;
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

/// Only the last level is searched; the scores of the others follow from it.
void BookGenerator::cover_opening() {
    std::vector<Positions> levels{{Position{}}};
    while (levels.size() <= solved_depth) {
        levels.push_back(after_any_move(levels.back()));
    }
    solve_all(levels.back());
    for (int depth = solved_depth - 1; depth >= 0; --depth) {
        for (const Position& position : levels[depth]) {
            record(position, best_of_children(position));
        }
    }
    on_checkpoint_({0, 1, 1, bytes()});
}

/// Hints, reviews and the choice among equal moves take the score of every child of a position.
void BookGenerator::cover_likely_play(int games) {
    LikelyGames likely(games);
    for (int depth = 0; depth < greatest_depth && !is_full(); ++depth) {
        solve_all(after_any_move(likely.positions()));
        likely.advance([this](const Position& position) { return best_columns(position); });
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
    std::vector<int> results(batch.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Solver shared) {
        for (std::size_t index = next++; index < batch.size(); index = next++) {
            results[index] = shared.solve(batch[index]).value();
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

void BookGenerator::record(const Position& position, int score) {
    const bool is_new = scores_.emplace(code_of(position), score).second;
    const bool is_quick = score != 0 && winners_moves(position, score) <= quick_win_moves;
    if (is_new && (position.moves_played() <= complete_depth || !is_quick) && !is_full()) {
        kept_.push_back({code_of(position), score});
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

/// None where the game is won at once, or the book filled before every child was solved.
std::vector<int> BookGenerator::best_columns(const Position& position) const {
    std::vector<int> columns;
    if (position.can_win_at_once() || is_full()) {
        return columns;
    }
    const int best = best_of_children(position);
    for (int column = 0; column < standard_shape.columns; ++column) {
        if (position.can_play(column) && -score_of(position.after(column)) == best) {
            columns.push_back(column);
        }
    }
    return columns;
}

bool BookGenerator::is_full() const {
    return kept_.size() >= most_entries;
}

std::string BookGenerator::bytes() const {
    return Book::encode(kept_);
}

}  // namespace arcade::connect::solver
