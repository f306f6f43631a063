#include <gmock/gmock.h>

#include "tests/parity/parity.hpp"

namespace arcade::test {
namespace {

/// The rolls are 9, 9, 8, 10 and 7.
std::vector<ParityCase> dice_cases() {
    const Step on_high{"h5\n", {"5", "high"}};
    const Step on_sevens{"s2.50\n", {"2.50", "s"}};
    return {{"TrophiesAndCashingOut",
             "dice",
             {{"--pool", "50"}},
             {on_high, on_high, on_high, on_high, on_sevens, {"c", {"0"}}},
             [](MemoryArchive& saved) {
                 EXPECT_TRUE(saved.games.at(0).summary.finished);
                 EXPECT_THAT(saved.recall("trophies"),
                             testing::UnorderedElementsAre(testing::Key("hot-hand"),
                                                           testing::Key("lucky-seven")));
             }},
            {"TheSetUpIsRememberedAndABetTooLargeIsRefused",
             "dice",
             {},
             {{"↑20\n", {"20"}}, {"l21\n", {"21"}}, {"20\n", {"20", "l"}}},
             [](MemoryArchive& saved) {
                 EXPECT_THAT(saved.games.at(0).record.moves, testing::ElementsAre("L2000"));
                 EXPECT_EQ(saved.recall("dice"), saved.games.at(0).record.options);
             }}};
}

INSTANTIATE_TEST_SUITE_P(Dice, Parity, testing::ValuesIn(dice_cases()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace arcade::test
