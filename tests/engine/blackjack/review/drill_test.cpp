#include "engine/blackjack/training/drill.hpp"

#include <set>

#include <gtest/gtest.h>

#include "tests/engine/blackjack/coach/decisions.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::blackjack {
namespace {

constexpr Rules one_deck{.decks = 1};
constexpr Situation sixteen{Situation::Shape::hard, 16, 7};

class ChartDrill : public testing::Test {
protected:
    Drill drill_of(const std::vector<Habit>& habits, int day = 0,
                   std::optional<Situation::Shape> only = {}) {
        static const Chart chart = Chart::compute(one_deck).value();
        return {chart, habits, saved, Day{20'000 + day}, Seed{5}, only};
    }

    arcade::test::MemoryArchive saved;
};

std::vector<Habit> erred(const Situation& situation, int times) {
    return {{situation, Action::stand, Action::hit, {times}}};
}

/// Answers rightly until nothing is due, and counts the hands that were.
int work_off(Drill drill) {
    int due = 0;
    for (int hand = 0; hand < 100 && drill.weak_spots() > 0; ++hand, drill.deal()) {
        due += drill.question().due ? 1 : 0;
        EXPECT_TRUE(drill.answer(drill.values().best()));
    }
    return due;
}

TEST_F(ChartDrill, ANewPlayerGetsVariedHandsOnWhichTheCoachAgrees) {
    Drill drill = drill_of({});
    std::set<Situation> asked;
    Situation last;
    for (int hand = 0; hand < 300; ++hand, drill.deal()) {
        const auto& [situation, held, up, due] = drill.question();
        ASSERT_EQ(situation_of(one_deck, Turn::of(held), value_of(up)), situation);
        ASSERT_NE(std::exchange(last, situation), situation);
        ASSERT_TRUE(held[0] != held[1] && held[0] != up && held[1] != up);
        const auto unseen = Composition::of_decks(1) - Composition(held.cards());
        ASSERT_EQ(advise({one_deck, held, up, unseen.without(value_of(up))})->best(),
                  drill.values().best());
        asked.insert(situation);
    }
    EXPECT_GT(asked.size(), 80);
    EXPECT_FALSE(asked.contains({Situation::Shape::hard, 5, 10}));
    EXPECT_FALSE(asked.contains({Situation::Shape::pair, 10, 9}));
}

TEST_F(ChartDrill, AMistakeComesBackAfterGrowingGaps) {
    std::vector<int> days;
    for (int day = 0; day < 15; ++day) {
        days.insert(days.end(), work_off(drill_of(erred(sixteen, 50), day)), day);
    }
    EXPECT_EQ(days, (std::vector{0, 1, 4, 12}));
}

TEST_F(ChartDrill, OnlyNewMistakesReopenASettledHand) {
    work_off(drill_of(erred(sixteen, 50)));
    EXPECT_EQ(drill_of(erred(sixteen, 50)).weak_spots(), 0);
    EXPECT_EQ(work_off(drill_of(erred(sixteen, 51))), 1);
}

TEST_F(ChartDrill, AMissIsDueInTheNextDrill) {
    Drill drill = drill_of({});
    EXPECT_FALSE(drill.answer(drill.values().best() == Action::hit ? Action::stand : Action::hit));
    EXPECT_EQ(work_off(drill_of({})), 1);
    EXPECT_EQ(drill_of({}).weak_spots(), 0);
}

TEST_F(ChartDrill, TakesUpWhatRelease2LeftOwing) {
    saved.remember("blackjack-drill", {{"soft 18 v 9", "2"}, {"hard 16 v 7", "-3"}});
    EXPECT_EQ(work_off(drill_of(erred(sixteen, 3))), 1);
    EXPECT_EQ(work_off(drill_of(erred(sixteen, 3), 1)), 1);
    EXPECT_EQ(work_off(drill_of(erred(sixteen, 3), 2)), 0);
}

TEST_F(ChartDrill, NeverDealsAHabitThatTheChartDenies) {
    EXPECT_EQ(drill_of(erred({Situation::Shape::hard, 12, 4}, 3)).weak_spots(), 0);
}

TEST_F(ChartDrill, CanBeNarrowedToOneKindOfHand) {
    using enum Situation::Shape;
    for (const Situation::Shape shape : {hard, soft, pair}) {
        Drill drill = drill_of(erred(sixteen, 2), 0, shape);
        for (int hand = 0; hand < 30; ++hand, drill.deal()) {
            ASSERT_EQ(drill.question().situation.shape, shape);
        }
    }
}

TEST_F(ChartDrill, PassesOverWhatItCannotUse) {
    saved.remember("blackjack-drill",
                   {{"hard 16 v 7", "lots"}, {"hard 12 v 2", "-2147483648"}, {"", "3"}});
    EXPECT_EQ(drill_of(erred({Situation::Shape::hard, 21, 5}, 3)).weak_spots(), 0);
}

}  // namespace
}  // namespace arcade::blackjack
