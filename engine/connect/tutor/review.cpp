#include "engine/connect/tutor/review.hpp"

#include "engine/connect/computer/lookahead.hpp"

namespace arcade::connect {
namespace {

/// A line that proves nothing is shown only this far.
constexpr std::size_t unproven_line_moves = 6;

std::optional<SearchResult> quick_search(const Board& board, const std::stop_token& stop) {
    Random random(Seed{});
    return look_ahead(board, {.depth = any_depth, .nodes = 200'000}, random, stop);
}

Forecast for_o(const Board& board, Forecast for_mover) {
    return board.to_move() == Side::o ? for_mover : for_mover.reversed();
}

std::vector<Column> best_line(Board board, bool exact, Oracle& oracle,
                              const std::stop_token& stop) {
    std::vector<Column> line;
    while (!board.over()) {
        std::optional<Column> move = exact ? oracle.best_move(board, stop) : std::nullopt;
        if (!move) {
            const std::optional<SearchResult> seen = quick_search(board, stop);
            if (seen && (seen->forced || line.size() < unproven_line_moves)) {
                move = seen->best;
            }
        }
        if (!move || !board.drop(*move)) {
            break;
        }
        line.push_back(*move);
    }
    return line;
}

}  // namespace

Review::Review(Board game)
    : game_(std::move(game)),
      standings_(game_.move_count() + 1),
      unjudged_(game_.move_count() + 1) {
    if (game_.over()) {
        const Forecast for_mover = game_.winner() ? Forecast::loss_in(0) : Forecast{};
        standings_[--unjudged_] = Standing{for_o(game_, for_mover)};
    }
}

void Review::advance(Computer& computer, const std::stop_token& stop) {
    if (complete()) {
        return;
    }
    const Board board = game_.after(unjudged_ - 1);
    const std::optional<Standing> standing = judge(board, computer.oracle(), stop);
    if (!standing) {
        return;
    }
    std::optional<Mistake> mistake = mistake_in(board, *standing, computer.oracle(), stop);
    if (stop.stop_requested()) {
        return;
    }
    standings_[--unjudged_] = standing;
    if (mistake) {
        mistakes_.insert(mistakes_.begin(), *std::move(mistake));
    }
}

int Review::percent_done() const {
    return 100 - 100 * unjudged_ / static_cast<int>(standings_.size());
}

std::optional<Standing> Review::judge(const Board& board, Oracle& oracle,
                                      const std::stop_token& stop) const {
    // Without a book, what comes before a position that was out of reach is harder still.
    const bool hopeless = !can_play_perfectly(board.shape()) && board != game_ &&
                          !standing(board.move_count() + 1)->exact;
    if (const auto forecast = hopeless ? std::nullopt : oracle.forecast(board, stop)) {
        return Standing{for_o(board, *forecast)};
    }
    const std::optional<SearchResult> seen = quick_search(board, stop);
    if (!seen) {
        return std::nullopt;
    }
    return Standing{.forecast = for_o(board, seen->forced.value_or(Forecast{})),
                    .exact = false,
                    .estimate = board.to_move() == Side::o ? seen->estimate : -seen->estimate};
}

std::optional<Mistake> Review::mistake_in(const Board& board, Standing before, Oracle& oracle,
                                          const std::stop_token& stop) const {
    if (board == game_) {
        return std::nullopt;
    }
    const Side side = board.to_move();
    const Standing after = *standing(board.move_count() + 1);
    Mistake mistake{.move_index = board.move_count(),
                    .side = side,
                    .played = game_.moves()[board.move_count()],
                    .had = before.for_side(side).outcome,
                    .left = after.for_side(side).outcome,
                    .exact = before.exact && after.exact};
    if (mistake.left >= mistake.had) {
        return std::nullopt;
    }
    // Where the solver takes over from the limited search, a loss that only the solver can see may
    // be much older than this move.
    if (!before.exact && after.exact && mistake.had != Outcome::win) {
        const auto seen = quick_search(game_.after(board.move_count() + 1), stop);
        if (!seen || !seen->forced) {
            return std::nullopt;
        }
    }
    mistake.better_line = best_line(board, before.exact, oracle, stop);
    const bool has_better =
        !mistake.better_line.empty() && mistake.better_line.front() != mistake.played;
    return has_better ? std::optional(mistake) : std::nullopt;
}

}  // namespace arcade::connect
