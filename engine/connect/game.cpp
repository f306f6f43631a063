#include "engine/connect/game.hpp"

#include <fmt/core.h>

#include "engine/connect/category.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

Game::Game(const Options& options, Seed seed)
    : options_(options), seed_(seed), board_(options.start) {}

bool Game::computer_to_move() const {
    return !finished() && options_.is_computer(board_.to_move());
}

bool Game::can_undo() const {
    return !finished() && board_.move_count() - undo_depth() >= options_.start.move_count();
}

int Game::undo_depth() const {
    return options_.is_computer(other(board_.to_move())) ? 2 : 1;
}

MatchScore Game::score() const {
    MatchScore score = options_.score;
    if (const auto winner = board_.winner()) {
        ++(*winner == Side::o ? score.o : score.x);
    } else if (board_.over()) {
        ++score.ties;
    }
    return score;
}

Options Game::rematch() const {
    const MatchScore so_far = score();
    return {.start = Board(board_.shape()),
            .computer = options_.computer,
            .computer_side = other(options_.computer_side),
            .opener_colour = options_.colour_of(Side::x),
            .score = {.o = so_far.x, .x = so_far.o, .ties = so_far.ties}};
}

Status Game::play(Move move) {
    if (finished()) {
        return Error{"The game is already over."};
    }
    switch (move.kind) {
        case Move::Kind::drop:
            return board_.drop(move.column);
        case Move::Kind::undo:
            if (!can_undo()) {
                return Error{"There is no move to take back."};
            }
            board_ = board_.after(board_.move_count() - undo_depth());
            undone_ = true;
            break;
        case Move::Kind::hint:
            hinted_ = true;
            break;
        case Move::Kind::abandon:
            abandoned_ = true;
            break;
    }
    return {};
}

std::string Game::standing() const {
    const std::string moves = counted(board_.move_count(), "move");
    const std::optional<Side> winner = board_.winner();
    if (!board_.over()) {
        return abandoned_ ? "Left after " + moves : moves + " played";
    }
    if (!winner) {
        return "Tied after " + moves;
    }
    if (!options_.computer) {
        return fmt::format("{} won in {}", mark(*winner), moves);
    }
    return (options_.is_computer(*winner) ? "Lost in " : "Won in ") + moves;
}

std::string Game::headline() const {
    const Shape shape = board_.shape();
    return shape == Shape{} ? standing()
                            : fmt::format("{}, {} on {}x{}", standing(), shape.connect,
                                          shape.columns, shape.rows);
}

Summary Game::summary() const {
    const int opening = options_.start.move_count();
    const bool computer_opened = options_.is_computer(options_.start.to_move());
    Summary summary{.category = Category{options_.computer, board_.shape() != Shape{}}.encode(),
                    .started = undone_ || board_.move_count() > opening + (computer_opened ? 1 : 0),
                    .finished = finished(),
                    .assisted = hinted_ || undone_ || opening > 0};
    // Between two people the record is the opener's.
    const Side player = options_.computer ? other(options_.computer_side) : Side::o;
    if (const auto winner = board_.winner()) {
        ++(*winner == player ? summary.results.wins : summary.results.losses);
    } else if (board_.over()) {
        ++summary.results.draws;
    }
    return summary;
}

std::string verdict(const Board& board) {
    const std::optional<Side> winner = board.winner();
    return winner ? fmt::format("Player {} wins!", mark(*winner)) : "It's a tie!";
}

}  // namespace arcade::connect
