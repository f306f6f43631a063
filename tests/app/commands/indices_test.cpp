#include <cstdlib>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "engine/core/text.hpp"
#include "tests/app/commands/run_command.hpp"
#include "tests/e2e/harness/folder.hpp"

namespace arcade::app {
namespace {

std::string refusal_of_rules(const Fields& options) {
    try {
        std::ignore = rules_from(Arguments(options));
    } catch (const UsageError& error) {
        return error.what();
    }
    return {};
}

TEST(RulesOptions, WordsOptionsAndAPresetCombine) {
    const std::string words = std::string("2D") + Arguments::list_separator + "NS";
    EXPECT_EQ(rules_from(Arguments({{"--preset", "strip"},
                                    {"--rules", "h17"},
                                    {"RULES...", words},
                                    {"--pays", "6/5"},
                                    {"--penetration", "0.6"}})),
              (blackjack::Rules{.decks = 2,
                                .hit_soft_17 = true,
                                .pays = blackjack::six_to_five,
                                .resplit_aces = true,
                                .penetration = 60}));
    EXPECT_EQ(refusal_of_rules({{"--rules", "6D LS"}, {"--no-surrender", "true"}}),
              R"("LS" and "--no-surrender" clash. Leave one out.)");
    EXPECT_THAT(refusal_of_rules({{"--rules", ""}}), testing::HasSubstr("No rule was given"));
}

TEST(IndicesCommand, PrintsTheMostValuableFirstAndRemembersThem) {
    const test::Folder folder;
    const auto run = [&](const Command& command, Fields options) {
        options.insert({{"--rules", "6D H17 LS"}, {"--data-dir", folder.path()}});
        return run_on(command, "", options, true);
    };
    const CommandRun first = run(indices_command(), {{"--json", "true"}});
    EXPECT_THAT(first.err, testing::HasSubstr("Working out the indices"));
    const nlohmann::json all = nlohmann::json::parse(first.out)["indices"];
    ASSERT_GT(all.size(), 100);
    EXPECT_EQ(all[0]["hand"], "insurance");
    EXPECT_EQ(all[0]["up"], "A");
    EXPECT_EQ(all[0]["index"], 3);
    EXPECT_EQ(all[0]["play"], "take");
    EXPECT_EQ(all[0]["below"], "decline");
    for (const nlohmann::json& index : all) {
        EXPECT_LE(std::abs(index["index"].get<int>()), 10);
        EXPECT_NE(index["play"], index["below"]);
    }

    const CommandRun again = run(indices_command(), {{"--json", "true"}});
    EXPECT_EQ(again.out, first.out);
    EXPECT_EQ(again.err, "");
    EXPECT_EQ(split(run(indices_command(), {{"--csv", "true"}, {"--top", "5"}}).out, "\n").size(),
              6);
    const std::string chart = run(chart_command(), {{"--top", "all"}}).out;
    EXPECT_THAT(chart, testing::ContainsRegex("\n15 .* H\\+2R +H\\+0R"));
    EXPECT_THAT(chart, testing::HasSubstr("Hard 15 v 10: without surrender, stand from +4 up."));
    EXPECT_THAT(chart, testing::HasSubstr("Hard 16 v 8: without surrender, stand from"));
}

}  // namespace
}  // namespace arcade::app
