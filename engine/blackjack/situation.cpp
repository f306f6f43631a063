#include "engine/blackjack/situation.hpp"

#include <fmt/format.h>

namespace arcade::blackjack {

Situation situation_of(const Rules& rules, const Turn& turn, int up) {
    if (allows(rules, turn, Action::split)) {
        return {Situation::Shape::pair, turn.first, up};
    }
    return cell_by_total(turn.total, up);
}

std::string_view index_of_value(int value) {
    return index_of(static_cast<Rank>(value));
}

std::string hand_name(const Situation& situation) {
    if (situation.shape == Situation::Shape::pair) {
        return fmt::format("{0},{0}", index_of_value(situation.total));
    }
    return fmt::format("{} {}", situation.shape == Situation::Shape::soft ? "soft" : "hard",
                       situation.total);
}

std::string to_string(const Situation& situation) {
    return fmt::format("{} v {}", hand_name(situation), index_of_value(situation.up));
}

}  // namespace arcade::blackjack
