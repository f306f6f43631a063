#include <gmock/gmock.h>

#include "engine/blackjack/training/progress.hpp"
#include "tests/ui/lines/dialogues.hpp"
#include "ui/blackjack/lines/lines.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class PlainTrainer : public testing::Test {
protected:
    std::string converse(const std::function<void(const lines::Services&)>& dialogue,
                         const Answers& answers) {
        const auto with_services = [&](lines::Console& console) {
            SeedSequence seeds(Seed{34});
            dialogue({{archive, archive, seeds}, console});
        };
        return talk(with_services, answers, {.pictures = false, .may_quit = true}).text;
    }

    /// The first deal is a queen and a two against a four.
    std::string sit(const Answers& answers, std::optional<Money> pool = Money::dollars(1000)) {
        return converse(
            [&](const auto& services) {
                start_casino(services, blackjack::Rules{.decks = 1}, pool);
            },
            answers);
    }

    MemoryArchive archive;
};

TEST_F(PlainTrainer, TheHintNamesTheOtherAnswers) {
    const std::string text = sit({"?", "10", "?"});
    EXPECT_THAT(text, HasSubstr("0 to cash out. Or coach, hand, commands or quit.\n"));
    EXPECT_THAT(text, HasSubstr("D to double. Or coach, hand, commands or quit.\n"));
}

TEST_F(PlainTrainer, ChartPlayDrawsNoCommentAndIsNotAssisted) {
    EXPECT_THAT(sit({"10", "hand", "rules", "s"}), Not(HasSubstr("Coach:")));
    EXPECT_FALSE(archive.games.back().summary.assisted);
}

TEST_F(PlainTrainer, AnAnswerThatWasShownMakesTheSittingAssisted) {
    EXPECT_THAT(sit({"10", "coach", "s"}),
                HasSubstr("the chart says stand, though these exact cards favour hitting."));
    EXPECT_TRUE(archive.games.back().summary.assisted);
    EXPECT_THAT(sit({"10", "chart", "s"}),
                HasSubstr("Hard 12: against 2 to 3, hit; against 4 to 6, stand;"));
    EXPECT_TRUE(archive.games.back().summary.assisted);
}

TEST_F(PlainTrainer, TheCoachIsAlwaysOnOrSilentAsAsked) {
    EXPECT_THAT(sit({"coach silent", "10", "d"}), Not(HasSubstr("Coach:")));
    const std::string text = sit({"Coach always", "10", "s"});
    EXPECT_THAT(text, HasSubstr("Chance of busting"));
    EXPECT_THAT(text, HasSubstr("Coach: Right, though the exact cards favoured hitting.\n"));
    EXPECT_TRUE(archive.games.back().summary.assisted);
}

TEST_F(PlainTrainer, MistakesAreReviewed) {
    EXPECT_THAT(sit({"review", "10", "d", "review"}),
                testing::AllOf(
                    HasSubstr("There are no mistakes"),
                    HasSubstr("Mistake 1 of 1. Round 1: on hard 12 v 4 you chose to double.\n")));
}

TEST_F(PlainTrainer, ACounterIsHeldToTheRampAndAskedForTheCount) {
    // Whichever question comes, one of these answers it.
    Answers answers{"counting on", "bets 5,10"};
    for (int round = 0; round < 25; ++round) {
        answers.insert(answers.end(), {"7", "n", "s"});
    }
    const std::string text = sit(answers);
    EXPECT_THAT(text, HasSubstr("Coach: At a true count of 0, bet $5.\n"));
    EXPECT_THAT(text, HasSubstr("Running count? 7\nNo: the running count is "));
    EXPECT_EQ(blackjack::progress_in(archive).at(0).title, "Count at the table");
}

TEST_F(PlainTrainer, ACounterWhoComesInMidShoeIsGivenTheCount) {
    EXPECT_THAT(sit({"counting on"}), Not(HasSubstr("The running count is")));
    // The queen, the two and the four.
    EXPECT_THAT(sit({"counting off", "10", "counting on"}),
                HasSubstr("bet $10 up to +1, $20 at +2, $40 at +3, $80 at +4 and up.\n"
                          "The running count is +1.\n"));
    const auto resume = [this](const lines::Services& services) {
        play_in_lines(*Session<blackjack::CasinoGame>::resume(*archive.open(GameId{1})), services);
    };
    EXPECT_THAT(converse(resume, {}), HasSubstr("The running count is +1.\n"));
}

