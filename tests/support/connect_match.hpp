#pragma once

#include <array>
#include <functional>
#include <stdexcept>
#include <tuple>

#include "engine/connect/computer/computer.hpp"

namespace arcade::connect {

inline constexpr std::array spread_of_levels = {Level::beginner, Level::casual, Level::strong,
                                                Level::perfect};

using Contestant = std::function<Column(const Board&, Seed)>;

inline Contestant contestant(Computer& computer, Level level) {
    return [&computer, level](const Board& board, Seed seed) {
        return computer.choose(board, level, seed).value().column;
    };
}

/// Wins in one, blocks in one, and otherwise moves at random.
inline Column reflex_move(const Board& board, Seed seed) {
    const std::vector<Column> open = board.open_columns();
    for (const Side side : {board.to_move(), other(board.to_move())}) {
        for (const Column column : open) {
            if (board.wins_with(side, column)) {
                return column;
            }
        }
    }
    return open[Random(derive(seed, board.move_count())).below(static_cast<int>(open.size()))];
}

/// A game of reflex moves that is still going after that many.
inline Board unfinished_game(int moves, Seed seed, Shape shape = {}) {
    for (std::uint64_t attempt = 0;; ++attempt) {
        Board board(shape);
        while (board.move_count() < moves && !board.over()) {
            std::ignore = board.drop(reflex_move(board, derive(seed, attempt)));
        }
        if (!board.over()) {
            return board;
        }
    }
}

inline Board play_out(Board board, const Contestant& o, const Contestant& x, Seed seed) {
    while (!board.over()) {
        const Column column = (board.to_move() == Side::o ? o : x)(board, seed);
        if (const Status dropped = board.drop(column); !dropped) {
            throw std::logic_error(dropped.error().message);
        }
    }
    return board;
}

/// The first contestant's share of the points, in percent, opening every other game.
inline double match_points(const Contestant& first, const Contestant& second, int games,
                           Shape shape = {}) {
    double points = 0;
    for (int game = 0; game < games; ++game) {
        const Side side = game % 2 == 0 ? Side::o : Side::x;
        const Seed seed = derive(Seed{}, game);
        const Board end = side == Side::o ? play_out(Board(shape), first, second, seed)
                                          : play_out(Board(shape), second, first, seed);
        if (!end.winner()) {
            points += 0.5;
        } else if (end.winner() == side) {
            points += 1;
        }
    }
    return 100 * points / games;
}

}  // namespace arcade::connect
