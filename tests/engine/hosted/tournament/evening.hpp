#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "engine/hosted/tournament/pairing.hpp"

namespace arcade::tournament {

/// A tournament that has started, with the host's part played. The seeds are p0, p1 and so on.
struct Evening {
    Evening(Format format, int players, int rounds = 0)
        : now({.title = "night", .maker = "p0", .format = format, .rounds = rounds}) {
        for (int player = players - 1; player >= 0; --player) {
            must({.act = Act::join, .player = name(player), .rating = 2000 - player});
        }
        must({.act = Act::start, .by = "p0"});
        direct();
    }

    static std::string name(int player) { return "p" + std::to_string(player); }

    /// Whether it was taken.
    bool attempt(const Event& event) {
        const bool taken = static_cast<bool>(now.apply(event));
        if (taken) {
            events.push_back(event);
        }
        return taken;
    }

    void must(const Event& event) { EXPECT_TRUE(attempt(event)) << static_cast<int>(event.act); }

    void direct() {
        for (auto next = next_events(now); !next.empty(); next = next_events(now)) {
            for (const Event& event : next) {
                ASSERT_TRUE(attempt(event)) << static_cast<int>(event.act);
            }
        }
    }

    void act(const Event& event) {
        must(event);
        direct();
    }

    void decide(int game, Outcome outcome) {
        act({.act = Act::result, .game = game, .outcome = outcome});
    }

    /// `outcome_of` takes a game.
    void play_out(const auto& outcome_of) {
        for (auto games = now.games_in_play(); !games.empty(); games = now.games_in_play()) {
            for (const Game& game : games) {
                must({.act = Act::result, .game = game.number, .outcome = outcome_of(game)});
            }
            direct();
        }
    }

    Tournament now;
    std::vector<Event> events;
};

inline Outcome better_seed_wins(const Game& game) {
    return game.players[0] < game.players[1] ? Outcome::opener_wins : Outcome::second_wins;
}

}  // namespace arcade::tournament
