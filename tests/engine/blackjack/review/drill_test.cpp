#include "engine/blackjack/training/drill.hpp"

#include <set>

#include <gtest/gtest.h>

#include "tests/engine/blackjack/coach/decisions.hpp"

namespace arcade::blackjack {
namespace {

constexpr Rules one_deck{.decks = 1};
constexpr Situation sixteen{Situation::Shape::hard, 16, 7};

Drill drill_of(const std::vector<Habit>& habits, const Fields& progress = {}) {
    static const Chart chart = Chart::compute(one_deck).value();
    return {chart, habits, progress, Seed{5}};
}

std::vector<Habit> erred(const Situation& situation, int times) {
    return {{situation, Action::stand, Action::hit, {times}}};
}

/// Answers rightly until nothing is owed, and counts the hands that were.
int work_off(Drill& drill) {
    int owed = 0;
    for (int hand = 0; hand < 100 && drill.weak_spots() > 0; ++hand, drill.deal()) {
        owed += drill.question().owed ? 1 : 0;
        EXPECT_TRUE(drill.answer(drill.values().best()));
    }
    return owed;
}

TEST(Drill, ANewPlayerGetsVariedHandsOnWhichTheCoachAgrees) {
    Drill drill = drill_of({});
    std::set<Situation> asked;
    Situation last;
    for (int hand = 0; hand < 300; ++hand, drill.deal()) {
        const auto& [situation, held, up, owed] = drill.question();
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

TEST(Drill, AMistakeComesBackUntilItIsPutRight) {
    Drill twice = drill_of(erred(sixteen, 2));
    EXPECT_EQ(work_off(twice), 2);
    Drill often = drill_of(erred(sixteen, 50));
    EXPECT_EQ(work_off(often), 4);
}

TEST(Drill, OnlyNewMistakesReopenASettledHand) {
    Drill drill = drill_of(erred(sixteen, 50));
    work_off(drill);
    EXPECT_EQ(drill_of(erred(sixteen, 50), drill.progress()).weak_spots(), 0);
    Drill later = drill_of(erred(sixteen, 51), drill.progress());
    EXPECT_EQ(work_off(later), 1);
}

TEST(Drill, AMissIsOwedInTheNextDrill) {
    Drill drill = drill_of({});
    EXPECT_FALSE(drill.answer(drill.values().best() == Action::hit ? Action::stand : Action::hit));
    Drill next = drill_of({}, drill.progress());
    EXPECT_EQ(work_off(next), 2);
    EXPECT_EQ(drill_of({}, next.progress()).weak_spots(), 0);
}

TEST(Drill, NeverDealsAHabitThatTheChartDenies) {
    EXPECT_EQ(drill_of(erred({Situation::Shape::hard, 12, 4}, 3)).weak_spots(), 0);
}

TEST(Drill, CanBeNarrowedToOneKindOfHand) {
    using enum Situation::Shape;
    for (const Situation::Shape shape : {hard, soft, pair}) {
        Drill drill(drill_of({}).chart(), erred(sixteen, 2), {}, Seed{5}, shape);
        for (int hand = 0; hand < 30; ++hand, drill.deal()) {
            ASSERT_EQ(drill.question().situation.shape, shape);
        }
    }
}

TEST(Drill, PassesOverWhatItCannotUse) {
    const Fields damaged{{"hard 16 v 7", "lots"}, {"hard 12 v 2", "-2147483648"}, {"", "3"}};
    EXPECT_EQ(drill_of(erred({Situation::Shape::hard, 21, 5}, 3), damaged).weak_spots(), 0);
}

}  // namespace
}  // namespace arcade::blackjack
