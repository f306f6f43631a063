#include "engine/connect/opponent.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/core/text.hpp"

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

std::vector<std::string> opponent_words(Level level) {
    const Opponent& opponent = opponent_at(level);
    const std::string rung = std::to_string(rung_of(level));
    return {lower_case(opponent.name),        rung,
            std::string(opponent.species),    std::string(name_of(level)),
            lower_case(opponent.full_name()), "rung " + rung};
}

std::optional<Level> opponent_called(std::string_view word) {
    for (const Level level : all_levels) {
        if (std::ranges::count(opponent_words(level), lower_case(word)) > 0) {
            return level;
        }
    }
    return std::nullopt;
}

}  // namespace arcade::connect
