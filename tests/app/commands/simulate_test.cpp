#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/commands/blackjack_commands.hpp"
#include "engine/core/text.hpp"
#include "tests/app/commands/run_command.hpp"
#include "tests/e2e/harness/folder.hpp"

namespace arcade::app {
namespace {

using testing::HasSubstr;

/// What it prints, or its complaint about the usage.
std::string simulated(const Command& command, const Fields& options) {
    try {
        return run_on(command, "", options).out;
    } catch (const UsageError& error) {
        return error.what();
    }
}

TEST(SimulateCommand, PrintsItsFiguresAsJson) {
    const std::string text = simulated(simulate_command(), {{"--rounds", "1e5"},
                                                            {"--bankroll", "$1,000"},
                                                            {"--rules", "1D 1:1"},
                                                            {"--seed", "1"},
                                                            {"--json", ""}});
    EXPECT_TRUE(text.starts_with(R"({"rounds": 100000, "mean": -0.)")) << text;
    const auto json = nlohmann::json::parse(text);
    EXPECT_NEAR(json.at("mean"), -0.22, 0.12);
    EXPECT_NEAR(json.at("deviation"), 11.3, 0.3);
    EXPECT_NEAR(json.at("standard_error"), 0.0357, 0.001);
    EXPECT_EQ(json.at("risk_of_ruin"), 1);
    EXPECT_EQ(json.at("risk_of_ruin_range"), nlohmann::json({1, 1}));
    EXPECT_EQ(json.at("score"), 0);
    EXPECT_TRUE(json.at("n0").is_null());
}

TEST(SimulateCommand, AFewRoundsDoNotMakeAFlatBettorSafe) {
    for (const char* const seed : {"1", "2", "3", "4"}) {
        const std::string text = simulated(
            simulate_command(),
            {{"--rounds", "10,000"}, {"--seed", seed}, {"--bankroll", "5000"}, {"--decks", "2"}});
        EXPECT_THAT(text, HasSubstr("too few rounds to tell"));
        EXPECT_THAT(text, HasSubstr(" to 100%)"));
    }
}

TEST(SimulateCommand, NamesWhatIsWrong) {
    for (const char* const rounds : {"0", "1,5", "1.000", "1e-1", "1e13", "nan", "1000000000001"}) {
        EXPECT_THAT(simulated(simulate_command(), {{"--rounds", rounds}}),
                    HasSubstr("--rounds takes"));
    }
    const std::vector<std::pair<Fields, std::string>> causes{
        {{{"--bets", "0,0"}}, "--bets: At least one bet"},
        {{{"--bets", "0:10,50:20"}}, "--bets: With this count"},
        {{{"--min-bet", "25"}}, "--bets: The least bet at this table is $25."},
        {{{"--bankroll", "-5"}}, "--bankroll: A bankroll must be more than $0."},
        {{{"--players", "8"}}, "--players"},
        {{{"--play", "ko"}, {"--count", "zen"}}, "different counts"}};
    for (const auto& [options, cause] : causes) {
        EXPECT_THAT(simulated(simulate_command(), options), HasSubstr(cause));
    }
}

TEST(PlanCommand, NamesWhatIsWrongBeforeItDoesAnyWork) {
    EXPECT_THAT(simulated(plan_command(), {}), HasSubstr("--bankroll"));
    const std::vector<std::pair<Fields, std::string>> causes{
        {{{"--spread", "0"}}, "--spread: A spread is"},
        {{{"--risk", "0.05"}}, "--risk: A risk is a percentage: write 5% or 0.05%."},
        {{{"--min-bet", "50"}, {"--max-bet", "25"}}, "is above the most"},
        {{{"--min-bet", "5000"}}, "The bankroll is less"},
        {{{"--bets", "10"}, {"--spread", "8"}}, "--spread"}};
    for (const auto& [options, cause] : causes) {
        EXPECT_THAT(simulated(plan_command(), overlaid(options, {{"--bankroll", "1000"}})),
                    HasSubstr(cause));
    }
}

TEST(SlowPlanCommand, ItsBetsAreWhatSimulateTakesAndItsPageIsOnePage) {
    const test::Folder folder;
    const Fields table{{"--rules", "2D H17 DAS"}, {"--min-bet", "25"},
                       {"--bankroll", "30000"},   {"--players", "2"},
                       {"--seed", "5"},           {"--data-dir", folder.path()}};
    const Fields terms = overlaid(table, {{"--count", "zen"}, {"--sit-out-below", "-1"}});
    const auto plan =
        nlohmann::json::parse(simulated(plan_command(), overlaid(terms, {{"--json", ""}})));
    EXPECT_EQ(plan.at("verdict"), "tolerable");
    EXPECT_THAT(plan.at("bets").get<std::string>(), testing::StartsWith("-2:0,-1:"));
    EXPECT_LE(plan.at("risk_of_ruin_range")[1], 0.05);
    const auto again = nlohmann::json::parse(
        simulated(simulate_command(), overlaid(table, {{"--play", "zen"},
                                                       {"--bets", plan.at("bets")},
                                                       {"--rounds", plan.at("rounds").dump()},
                                                       {"--json", ""}})));
    for (const char* const field : {"mean", "deviation", "score", "n0", "risk_of_ruin_range"}) {
        EXPECT_EQ(again.at(field), plan.at(field)) << field;
    }

    const std::string page = simulated(plan_command(), overlaid(terms, {{"--page", ""}}));
    EXPECT_THAT(page, testing::AllOf(HasSubstr("True count up to -2: watch"), HasSubstr("\nPair "),
                                     HasSubstr(" and up: $"), HasSubstr("Insurance: take from")));
    EXPECT_LE(split_lines(page).size(), 66U);
    for (const std::string_view line : split_lines(page)) {
        EXPECT_LE(line.size(), 80U) << line;
    }
}

}  // namespace
}  // namespace arcade::app
