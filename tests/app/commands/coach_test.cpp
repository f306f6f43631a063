#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"

namespace arcade::app {
namespace {

/// What it prints, or its complaint about the usage.
std::string coach_says(const Command& command, const Fields& options) {
    std::istringstream in;
    std::ostringstream out;
    try {
        EXPECT_EQ(command.run(Arguments(options), {in, out, out}), ExitStatus::success);
    } catch (const UsageError& error) {
        EXPECT_EQ(out.str(), "");
        return error.what();
    }
    return out.str();
}

std::string advised(const std::string& hand, const std::string& up, Fields more = {}) {
    more.insert({{"--hand", hand}, {"--up", up}});
    return coach_says(advise_command(), more);
}

/// A deck without its tens and pictures.
constexpr auto all_but_tens =
    "A A A A 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8 8 8 9 9 9 9";

TEST(AdviseCommand, PrintsEachActionAndTheChances) {
    EXPECT_EQ(advised("4,4", "A", {{"--decks", "1"}, {"--soft17", "hit"}, {"--hands", "2"}}),
              "stand     -0.580201\n"
              "hit       -0.265336  best\n"
              "double    -0.808571\n"
              "split     -0.581640\n"
              "\n"
              "The next card busts you 0.0% of the time.\n"
              "The dealer busts 21.0% of the time.\n"
              "Insurance loses 2.0% of what it costs.\n"
              "The plays assume that the dealer has peeked and has no blackjack.\n");
}

TEST(AdviseCommand, JsonHasTheLegalActionsWithFullPrecision) {
    const auto json = nlohmann::json::parse(advised("8,8", "a",
                                                    {{"--decks", "1"},
                                                     {"--soft17", "hit"},
                                                     {"--hands", "2"},
                                                     {"--seen", "A,5,6,7,7,8,t,10,J,k"},
                                                     {"--surrender", ""},
                                                     {"--json", ""}}));
    EXPECT_NEAR(json.at("stand"), -0.573522221, 1e-9);
    EXPECT_NEAR(json.at("hit"), -0.470080171, 1e-9);
    EXPECT_NEAR(json.at("double"), -0.940160341, 1e-9);
    EXPECT_NEAR(json.at("split"), -0.490009349, 1e-9);
    EXPECT_EQ(json.at("surrender"), -0.5);
    EXPECT_EQ(json.at("best"), "hit");
}

TEST(AdviseCommand, A21CanOnlyStandAndIsNoBlackjackAfterASplit) {
    const auto natural = nlohmann::json::parse(advised("A,K", "5", {{"--json", ""}}));
    EXPECT_EQ(natural.at("stand"), 1.5);
    EXPECT_FALSE(natural.contains("hit"));
    EXPECT_TRUE(advised("A,K", "5", {{"--split-into", "2"}}).starts_with("stand     +0.89"));
}

TEST(AdviseCommand, NamesWhatIsWrong) {
    EXPECT_EQ(coach_says(advise_command(), {{"--up", "5"}}), "--hand is required.");
    EXPECT_EQ(advised("8", "5"), "--hand takes two cards or more, as in --hand 8,8.");
    EXPECT_EQ(advised("K,Q,2", "5"),
              "--hand is bust, so there is nothing to decide. Give 21 or less.");
    EXPECT_TRUE(advised("8,8", "X").starts_with("--up: "));
    EXPECT_TRUE(advised("8,8", "5", {{"--seen", "11"}}).starts_with("--seen: "));
    EXPECT_EQ(advised("8,8", "8", {{"--seen", "8,8"}, {"--decks", "1"}}),
              "5 eights were given, but a shoe of 1 deck holds only 4. "
              "Check the cards and --decks.");
    EXPECT_EQ(advised("T,T", "A", {{"--seen", all_but_tens + 2}, {"--decks", "1"}}),
              "--seen: Every card left gives the dealer blackjack, so the hand is never played.");
}

TEST(AdviseCommand, WithNoHoleCardAssumesNothing) {
    const auto json =
        nlohmann::json::parse(advised("A,K", "A", {{"--no-hole-card", ""}, {"--json", ""}}));
    EXPECT_NEAR(json.at("stand"), 1.5 * (1 - 95.0 / 309), 1e-12);
    EXPECT_EQ(json.at("assumes_no_blackjack"), false);
}

TEST(AdviseCommand, AnswersEachLineAndGoesOnAfterABadOne) {
    std::istringstream in("# mine\n8,8 v T\r\n,,\n11,7 v 2\nace seven against 3\n");
    std::ostringstream out;
    std::ostringstream err;
    EXPECT_EQ(advise_command().run(Arguments(), {in, out, err}), ExitStatus::failure);
    EXPECT_EQ(out.str(),
              "8,8 v 10: split -0.474894 if the dealer has no blackjack\n"
              "A,7 v 3: double +0.179330\n");
    EXPECT_EQ(err.str(), "arcade: line 4: \"11\" is not a card: write an ace as A.\n");
}

TEST(AdviseCommand, SkipsWhatAnExportAddsButNotASpreadsheetsError) {
    std::istringstream in("```csv\nsep=;\nHand\n#REF!\nA,7 v 3\n8,8 v #N/A\n```\n");
    std::ostringstream out;
    std::ostringstream err;
    EXPECT_EQ(advise_command().run(Arguments(), {in, out, err}), ExitStatus::failure);
    EXPECT_EQ(out.str(), "A,7 v 3: double +0.179330\n");
    EXPECT_EQ(err.str(),
              "arcade: line 4: \"#REF!\" is a spreadsheet's error, not a card.\n"
              "arcade: line 6: \"#N/A\" is a spreadsheet's error, not a card.\n");
}

TEST(ChartCommand, GivesEachHandsPlaysFromTwoToTheAce) {
    const auto rows =
        nlohmann::json::parse(coach_says(chart_command(), {{"--json", ""}})).at("rows");
    ASSERT_EQ(rows.size(), 17 + 8 + 10);
    EXPECT_EQ(rows[22].at("hand"), "soft 18");
    EXPECT_EQ(rows[22].at("plays"), nlohmann::json({"stand", "double", "double", "double", "double",
                                                    "stand", "stand", "hit", "hit", "hit"}));
    EXPECT_EQ(rows[22].at("otherwise")[1], "stand");
    EXPECT_EQ(rows.back().at("hand"), "A,A");
    EXPECT_TRUE(
        coach_says(chart_command(), {{"--csv", ""}, {"--preset", "european"}})
            .ends_with("\"A,A\",split,split,split,split,split,split,split,split,split,hit\n"));
}

TEST(RulesOptions, OverrideAPreset) {
    EXPECT_EQ(
        rules_from(Arguments({{"--preset", "strip"}, {"--no-surrender", ""}, {"--decks", "4"}})),
        (blackjack::Rules{.decks = 4, .resplit_aces = true}));
    EXPECT_THROW((void)rules_from(Arguments(Fields{{"--surrender", ""}, {"--no-surrender", ""}})),
                 UsageError);
}

TEST(EdgeCommand, JsonHasTheCount) {
    const auto json = nlohmann::json::parse(
        coach_says(edge_command(), {{"--decks", "1"}, {"--seen", all_but_tens}, {"--json", ""}}));
    EXPECT_EQ(json.at("cards_left"), 16);
    EXPECT_EQ(json.at("running_count"), 16);
    EXPECT_EQ(json.at("true_count"), 52);
}

TEST(EdgeCommand, PrintsTheExpectation) {
    EXPECT_EQ(coach_says(edge_command(), {}),
              "6 decks, dealer stands on soft 17, pays 3:2.\n"
              "Expectation -0.004029: the house has an edge of 0.403%.\n");
    const auto json = nlohmann::json::parse(
        coach_says(edge_command(), {{"--decks", "1"}, {"--threads", "2"}, {"--json", ""}}));
    EXPECT_NEAR(json.at("expectation"), 0.001830733, 1e-9);
}

TEST(EdgeCommand, CountsTheCardsSeen) {
    EXPECT_EQ(coach_says(edge_command(), {{"--decks", "1"}, {"--seen", all_but_tens}}),
              "1 deck, dealer stands on soft 17, pays 3:2.\n"
              "16 cards left. Hi-Lo count +16, true count +52.0.\n"
              "Expectation +0.000000: neither side has an edge.\n");
    const std::string nearly_all = std::string(all_but_tens) + " T T T T T T T T T T T T T";
    EXPECT_EQ(coach_says(edge_command(), {{"--decks", "1"}, {"--seen", nearly_all}}),
              "--seen leaves 3 cards in the shoe, and a deal takes 4.");
}

TEST(RulesOptions, SetEveryRule) {
    EXPECT_EQ(rules_from(Arguments()), blackjack::Rules{});
    const Arguments all({{"--decks", "2"},
                         {"--soft17", "hit"},
                         {"--pays", "6:5"},
                         {"--hands", "3"},
                         {"--resplit-aces", ""},
                         {"--no-double-after-split", ""},
                         {"--surrender", ""}});
    EXPECT_EQ(rules_from(all),
              (blackjack::Rules{2, true, blackjack::six_to_five, 3, true, false, true}));
    EXPECT_THROW((void)rules_from(Arguments(Fields{{"--decks", "9"}})), UsageError);
    EXPECT_THROW((void)rules_from(Arguments(Fields{{"--hands", "1"}})), UsageError);
}

}  // namespace
}  // namespace arcade::app
