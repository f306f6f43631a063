#pragma once

#include "tests/support/stage.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack::test {

using arcade::test::Stage;
using kit::Key;

inline constexpr kit::Abilities no_colour{kit::Colours::none, kit::Glyphs::unicode};

// Seeds, by their first deal.
inline constexpr Seed ace_eight_against_five{13};  // One deck; the dealer draws two, to 21.
inline constexpr Seed fourteen_against_ace{5};     // Six decks, as are the rest.
inline constexpr Seed four_twos_against_six{2383};
inline constexpr Seed twenty_against_blackjack{147};

template <class Options>
void sit_down(Stage& stage, const Options& options, Seed seed) {
    stage.seeds = SeedSequence(seed);
    stage.show(new_game(options, stage.services()));
}

inline const std::vector<std::string>& moves(const Stage& stage) {
    return stage.archive.games.front().record.moves;
}

}  // namespace arcade::blackjack::test
