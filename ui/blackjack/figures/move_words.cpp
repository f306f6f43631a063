#include "ui/blackjack/figures/move_words.hpp"

#include <array>

#include <fmt/core.h>

namespace arcade::blackjack {

std::string in_words(HouseMove move) {
    constexpr std::array<const char*, 5> words = {"The cards are dealt.", "You hit.", "You stand.",
                                                  "You count your aces.", "You leave."};
    return words[static_cast<int>(move.kind)];
}

std::string in_words(const CasinoMove& move) {
    switch (move.kind) {
        case CasinoMove::Kind::bet:
            return fmt::format("You bet {}.", to_string(move.amount));
        case CasinoMove::Kind::insure:
            return "You insure.";
        case CasinoMove::Kind::decline_insurance:
            return "You decline insurance.";
        case CasinoMove::Kind::act:
            return fmt::format("You {}.", name_of(move.action));
        case CasinoMove::Kind::cash_out:
            break;
    }
    return "You cash out.";
}

}  // namespace arcade::blackjack
