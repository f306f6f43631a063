#pragma once

#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "assets/assets.hpp"
#include "engine/connect/solver/solver.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect::solver {

inline constexpr std::size_t small_table = std::size_t{2} << 20;

inline Book shipped_book() {
    return *Book::from(asset("connect/book.bin"));
}

/// The position after moves written as in the reference data: "4453", or "-" for none.
inline Position position_of(std::string_view moves, Size size = {}) {
    std::vector<int> columns;
    for (const char digit : moves == "-" ? "" : moves) {
        columns.push_back(digit - '1');
    }
    return *Position::from(size, columns);
}

/// The moves of a random game that nobody has won yet. Players avoid losing at once if they can,
/// as positions with a win in one test nothing. Shorter than asked if every move would win.
inline std::vector<int> random_moves(Size size, int count, Random& random) {
    Position position = *Position::from(size);
    std::vector<int> moves;
    while (position.moves_played() < count) {
        std::vector<int> safe;
        std::vector<int> unsafe;
        for (int column = 0; column < size.columns; ++column) {
            if (position.can_play(column) && !position.wins_at_once(column)) {
                (position.is_safe(column) ? safe : unsafe).push_back(column);
            }
        }
        const std::vector<int>& choices = safe.empty() ? unsafe : safe;
        if (choices.empty()) {
            break;
        }
        moves.push_back(choices[random.below(static_cast<int>(choices.size()))]);
        position.play(moves.back());
    }
    return moves;
}

struct Reference {
    std::string moves;
    int score = 0;
};

/// A set of published scores, which is not part of the project. Empty where it is absent.
inline std::vector<Reference> reference_set(const std::string& name) {
    std::ifstream file("../shared/data/connect-four/" + name);
    std::vector<Reference> set;
    for (Reference line; file >> line.moves >> line.score;) {
        set.push_back(line);
    }
    return set;
}

}  // namespace arcade::connect::solver
