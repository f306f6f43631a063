#include "engine/connect/game.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/connect/category.hpp"
#include "engine/connect/game_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

Options with_players_exchanged(Options options) {
    std::swap(options.names[0], options.names[1]);
    std::swap(options.score.o, options.score.x);
    if (options.one_person()) {
        options.computer_side = other(options.computer_side);
    }
    return options;
}

}  // namespace

Status check_names(const std::array<std::string, 2>& names) {
    if (names[0].empty() != names[1].empty()) {
        return Error{"Give both names, or neither."};
    }
    if (!names[0].empty() && lower_case(names[0]) == lower_case(names[1])) {
        return Error{"The two names must differ."};
    }
    return {};
}

Game::Game(const Options& options, Seed seed)
    : options_(options),
      seed_(seed),
      board_(options.start),
      time_left_{1000 * options.clock_seconds, 1000 * options.clock_seconds} {}

std::optional<Side> Game::winner() const {
    if (ended_by_ == Move::Kind::resign || ended_by_ == Move::Kind::time_out) {
        return options_.one_person() ? options_.computer_side : other(board_.to_move());
    }
    return ended_by_ == Move::Kind::forfeit ? other(options_.computer_side) : board_.winner();
}

bool Game::assisted() const {
    return hinted_ || undone_ || options_.start.move_count() > 0;
}

bool Game::rated() const {
    return options_.can_be_rated() && !assisted() && !casual();
}

bool Game::started() const {
    const bool computer_opened = options_.is_computer(options_.start.to_move());
    return undone_ || swapped_ ||
           board_.move_count() > options_.start.move_count() + (computer_opened ? 1 : 0);
}

bool Game::computer_to_move() const {
    return !finished() && options_.is_computer(board_.to_move());
}

bool Game::can_undo() const {
    const int turns = board_.move_count() + (swapped_ ? 1 : 0);
    return !finished() && turns - undo_depth() >= options_.start.move_count();
}

bool Game::has_swap_rule() const {
    return options_.swap_rule && options_.bot.empty() && options_.start.move_count() == 0;
}

bool Game::can_swap() const {
    return has_swap_rule() && !finished() && !swapped_ && board_.move_count() == 1;
}

int Game::undo_depth() const {
    return options_.is_computer(other(board_.to_move())) ? 2 : 1;
}

MatchScore Game::score() const {
    MatchScore score = options_.score;
    if (const auto side = winner()) {
        ++(*side == Side::o ? score.o : score.x);
    } else if (board_.over()) {
        ++score.ties;
    }
    return score;
}

std::optional<Side> Game::match_winner() const {
    const std::optional<Side> side = winner();
    const bool decides = side && options_.best_of > 0 && 2 * score().of(*side) > options_.best_of;
    return decides ? side : std::nullopt;
}

Options Game::rematch() const {
    Options next = options_;
    next.start = Board(board_.shape());
    next.score = match_winner() ? MatchScore{} : score();
    if (swapped_) {
        // Whoever took the first disc over is O already, and has yet to drop one.
        return next;
    }
    next = with_players_exchanged(next);
    next.computer_side = other(options_.computer_side);
    next.opener_colour = options_.colour_of(Side::x);
    return next;
}

Options Game::restart() const {
    Options again = options_;
    again.score = score();
    return swapped_ ? with_players_exchanged(again) : again;
}

Status Game::drop(Move move) {
    int& time_left = time_left_[static_cast<int>(board_.to_move())];
    Status dropped = board_.drop(move.column);
    if (dropped) {
        time_left = move.time_left.value_or(time_left);
    }
    return dropped;
}

Status Game::swap_sides(Move move) {
    if (!can_swap()) {
        return Error{why_no_swap(has_swap_rule())};
    }
    int& time_left = time_left_[static_cast<int>(Side::x)];
    time_left = move.time_left.value_or(time_left);
    change_sides();
    return {};
}

void Game::change_sides() {
    swapped_ = !swapped_;
    options_ = with_players_exchanged(options_);
    std::swap(time_left_[0], time_left_[1]);
}

/// A swap is a turn of its own.
void Game::take_back() {
    if (swapped_ && board_.move_count() == 1) {
        change_sides();
    } else {
        board_.take_back();
    }
}

Status Game::play(Move move) {
    if (finished()) {
        return Error{"The game is already over."};
    }
    switch (move.kind) {
        case Move::Kind::drop:
            return drop(move);
        case Move::Kind::swap:
            return swap_sides(move);
        case Move::Kind::undo:
            if (!can_undo()) {
                return Error{"There is no move to take back."};
            }
            forfeited_ = forfeited_ || at_stake();
            for (int turns = undo_depth(); turns > 0; --turns) {
                take_back();
            }
            undone_ = true;
            break;
        case Move::Kind::hint:
            forfeited_ = forfeited_ || at_stake();
            hinted_ = true;
            break;
        case Move::Kind::casual:
            made_casual_ = true;
            break;
        case Move::Kind::forfeit:
            if (options_.bot.empty() || !computer_to_move()) {
                return Error{"Only a bot that is to move can forfeit."};
            }
            [[fallthrough]];
        case Move::Kind::abandon:
        case Move::Kind::resign:
        case Move::Kind::time_out:
            ended_by_ = move.kind;
            break;
    }
    return {};
}

std::string Game::standing() const {
    const std::string moves = counted(board_.move_count(), "move");
    const std::optional<Side> side = winner();
    if (!side) {
        if (board_.over()) {
            return "Tied after " + moves;
        }
        return ended_by_ ? "Left after " + moves : moves + " played";
    }
    if (options_.one_person() && ended_by_) {
        return (ended_by_ == Move::Kind::forfeit ? "Won by forfeit after " : "Resigned after ") +
               moves;
    }
    if (options_.one_person()) {
        return (options_.is_computer(*side) ? "Lost in " : "Won in ") + moves;
    }
    const std::string name =
        options_.named() ? options_.names[static_cast<int>(*side)] : std::string(1, mark(*side));
    if (ended_by_) {
        return name + (ended_by_ == Move::Kind::resign ? " won by resignation" : " won on time");
    }
    return name + " won in " + moves;
}

std::string Game::headline() const {
    const Shape shape = board_.shape();
    const std::string text = standing() + (swapped_ ? after_a_swap : "");
    return shape == Shape{} ? text
                            : fmt::format("{} ({} in a row on {}x{})", text, shape.connect,
                                          shape.columns, shape.rows);
}

Summary Game::summary() const {
    // Two people's record is that of the name that sorts first or, without names, the opener's.
    const bool x_first = options_.one_person() ? options_.computer_side == Side::o
                                               : options_.names[1] < options_.names[0];
    Category category{options_.computer, board_.shape() != Shape{}, options_.names, options_.bot};
    std::ranges::sort(category.names);
    Summary summary{.category = category.encode(),
                    .started = started(),
                    .finished = finished(),
                    .assisted = assisted()};
    if (casual() || rated() || forfeited_) {
        summary.sums[casual() ? casual_sum : rated_sum] = 1;
    }
    if (const auto side = winner()) {
        ++(*side == (x_first ? Side::x : Side::o) ? summary.results.wins : summary.results.losses);
    } else if (board_.over()) {
        ++summary.results.draws;
    }
    return summary;
}

std::string verdict(const Board& board) {
    const std::optional<Side> winner = board.winner();
    return result_sentence(winner ? std::optional(fmt::format("Player {}", mark(*winner)))
                                  : std::nullopt);
}

}  // namespace arcade::connect
