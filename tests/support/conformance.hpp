#pragma once

#include <gtest/gtest.h>

#include "engine/core/session.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::test {

inline std::int64_t settled(const Summary& summary) {
    return summary.results.wins + summary.results.losses + summary.results.draws;
}

/// What every game promises about one move, taken or refused.
template <Playable Game>
void expect_sound_move(Session<Game>& session, const typename Game::Move& move) {
    const Summary before = session.game().summary();
    const Status played = session.play(move);
    const Summary after = session.game().summary();
    if (!played) {
        EXPECT_FALSE(played.error().message.empty());
        EXPECT_EQ(after, before);
        return;
    }
    EXPECT_FALSE(before.finished);
    EXPECT_EQ(after.category, before.category);
    EXPECT_GE(settled(after), settled(before));
    EXPECT_LE(settled(after), settled(before) + 1);
    EXPECT_EQ(Game::encode(move).find_first_of(" \t\n"), std::string::npos);
}

/// Plays whatever `propose(game, random)` offers, legal or not, and checks that the saved game
/// resumes to the same state and then goes on in the same way.
template <Playable Game, class Proposer>
void expect_conformance(const typename Game::Options& options, Seed seed, Proposer propose) {
    MemoryArchive archive;
    Session<Game> session(options, seed, archive);
    // NOLINTNEXTLINE(misc-const-correctness): `propose` draws from it, which the check cannot see.
    Random random(derive(seed, 1));
    for (int step = 0; step < 60; ++step) {
        auto resumed = replay<Game>(archive.games.front().record);
        ASSERT_TRUE(resumed) << resumed.error().message;
        const typename Game::Move move = propose(session.game(), random);
        expect_sound_move(session, move);
        static_cast<void>(resumed->play(move));
        ASSERT_EQ(resumed->summary(), session.game().summary());
    }
    EXPECT_FALSE(archive.games.front().record.moves.empty());
}

}  // namespace arcade::test
