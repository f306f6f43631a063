#include <gtest/gtest.h>

#include "engine/core/betting.hpp"
#include "engine/core/session.hpp"
#include "engine/dice/hosted/shared_rounds.hpp"
#include "tests/support/table_play.hpp"

namespace arcade::dice {
namespace {

using hosted::second;
using Kind = SharedTable::Move::Kind;

constexpr Seat ada{0};
constexpr Seat bo{1};

class SharedDice : public testing::Test {
protected:
    Status sit(const std::string& name) {
        return table.play({table.seating().seat_for(name), Kind::sit, {}, name, now});
    }
    Status leave(Seat seat) { return table.play({seat, Kind::leave, {}, {}, now}); }
    Status bet(Seat seat, int dollars = 10) {
        return table.play({seat, Kind::play, {Money::dollars(dollars), Call::high}, {}, now});
    }
    Status time_out() { return table.play(SharedTable::timeout(now = table.deadline().value())); }
    [[nodiscard]] Money pool(Seat seat) const { return table.rounds().purse(seat).pool(); }

    SharedTable table{{}, Seed{1}};
    hosted::Millis now = 5 * second;
};

TEST_F(SharedDice, SomeoneAloneRollsAtOnceAndIsNeverHurried) {
    ASSERT_TRUE(sit("ada"));
    EXPECT_EQ(pool(ada), Money::dollars(1000));
    ASSERT_TRUE(bet(ada));
    EXPECT_EQ(table.rounds().rounds_settled(), 1);
    EXPECT_FALSE(table.deadline());
}

TEST_F(SharedDice, TheDiceWaitForEverybodyButOnlyTwentySecondsFromTheFirstCall) {
    ASSERT_TRUE(sit("ada") && sit("bo") && sit("cy"));
    EXPECT_FALSE(table.deadline());
    ASSERT_TRUE(bet(ada));
    now += 15 * second;
    ASSERT_TRUE(bet(bo) && sit("di"));
    EXPECT_FALSE(bet(bo));
    EXPECT_EQ(table.deadline(), 25 * second);
    EXPECT_FALSE(table.play(SharedTable::timeout(25 * second - 1)));
    EXPECT_FALSE(table.play({ada, Kind::timeout, {}, {}, 25 * second}));
    ASSERT_TRUE(time_out());
    EXPECT_EQ(table.rounds().last_round().size(), 2U);
    EXPECT_FALSE(table.deadline());
}

TEST_F(SharedDice, MissingTwoRoundsRunningGivesUpTheSeatButNotTheChips) {
    ASSERT_TRUE(sit("ada") && sit("bo"));
    ASSERT_TRUE(bet(ada) && time_out());
    ASSERT_TRUE(bet(ada) && bet(bo, 70));
    const Money chips = pool(bo);
    ASSERT_TRUE(bet(ada) && time_out());
    EXPECT_TRUE(table.seating().is_seated(bo));
    ASSERT_TRUE(bet(ada) && time_out());
    EXPECT_EQ(describe(table.seat_events().back(), table.seating()),
              "bo has missed two rounds, and gives up the seat.");
    EXPECT_TRUE(table.summaries()[1].finished);
    ASSERT_TRUE(sit("bo"));
    EXPECT_EQ(pool(bo), chips);
}

TEST_F(SharedDice, ABetCannotBeTakenAwayAndNobodyWaitsForSomeoneWhoLeft) {
    ASSERT_TRUE(sit("ada") && sit("bo") && bet(ada));
    EXPECT_FALSE(leave(ada));
    ASSERT_TRUE(leave(bo));
    EXPECT_EQ(table.rounds().rounds_settled(), 1);
    ASSERT_TRUE(leave(ada));
    EXPECT_TRUE(table.room_state().finished);
    EXPECT_FALSE(sit("cy"));
}

TEST_F(SharedDice, ThereAreEightSeats) {
    for (int count = 0; count < 8; ++count) {
        ASSERT_TRUE(sit("guest" + std::to_string(count)));
    }
    EXPECT_EQ(sit("late").error().message, "The table is full.");
}

TEST_F(SharedDice, ATableEndsAtItsLimitOfMoves) {
    ASSERT_TRUE(sit("ada"));
    std::size_t moves = 1;
    for (; !table.seating().is_closed(); ++moves) {
        ASSERT_TRUE(table.seating().is_seated(bo) ? leave(bo) : sit("bo"));
    }
    EXPECT_EQ(moves, hosted::limits::moves_in_a_game);
}

TEST(SharedDiceFormat, TheNotationIsPinned) {
    EXPECT_EQ(SharedTable::encode({ada, Kind::sit, {}, "Zoë", 5}), "0@5:sit=Zoë");
    EXPECT_EQ(SharedTable::encode({bo, Kind::play, {Money::dollars(10), Call::high}, {}, 6}),
              "1@6:H1000");
    EXPECT_EQ(SharedTable::encode({bo, Kind::leave, {}, {}, 7}), "1@7:leave");
    EXPECT_EQ(SharedTable::encode(SharedTable::Options{}),
              (Fields{{"shared", "table"}, {"seconds-to-bet", "20"}, {"seconds-to-act", "30"}}));
}

/// Keeps its own account of every pool, from the moves that were taken and the rolls alone.
class Auditor {
public:
    void follow(const SharedTable::Move& move, const SharedTable& after) {
        if (move.kind == Kind::sit && pools_[move.seat] == Money{}) {
            pools_[move.seat] = Money::dollars(1000);
        } else if (move.kind == Kind::play) {
            EXPECT_TRUE(bets_.emplace(move.seat, move.play).second);
        }
        if (std::exchange(rounds_, after.rounds().rounds_settled()) != rounds_) {
            for (const auto& [seat, bet] : std::exchange(bets_, {})) {
                const Money gain = winnings(bet.call, bet.bet, after.rounds().rolls().back());
                pools_[seat] += gain;
                won_[seat] += gain;
            }
        }
        for (const auto& [seat, pool] : pools_) {
            ASSERT_EQ(after.rounds().purse(seat).pool(), pool);
            ASSERT_GE(pool, Money{});
            ASSERT_TRUE(after.seating().is_seated(seat) || !bets_.contains(seat));
        }
    }

