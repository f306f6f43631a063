#include <gmock/gmock.h>

#include "engine/blackjack/last_set_up.hpp"
#include "engine/blackjack/review/coach_settings.hpp"
#include "engine/blackjack/training/progress.hpp"
#include "tests/parity/parity.hpp"

namespace arcade::test {
namespace {

/// The first round, 13 against a queen, in which those steps come before standing.
ParityCase casino_round(std::string name, std::vector<Step> steps, bool assisted) {
    steps.insert(steps.begin(), {"10\n", {"10"}});
    steps.push_back({"s", {"stand"}});
    return {std::move(name),
            "blackjack",
            {{"--pool", "500"}},
            std::move(steps),
            [assisted](MemoryArchive& saved) {
                EXPECT_EQ(saved.games.at(0).record.moves.size(), 2U);
                EXPECT_EQ(saved.games.at(0).summary.assisted, assisted);
            }};
}

std::function<void(MemoryArchive&)> has_progress(std::string title, std::string summary) {
    return [title = std::move(title), summary = std::move(summary)](MemoryArchive& saved) {
        const blackjack::Progress progress = blackjack::progress_in(saved).at(0);
        EXPECT_EQ(progress.title, title);
        EXPECT_THAT(progress.summary, testing::HasSubstr(summary));
    };
}

std::vector<ParityCase> table_cases() {
    return {casino_round("ARefusedSplit", {{"p", {"split"}}}, false),
            casino_round("TheCoachShown", {{"\t", {"coach always"}}}, true),
            casino_round("TheCoachShownAndHidden",
                         {{"\t", {"coach always"}}, {"\t", {"coach errors"}}}, true),
            casino_round("TheChart", {{"\033[Strategy chart]\033", {"chart"}}}, true),
            {"AnErrorByAnotherCount",
             "blackjack",
             {{"--pool", "500"}, {"--method", "zen"}},
             {{"10\n", {"10"}}, {"s", {"s"}}},
             [](MemoryArchive& saved) {
                 EXPECT_THAT(saved.games.at(0).record.moves.at(1),
                             testing::HasSubstr("~other-count,wrong,H,"));
             }},
            {"ACountIsAskedFor",
             "blackjack",
             {{"--pool", "500"}, {"--counting", "on"}},
             {{"10\n", {"10"}}, {"s", {"s"}}, {"-1\n", {"-1"}}, {"c", {"0"}}},
             has_progress("Count at the table", "1 of 1 right")},
            {"TheHouseTable",
             "blackjack",
             {{"--table", "house"}},
             {{"y", {"y"}},
              {"s", {"stand"}},
              {"n", {"n"}},
              {"y", {"yes"}},
              {"n", {"s"}},
              {"s", {"no"}},
              {"n", {"n"}}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(saved.games.at(0).summary.results, (Results{.losses = 2}));
                 EXPECT_TRUE(saved.games.at(0).summary.finished);
             }},
            {"TheCasinoSetUp",
             "casino",
             {},
             {{"↓\n↑↑↑←", {"decks 5"}}, {"↑↑↑200\n", {"200"}}, {"10\n", {"10"}}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(blackjack::last_set_up(saved).casino,
                           (blackjack::CasinoOptions{Money::dollars(200), {.decks = 5}}));
                 EXPECT_EQ(saved.games.at(0).record.options.at("decks"), "5");
             }}};
}

std::vector<ParityCase> practice_cases() {
    return {{"TheChartDrill",
             "blackjack",
             {{"--drill", "all"}},
             {{"p", {"p"}}, {"d", {"double"}}, {"n", {}}, {"s", {"s"}}},
             has_progress("Chart drill", "1 of 2 right")},
            {"TheTrueCountDrill",
             "blackjack",
             {{"--drill", "true-count"}},
             {{"99\n", {"99"}}},
             has_progress("True-count drill", "0 of 1 right")},
            {"TypedRules",
             "rules",
             {},
             {{"↓2d h17 ls", {"2d h17 ls"}}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(blackjack::last_set_up(saved).casino.rules,
                           (blackjack::Rules{.decks = 2, .hit_soft_17 = true, .surrender = true}));
             }},
            {"TheCasinoRules",
             "rules",
             {},
             {{"↓↓→", {"preset strip"}}, {"↓↓→", {"soft17 hit"}}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(blackjack::last_set_up(saved).casino.rules,
                           (blackjack::Rules{
                               .hit_soft_17 = true, .resplit_aces = true, .surrender = true}));
             }}};
}

std::vector<ParityCase> plan_cases() {
    return {{"APlanTakenToTheTable",
             "plan",
             {},
             {{"↓↓↓↓25", {"min-bet 25"}},
              {"↓↓↓↓40000", {"bankroll 40000"}},
              {"↓←", {"spread 10"}},
              {"\n", {"practise"}},
              {"25\n", {"25"}}},
             [](MemoryArchive& saved) {
                 const auto coach = blackjack::CoachSettings::recall(saved);
                 EXPECT_EQ(coach.title(), "Hi-Lo");
                 EXPECT_EQ(coach.ramp.most(), coach.ramp.least() * 10);
                 EXPECT_EQ(saved.games.at(0).record.moves.size(), 1U);
             }}};
}

INSTANTIATE_TEST_SUITE_P(SlowBlackjackPlan, Parity, testing::ValuesIn(plan_cases()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(BlackjackTables, Parity, testing::ValuesIn(table_cases()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(BlackjackPractice, Parity, testing::ValuesIn(practice_cases()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace arcade::test
