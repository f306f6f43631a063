#include "engine/progress/schedule.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/memory_archive.hpp"

namespace arcade {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class SpacedRepetition : public testing::Test {
protected:
    Schedule on_day(int day) { return {saved, "practice", Day{20'000 + day}}; }

    test::MemoryArchive saved;
};

TEST_F(SpacedRepetition, AMissReturnsAfterGrowingGapsUntilItIsKnown) {
    on_day(0).miss("item");
    std::vector<int> asked;
    for (int day = 0; day < 400; ++day) {
        Schedule schedule = on_day(day);
        for (const std::string& key : schedule.due()) {
            asked.push_back(day);
            schedule.recall(key);
        }
    }
    EXPECT_THAT(asked, ElementsAre(0, 1, 4, 12, 33, 93));
    EXPECT_TRUE(on_day(400).find("item").value().is_known());
}

TEST_F(SpacedRepetition, AnsweringEarlyGainsNothingAndAMissStartsAgain) {
    on_day(0).miss("item");
    for (int times = 0; times < 10; ++times) {
        on_day(0).recall("item");
    }
    EXPECT_EQ(on_day(0).find("item"), (Memory{1, Day{20'001}}));
    on_day(1).recall("item");
    on_day(2).miss("item");
    EXPECT_FALSE(on_day(2).find("item").value().is_learnt());
    EXPECT_THAT(on_day(2).due(), ElementsAre("item"));
}

TEST_F(SpacedRepetition, WhatIsRightAtFirstSightWaitsEightDays) {
    EXPECT_EQ(on_day(0).find("item"), std::nullopt);
    on_day(0).recall("item");
    EXPECT_THAT(on_day(7).due(), IsEmpty());
    EXPECT_THAT(on_day(8).due(), ElementsAre("item"));
}

TEST_F(SpacedRepetition, WhatIsLatestForItsGapComesFirst) {
    on_day(0).recall("a long gap");
    on_day(8).miss("missed");
    on_day(8).miss("a short gap");
    on_day(8).recall("a short gap");
    EXPECT_THAT(on_day(10).due(), ElementsAre("missed", "a short gap", "a long gap"));
}

TEST_F(SpacedRepetition, AWrongClockOrADamagedFieldLosesNoItem) {
    on_day(3'650).recall("from the future");
    EXPECT_THAT(on_day(0).due(), ElementsAre("from the future"));
    for (const char* const damaged : {"", "x", "-4 y", "1 -2147483648", "2 2147483647"}) {
        saved.preferences.begin()->second.begin()->second = damaged;
        EXPECT_THAT(on_day(0).due(), ElementsAre("from the future")) << damaged;
    }
}

TEST_F(SpacedRepetition, TwoCopiesOfTheArcadeKeepEachOthersAnswers) {
    Schedule first = on_day(0);
    EXPECT_THAT(first.due(), IsEmpty());
    on_day(0).miss("item");
    first.recall("item");
    EXPECT_EQ(on_day(0).find("item").value().streak, 1);
}

TEST_F(SpacedRepetition, AnItemStaysInThePreferenceWhereItWasSaved) {
    on_day(0).miss("a");
    EXPECT_EQ(saved.recall("practice.12"), (Fields{{"a", "0 20000"}}));
}

}  // namespace
}  // namespace arcade
