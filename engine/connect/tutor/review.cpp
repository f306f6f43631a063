#include "engine/connect/tutor/review.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/connect/computer/lookahead.hpp"
#include "engine/connect/reasons/best_line.hpp"

namespace arcade::connect {
namespace {

/// A line that proves nothing is shown only this far.
constexpr std::size_t unproven_line_moves = 6;
/// In points of chance.
constexpr int doubtful_loss = 15;

std::optional<SearchResult> quick_search(const Board& board, const std::stop_token& stop) {
    Random random(Seed{});
    return look_ahead(board, {.depth = any_depth, .nodes = 200'000}, random, stop);
}

Forecast for_o(const Board& board, Forecast for_mover) {
    return board.to_move() == Side::o ? for_mover : for_mover.reversed();
}

std::vector<Column> searched_line(Board board, const std::stop_token& stop) {
    std::vector<Column> line;
    while (!board.over()) {
        const std::optional<SearchResult> seen = quick_search(board, stop);
        if (!seen || (!seen->forced && line.size() >= unproven_line_moves) ||
            !board.drop(seen->best)) {
            break;
        }
        line.push_back(seen->best);
    }
    return line;
}

/// One move, with the standings on either side of it.
struct PlayedMove {
    const Board& board;
    Column column;
    Evaluation before;
    Evaluation after;
};

ColumnValues values_before(const PlayedMove& move, Oracle& oracle, const std::stop_token& stop) {
    ColumnValues values(move.board);
    if (move.after.exact) {
        values.set(move.column, before_move(move.after.for_side(other(move.board.to_move()))));
    }
    for (const Column column : move.before.exact ? values.unknown() : std::vector<Column>{}) {
        if (const auto value =
                oracle.forecast(move.board, column, oracle.reach(move.board) / 2, stop)) {
            values.set(column, *value);
        }
    }
    return values;
}

bool worsens_the_result(const PlayedMove& move, const std::stop_token& stop) {
    const Side side = move.board.to_move();
    const Outcome had = move.before.for_side(side).outcome;
    if (move.after.for_side(side).outcome >= had) {
        return false;
    }
    if (move.before.exact || !move.after.exact || had == Outcome::win) {
        return true;
    }
    // Where the solver takes over from the limited search, a loss that only the solver can see may
    // be much older than this move.
    Board next = move.board;
    const auto seen =
        next.drop(move.column) && !next.over() ? quick_search(next, stop) : std::nullopt;
    return seen && seen->forced;
}

/// For a mistake that only the limited search can show.
Reason searched_reason(const PlayedMove& move, Column better) {
    const Side side = move.board.to_move();
    const std::string finding =
        move.before.for_side(side).outcome == Outcome::win
            ? fmt::format("a forced win for {} before this move and none after it", mark(side))
            : fmt::format("a forced win for {} after this move", mark(other(side)));
    return {.fault = Fault::deep,
            .text = fmt::format("A search finds {}, too deep to show, and prefers column {}.",
                                finding, better.letter()),
            .better = better,
            .lesson = "forcing-moves"};
}

bool is_proved_best(const PlayedMove& move, const ColumnValues& values) {
    return values.is_proved_best(move.column) ||
           (move.before.exact &&
            values.of(move.column) == move.before.for_side(move.board.to_move()));
}

Turn judge_move(const PlayedMove& move, Oracle& oracle, const std::stop_token& stop) {
    Turn turn{.index = move.board.move_count(),
              .side = move.board.to_move(),
              .played = move.column,
              .values = values_before(move, oracle, stop)};
    const ColumnValues& values = turn.values;
    turn.reason = explain(move.board, move.column, values, oracle, stop);
    if (turn.reason.fault) {
        turn.grade = Grade::inaccuracy;
    } else if (is_proved_best(move, values)) {
        turn.grade = Grade::best;
        return turn;
    }
    const bool is_worse = worsens_the_result(move, stop);
    if (!is_worse && !turn.is_notable()) {
        return turn;
    }
    turn.better_line =
        values.complete() || values.best() > Forecast{}
            ? best_line(move.board, turn.reason.better.value_or(values.best_column()),
                        *values.best(), oracle, stop)
            : searched_line(move.board, stop);
    if (!turn.better_line.empty() && turn.better_line.front() == move.column) {
        turn.better_line.clear();
    }
    if (is_worse && !turn.reason.fault && !turn.better_line.empty()) {
        turn.reason = searched_reason(move, turn.better_line.front());
    }
    if (is_worse && turn.reason.fault) {
        turn.grade = Grade::mistake;
    }
    return turn;
}

}  // namespace

std::string_view name_of(Grade grade) {
    constexpr std::array<std::string_view, 4> names = {"unknown", "best", "inaccuracy", "mistake"};
    return names.at(static_cast<std::size_t>(grade));
}

int Turn::chance_lost() const {
    if (chances.empty() || grade != Grade::unknown || values.of(played) > Forecast{}) {
        return 0;
    }
    // Both are estimates, since a loss that only the solver can see may be much older than this.
    return std::max(0, chances.at(most_promising(values, chances)) - chances.at(played));
}

bool Turn::is_doubtful() const {
    return chance_lost() >= doubtful_loss;
}

Review::Review(Board game, std::optional<Side> only, int first_turn)
    : game_(std::move(game)),
      only_(only),
      first_turn_(first_turn),
      evaluations_(game_.move_count() + 1),
      unjudged_(game_.move_count() + 1) {
    if (game_.over()) {
        const Forecast for_mover = game_.winner() ? Forecast::loss_in(0) : Forecast{};
        evaluations_[--unjudged_] = Evaluation{for_o(game_, for_mover)};
    }
}

void Review::advance(Computer& computer, const std::stop_token& stop) {
    if (!complete()) {
        computer.oracle().in_one_turn([&] { judge_next(computer.oracle(), stop); }, stop);
    }
}

void Review::judge_next(Oracle& oracle, const std::stop_token& stop) {
    const int index = unjudged_ - 1;
    const Board board = game_.after(index);
    std::optional<Evaluation> before = judge(board, oracle, stop);
    if (!before) {
        return;
    }
    std::optional<Turn> judged;
    if (board != game_ && index >= first_turn_ && only_ != other(board.to_move())) {
        judged = judge_move({board, game_.moves()[index], *before, *evaluation(index + 1)}, oracle,
                            stop);
    }
    const bool is_settled = judged ? judged->values.complete() : before->exact;
    const Chances chances = is_settled ? Chances{} : estimated_chances(board, stop);
    if (stop.stop_requested()) {
        return;
    }
    if (!before->exact && !chances.empty()) {
        const ColumnValues values = judged ? judged->values : ColumnValues(board);
        before->chance = chance_for_o(board, values, chances);
    }
    if (judged) {
        judged->chances = chances;
        turns_.insert(turns_.begin(), *std::move(judged));
    }
    evaluations_[--unjudged_] = before;
}

int Review::percent_done() const {
    return 100 - 100 * unjudged_ / static_cast<int>(evaluations_.size());
}

const Turn* Review::turn(int index) const {
    const auto found = std::ranges::find(turns_, index, &Turn::index);
    return found == turns_.end() ? nullptr : &*found;
}

std::vector<const Turn*> Review::notable_turns() const {
    std::vector<const Turn*> notable = marked_turns();
    std::erase_if(notable, [](const Turn* judged) { return !judged->is_notable(); });
    return notable;
}

std::vector<const Turn*> Review::marked_turns() const {
    std::vector<const Turn*> marked;
    for (const Turn& judged : turns_) {
        if (judged.is_notable() || judged.is_doubtful()) {
            marked.push_back(&judged);
        }
    }
    return marked;
}

const Turn* Review::most_doubtful(std::optional<Side> side) const {
    const Turn* worst = nullptr;
    for (const Turn& judged : turns_) {
        if (judged.is_doubtful() && side != other(judged.side) &&
            (worst == nullptr || judged.chance_lost() > worst->chance_lost())) {
            worst = &judged;
        }
    }
    return worst;
}

const Turn* Review::turning_point() const {
    const auto last =
        std::ranges::find(turns_.rbegin(), turns_.rend(), Grade::mistake, &Turn::grade);
    return last == turns_.rend() ? nullptr : &*last;
}

Accuracy Review::accuracy(Side side) const {
    std::vector<Accuracy::Move> moves;
    for (const Turn& judged : turns_) {
        if (judged.side == side) {
            moves.push_back({&judged.values, judged.played});
        }
    }
    return Accuracy::of_game(moves);
}

bool Review::exact() const {
    return std::ranges::all_of(turns_, [](const Turn& judged) { return judged.values.complete(); });
}

std::optional<Evaluation> Review::judge(const Board& board, Oracle& oracle,
                                        const std::stop_token& stop) const {
    if (const ColumnValues near(board); near.complete() || near.best() > Forecast{}) {
        return Evaluation{for_o(board, *near.best())};
    }
    // Without a book, what comes before a position that was out of reach is harder still.
    const bool hopeless = !can_play_perfectly(board.shape()) && board != game_ &&
                          !evaluation(board.move_count() + 1)->exact;
    if (const auto forecast = hopeless ? std::nullopt : oracle.forecast(board, stop)) {
        return Evaluation{for_o(board, *forecast)};
    }
    const std::optional<SearchResult> seen = quick_search(board, stop);
    if (!seen) {
        return std::nullopt;
    }
    return Evaluation{.forecast = for_o(board, seen->forced.value_or(Forecast{})),
                      .exact = false,
                      .estimate = board.to_move() == Side::o ? seen->estimate : -seen->estimate};
}

}  // namespace arcade::connect
