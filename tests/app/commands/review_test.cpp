#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/commands/connect_commands.hpp"
#include "tests/app/commands/run_command.hpp"

namespace arcade::app {
namespace {

using testing::HasSubstr;

CommandRun ask_for_reviews(const std::string& input, Fields options = {}) {
    options.try_emplace("--rows", "4");
    options.try_emplace("--columns", "5");
    return run_on(review_command(), input, options);
}

TEST(ReviewCommand, GivesEveryTurnAsJson) {
    const auto review =
        nlohmann::json::parse(ask_for_reviews("c c d d b e a\n", {{"--json", ""}}).out);
    EXPECT_EQ(review["moves"], "3344251");
    EXPECT_EQ(review["accuracy"].dump(), "[48,0]");
    EXPECT_EQ(review["turning_point"], 4);
    ASSERT_EQ(review["turns"].size(), 7U);

    const auto& mistake = review["turns"][3];
    EXPECT_EQ(mistake["column"], 4);
    EXPECT_EQ(mistake["score"], -7);
    EXPECT_EQ(mistake["best_score"], 1);
    EXPECT_EQ(mistake["verdict"], "mistake");
    EXPECT_EQ(mistake["reason"], "allowed-double-threat");
    EXPECT_EQ(mistake["lesson"], "double-threats");

    const auto& win = review["turns"][6];
    EXPECT_EQ(win["best"].dump(), "[1]");
    EXPECT_EQ(win["verdict"], "best");
    EXPECT_TRUE(win["reason"].is_null());
    EXPECT_EQ(win["text"], "This wins: a1 completes O's line a1-d1.");
}

TEST(ReviewCommand, CallsWhatItCannotJudgeUnknown) {
    const auto review = nlohmann::json::parse(
        ask_for_reviews("1,8,1,8\n", {{"--json", ""}, {"--columns", "8"}, {"--rows", "7"}}).out);
    EXPECT_EQ(review["accuracy"].dump(), "[null,null]");
    ASSERT_EQ(review["turns"].size(), 4U);
    for (const auto& turn : review["turns"]) {
        EXPECT_EQ(turn["verdict"], "unknown");
    }
}

TEST(ReviewCommand, TakesUnfinishedGamesAndGoesOnAfterABadLine) {
    const CommandRun reviews = ask_for_reviews("game\n-\n33442511\n3344\n");
    EXPECT_EQ(reviews.status, ExitStatus::failure);
    EXPECT_THAT(reviews.err, testing::StartsWith("arcade: line 3: Move 8"));
    EXPECT_THAT(reviews.out, testing::StartsWith("-\nThere is no accuracy: no choice mattered.\n"));
    EXPECT_THAT(
        reviews.out,
        HasSubstr("Move 4: Player X played d2, a mistake.\n  This allows a double threat."));
}

}  // namespace
}  // namespace arcade::app