TEST_F(PlainTrainer, ARuleCanBeTypedAsItIsReadOut) {
    sit({"Least bet 25", "max bet 50", "100"}, {});
    EXPECT_EQ(archive.games.back().record.options.at("min-bet"), "$25");
    EXPECT_EQ(archive.games.back().record.options.at("max-bet"), "$50");
}

TEST_F(PlainTrainer, TheRulesCanBeChangedBeforeBuyingIn) {
    const std::string text =
        sit({"preset european", "decks 9", "Decks 2", "min-bet 25", "20", "100"}, {});
    EXPECT_THAT(text, HasSubstr("Decks takes a whole number from 1 to 8"));
    EXPECT_THAT(text, HasSubstr("A buy-in of $20 is less than the table's least bet, $25."));
    EXPECT_EQ(archive.games.back().record.options.at("decks"), "2");
    EXPECT_EQ(archive.games.back().record.options.at("hole-card"), "no");
}

TEST_F(PlainTrainer, TheRulesThatWereChosenAreThoseOfTheNextTable) {
    EXPECT_THAT(converse(blackjack::choose_rules, {"soft17 hit", "pays 6:5", "7", "done"}),
                HasSubstr("is not a rule"));
    const auto start = [](const auto& services) { blackjack::start_casino(services, {}, {}); };
    EXPECT_THAT(converse(start, {}), HasSubstr("6 decks, dealer hits soft 17, pays 6:5."));
}

TEST_F(PlainTrainer, ADrillReturnsToTheHandInPlay) {
    const std::string text = sit({"10", "drill pairs", "p", "quit", "progress"});
    EXPECT_THAT(text, HasSubstr("Hit, stand, double or split? p\n"));
    EXPECT_THAT(text, HasSubstr("quit\nBack at the table.\n"));
    EXPECT_THAT(text, testing::ContainsRegex("Chart drill: [01] of 1 right"));
}

TEST_F(PlainTrainer, TheCountingDrillsAreOnTheMenu) {
    const auto drills = [](const lines::Services& services) {
        blackjack::drills_dialogue(services, {});
    };
    EXPECT_THAT(converse(drills, {"countdown", "y", "9", "n"}),
                HasSubstr("No: the running count is "));
    EXPECT_THAT(converse(drills, {"true-count", "99", "done"}),
                HasSubstr("The discard tray holds about "));
    EXPECT_THAT(converse(drills, {"index", "done", "p"}),
                testing::ContainsRegex("True count .*True-count drill: 0 of 1 right"));
}

TEST_F(PlainTrainer, StatisticsAreTheScreensOwn) {
    archive.given_totals = {{.kind = "blackjack",
                             .category = {{"table", "casino"}},
                             .games = 1,
                             .sums = {{"judged/chart", 4}, {"right/chart", 3}}}};
    EXPECT_THAT(sit({"stats"}), HasSubstr("By chart: 3 of 4 (75%)\n"));
}

TEST(PlainPlan, FollowsItsCommandsAndLeadsToTheTable) {
    MemoryArchive archive;
    SeedSequence seeds(Seed{1});
    const auto dialogue = [&](lines::Console& console) {
        blackjack::plan_in_lines({{archive, archive, seeds}, console}, 1'000'000);
    };
    const std::string text =
        talk(dialogue, {"1D H17", "count zen", "risk 200", "bankroll 50", "", "bets 25,50",
                        "bankroll 9000", "figures", "page", "practise"})
            .text;
    for (const char* const said :
         {"A risk is a percentage", "Simulating: 50%.", "1D H17 DAS. Zen with 18 indices",
          "$50 is too small a bankroll.", "Likely bankrolls over 40 hours",
          "After 40 hours the median is $", ">= +6", "True count +1 and up: $50",
          "Insurance: take from", "$9,000"}) {
        EXPECT_THAT(text, HasSubstr(said));
    }
    EXPECT_EQ(to_string(blackjack::CoachSettings::recall(archive).ramp), "25,50");
    EXPECT_EQ(blackjack::CoachSettings::recall(archive).title(), "Zen");
}

}  // namespace
}  // namespace arcade::test