    void check_summaries(const SharedTable& table) {
        for (int seat = 0; const Summary& summary : table.summaries()) {
            EXPECT_EQ(Takings::in(summary.sums).won, won_[Seat{seat++}]);
        }
    }

private:
    std::map<Seat, Money> pools_;
    std::map<Seat, Money> won_;
    std::map<Seat, Move> bets_;
    std::int64_t rounds_ = 0;
};

TEST(SharedDiceProperty, NoChipIsMadeOrLostWhateverThePlayersTry) {
    Random random(Seed{13});
    std::int64_t rounds = 0;
    while (rounds < 3000 && !HasFailure()) {
        Record record{"dice", SharedTable::encode(SharedTable::Options{}), Seed{random.next()}, {}};
        SharedTable table({}, record.seed);
        Auditor auditor;
        for (hosted::Millis now = 0; now < 3000 * second && !table.seating().is_closed();) {
            const SharedTable::Move move = test::any_table_move(table, random, now, [&](Seat) {
                return Move{Money::dollars(100 * (random.below(8) - 1)), random.pick(all_calls)};
            });
            if (table.play(move)) {
                record.moves.push_back(SharedTable::encode(move));
                auditor.follow(move, table);
            }
        }
        auditor.check_summaries(table);
        const Result<SharedTable> again = replay<SharedTable>(record);
        ASSERT_TRUE(again) << again.error().message;
        EXPECT_EQ(again->summaries(), table.summaries());
        EXPECT_EQ(again->deadline(), table.deadline());
        rounds += table.rounds().rounds_settled();
    }
}

}  // namespace
}  // namespace arcade::dice
