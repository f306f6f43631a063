#pragma once

#include <string_view>

#include "engine/blackjack/casino_game.hpp"
#include "engine/connect/game.hpp"
#include "tests/support/memory_archive.hpp"
#include "tests/support/typist.hpp"
#include "ui/connect/lines/text_game.hpp"

// Each game, ready to be talked to.

namespace arcade::test {

/// The archive must outlive it. The first game has the seed of `dice_game`.
Dialogue main_menu(MemoryArchive& archive);

Dialogue text_game(const connect::TextGame& game = {});
Dialogue connect_game(connect::Entry entry,
                      const connect::Options& options = {.computer = std::nullopt});

/// It rolls 1 + 5, 4 + 1, 2 + 4, 1 + 6 and 3 + 6.
Dialogue dice_game();

/// The ranks go to the player, the dealer, the player, the dealer, and then as they are drawn.
/// A rank's suits come in the order spades, hearts, diamonds, clubs.
Dialogue house_game(std::string_view ranks);
Dialogue casino_game(std::string_view ranks, const blackjack::CasinoOptions& options = {});

/// The same with $10 bet already.
Dialogue casino_round(std::string_view ranks);

}  // namespace arcade::test
