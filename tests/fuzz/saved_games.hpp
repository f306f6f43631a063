#pragma once

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"
#include "engine/connect/game.hpp"
#include "engine/dice/game.hpp"
#include "tests/fuzz/check.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::fuzz {

/// Calls `visit.operator()<Game>()` for each game whose records have this kind.
template <class Visitor>
void for_games_of(std::string_view kind, Visitor visit) {
    const auto offer = [&]<Playable Game>() {
        if (kind == Game::kind) {
            visit.template operator()<Game>();
        }
    };
    offer.template operator()<blackjack::CasinoGame>();
    offer.template operator()<blackjack::HouseGame>();
    offer.template operator()<connect::Game>();
    offer.template operator()<dice::Game>();
}

/// Each game that was saved must replay to just what was saved of it.
inline void check_saved_games(const test::MemoryArchive& archive) {
    for (const test::MemoryArchive::Kept& kept : archive.games) {
        bool replayed = false;
        for_games_of(kept.record.kind, [&]<Playable Game>() {
            const Result<Game> game = replay<Game>(kept.record);
            replayed = replayed || (game && game->summary() == kept.summary);
        });
        check(replayed, "a saved game replays to its summary");
    }
}

}  // namespace arcade::fuzz
