#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "engine/core/session.hpp"
#include "engine/hosted/table_game.hpp"

namespace arcade::test {

/// A contest that guests named by their seats have entered and started, and its record.
template <class Game>
class PlayedContest {
public:
    using Move = typename Game::Move;
    using Kind = hosted::TableMoveKind;

    PlayedContest(int entrants, int rounds, Seed seed)
        : record{std::string(Game::kind),
                 Game::encode(typename Game::Options{.contest_rounds = rounds}), seed},
          game({.contest_rounds = rounds}, seed) {
        for (int index = 0; index < entrants; ++index) {
            EXPECT_TRUE(play(
                {.seat = Seat{index}, .kind = Kind::sit, .name = "guest" + std::to_string(index)}));
        }
        EXPECT_TRUE(play({.kind = Kind::start}));
    }

    [[nodiscard]] const auto& contest() const { return game.contest().value(); }
    [[nodiscard]] hosted::ContestBoard board() const { return contest().board(); }
    [[nodiscard]] Seat awaited(int table = 0) const {
        return contest().tables().at(table).awaited().value();
    }

    Status play(Move move) {
        move.time = now;
        Status played = game.play(move);
        if (played) {
            record.moves.push_back(Game::encode(move));
        }
        return played;
    }

    void let_time_run_out() {
        now = std::max(now, game.room_state().deadline.value());
        EXPECT_TRUE(play(Game::timeout(now)));
    }

    Record record;
    Game game;
    hosted::Millis now = 0;
};

/// What holds of a contest after every move.
template <class Game>
void expect_sound_contest(const PlayedContest<Game>& played, int entrants, int rounds) {
    const hosted::ContestBoard board = played.board();
    const hosted::RoomState room = played.game.room_state();
    EXPECT_NE(room.finished, room.deadline.has_value()) << "Nobody can hold it up.";
    const int heats = hosted::tables_for(entrants, board.chairs);
    std::multiset<std::string> seated;
    std::set<std::string> leaders;
    for (int index = 0; index < std::ssize(board.tables); ++index) {
        const hosted::TableBoard& table = board.tables[index];
        EXPECT_LE(table.round, rounds + hosted::most_play_off_rounds);
        EXPECT_TRUE(!table.is_over || table.rows.at(1).place > 1) << "It has one winner.";
        std::set<std::string> names;
        for (const hosted::ContestRow& row : table.rows) {
            EXPECT_GE(row.chips, Money{});
            names.insert(row.name);
        }
        if (index == heats) {
            EXPECT_EQ(names, leaders);
        } else {
            EXPECT_LE(std::abs(static_cast<int>(names.size()) - entrants / heats), 1);
            EXPECT_LE(std::ssize(names), board.chairs);
            seated.insert(names.begin(), names.end());
            leaders.insert(table.rows.front().name);
        }
    }
    EXPECT_EQ(seated, std::multiset(board.entrants.begin(), board.entrants.end()));
}

/// Plays one to its end, with guests who come, go, dawdle and move out of turn. `propose(table,
/// seat, random)` gives a bet or a decision, which need not be allowed.
template <class Game, class Proposer>
void expect_a_winner(int entrants, int rounds, Seed seed, Proposer propose) {
    using Kind = hosted::TableMoveKind;
    if (testing::Test::HasFailure()) {
        return;
    }
    PlayedContest<Game> played(entrants, rounds, seed);
    Random random(derive(seed, 99));
    for (int step = 0; !played.game.room_state().finished; ++step) {
        ASSERT_LT(step, 20'000);
        played.now += random.below(500);
        const auto& tables = played.contest().tables();
        const auto& table = tables[random.below(static_cast<int>(tables.size()))];
        Seat seat{random.below(entrants + 1)};
        const std::size_t before = played.record.moves.size();
        if (random.chance(3)) {
            played.let_time_run_out();
        } else if (random.chance(1)) {
            EXPECT_TRUE(played.play(played.game.answer(hosted::Interruption::restart, 0).value()));
        } else if (random.chance(25)) {
            static_cast<void>(played.play({seat,
                                           random.chance(85) ? Kind::sit : Kind::leave,
                                           {},
                                           "guest" + std::to_string(static_cast<int>(seat))}));
        } else {
            seat = random.chance(90) ? table.awaited().value_or(seat) : seat;
            const std::optional<int> own = played.contest().table_of(seat);
            const bool is_awaited = own && tables[*own].awaits(seat);
            const Status made = played.play({seat, Kind::play, propose(table, seat, random)});
            EXPECT_TRUE(is_awaited || !made);
        }
        if (played.record.moves.size() > before) {
            expect_sound_contest(played, entrants, rounds);
        }
        ASSERT_FALSE(testing::Test::HasFailure()) << entrants << " entrants, at step " << step;
    }
    EXPECT_TRUE(played.board().tables.back().decides);
    const Result<Game> replayed = replay<Game>(played.record);
    ASSERT_TRUE(replayed) << replayed.error().message;
    EXPECT_EQ(replayed->summaries(), played.game.summaries());
    EXPECT_EQ(replayed->contest()->board().tables.back().standings(),
              played.board().tables.back().standings());
    EXPECT_TRUE(std::ranges::all_of(played.game.summaries(), &Summary::finished));
}

}  // namespace arcade::test
