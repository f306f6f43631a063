#include "engine/connect/opponent.hpp"

#include <array>

#include <fmt/format.h>

namespace arcade::connect {
namespace {

constexpr std::array<Opponent, all_levels.size()> opponents{{
    {"Pip", "chick", "Takes a win, but plans nothing and hardly ever sees a diagonal.", 824},
    {"Echo", "parrot", "Copies you, by playing on top of your last disc. Weak on diagonals.", 944},
    {"Scuttle", "crab", "Goes sideways along the low rows, and forgets to look up.", 1098},
    {"Stilts", "giraffe", "Builds towers as high as it can, and neglects the ground.", 1308},
    {"Biscuit", "dog", "Blocks your lines, but can be caught by a double threat.", 1500},
    {"Bunker", "tortoise", "Spoils your lines before it builds its own. Try a diagonal.", 1675},
    {"Ember", "fox", "Attacks and sets traps, but cares little for your distant threats.", 1807},
    {"Sage", "owl", "Looks far ahead, and overlooks nothing. Beat it in the opening.", 2016},
    {"Cog", "robot", "Knows the classic board's openings by heart. After that it can err.", 2192},
    {"Zero", "mainframe", "Never errs. Against it, one slip is enough.", 2259},
}};

}  // namespace

std::string Opponent::full_name() const {
    return fmt::format("{} the {}", name, species);
}

const Opponent& opponent_at(Level level) {
    return opponents[static_cast<int>(level)];
}

}  // namespace arcade::connect
