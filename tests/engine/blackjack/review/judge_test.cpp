#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/blackjack/review/comments.hpp"
#include "engine/core/session.hpp"
#include "tests/engine/blackjack/stacked.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::blackjack::test {
namespace {

using testing::MatchesRegex;
using testing::StartsWith;

constexpr Rules single_deck{.decks = 1};

/// It works out each count's indices once.
Judge judge_for(const Rules& rules) {
    return Judge(Chart::compute(rules).value(), [rules, known = std::map<std::string, Indices>()](
                                                    const CountingSystem& system) mutable {
        if (!known.contains(system.name())) {
            known.emplace(system.name(), Indices::compute(rules, system, {}, 2).value());
        }
        return known.at(system.name());
    });
}

const Judge& single_deck_judge() {
    static const Judge judge = judge_for(single_deck);
    return judge;
}

CasinoMove graded(const CasinoGame& game, std::string_view word,
                  const CoachSettings& settings = {}) {
    return single_deck_judge().graded(game, *parse_casino_move(word), settings);
}

Report report_after(CasinoGame game, std::string_view word, Method method) {
    EXPECT_TRUE(game.play(graded(game, word, {.method = method})));
    return read_report(game.summary().sums);
}

TEST(Judging, TheChartsPlayIsNoHabitWhenTheExactCardsFavourAnother) {
    const CasinoGame game = casino("Q 4 2 9", "B1000", single_deck);
    const CasinoMove stand = graded(game, "S");
    EXPECT_EQ(comment(stand, default_bet, CoachSettings::Mode::errors), "");
    EXPECT_EQ(comment(stand, default_bet, CoachSettings::Mode::always),
              "Right, though the exact cards favoured hitting.");
    const Report report = report_after(game, "S", Method::chart);
    EXPECT_EQ(report.score(Method::chart), (Score{1, 1}));
    EXPECT_EQ(report.best_plays(), 0);
    EXPECT_TRUE(habits_to_unlearn(report).empty());
    EXPECT_TRUE(criticism(graded(game, "H"), default_bet).starts_with("The chart says stand: "));
}

TEST(Judging, PerfectPlayCallsThatAnErrorButStillNoHabit) {
    const Report report =
        report_after(casino("Q 4 2 9", "B1000", single_deck), "S", Method::perfect);
    EXPECT_EQ(report.score(Method::perfect), (Score{1, 0}));
    EXPECT_TRUE(habits_to_unlearn(report).empty());
}

TEST(Judging, HiLoDepartsFromTheChartByTheCount) {
    const CoachSettings hi_lo{.method = Method::hi_lo};
    const CasinoGame rich = casino("2 3 4 5 6 4 10 K 6 9", "B1000 S B1000", single_deck);
    EXPECT_EQ(criticism(graded(rich, "S", hi_lo), default_bet), "");
    EXPECT_THAT(criticism(graded(rich, "H", hi_lo), default_bet),
                MatchesRegex(
                    R"(At a true count of \+6, stand: hitting costs \$0\.[23][0-9] on average\.)"));
    EXPECT_TRUE(habits_to_unlearn(report_after(rich, "H", Method::hi_lo)).empty());
    const CasinoGame under_an_ace = casino("2 3 4 5 6 4 9 A 8 9", "B1000 S B1000", single_deck);
    EXPECT_THAT(criticism(graded(under_an_ace, "N", hi_lo), default_bet),
                StartsWith("At a true count of +6, insure: declining costs $0."));
    EXPECT_EQ(criticism(graded(under_an_ace, "Y"), default_bet), "The chart never insures.");
}

TEST(Judging, APlayFromBeyondTheListIsNoErrorAndNorIsTheLists) {
    const CoachSettings none{.method = Method::hi_lo, .top = 0};
    const CasinoGame rich = casino("2 3 4 5 6 4 10 K 6 9", "B1000 S B1000", single_deck);
    const CasinoGame under_an_ace = casino("2 3 4 5 6 4 9 A 8 9", "B1000 S B1000", single_deck);
    EXPECT_EQ(single_deck_judge().decision(rich, none), CasinoMove::act(Action::hit));
    for (const auto& [game, word] :
         {std::pair(rich, "S"), {rich, "H"}, {under_an_ace, "Y"}, {under_an_ace, "N"}}) {
        EXPECT_EQ(graded(game, word, none).grade->verdict, Grade::Verdict::right) << word;
    }
    EXPECT_THAT(criticism(graded(rich, "D", none), default_bet),
                StartsWith("At a true count of +6, hit: doubling costs $"));
}

TEST(Judging, ByACountNoPlayIsWrongThatTheseCardsFavourOverTheOneAdvised) {
    const Rules rules{.decks = 2, .hit_soft_17 = true, .surrender = true};
    const Judge judge = judge_for(rules);
    CoachSettings settings;
    ASSERT_TRUE(settings.set("method", "zen"));
    CasinoGame game({largest_amount, rules}, Seed{9});
    int errors = 0;
    while (game.ledger().rounds() < 150) {
        if (game.phase() != CasinoGame::Phase::playing) {
            play(game, game.in_round() ? "N" : "B1000");
            continue;
        }
        const CasinoMove wanted = judge.decision(game, settings);
        const ActionValues values = assess(game).advice.value().values;
        for (const Action action : legal_actions(game)) {
            const Grade grade = judge.graded(game, CasinoMove::act(action), settings).grade.value();
            if (grade.verdict != Grade::Verdict::right) {
                ++errors;
                ASSERT_EQ(grade.play, wanted.action);
                ASSERT_LT(values[action], values[wanted.action]);
                ASSERT_GT(grade.amount, 0);
            }
        }
        ASSERT_TRUE(game.play(judge.graded(game, wanted, settings)));
    }
    EXPECT_GT(errors, 300);
    const Score score = game.ledger().score(Method::other_count);
    EXPECT_GT(score.judged, 100);
    EXPECT_EQ(score.right, score.judged);
}

TEST(Judging, TheBestPlayDoesNotWaitForIndices) {
    const Judge without_any(Chart::compute(single_deck).value());
    const CasinoGame game = casino("K 6 Q 9", "B1000", single_deck);
    EXPECT_EQ(without_any.graded(game, CasinoMove::act(Action::stand), {.method = Method::hi_lo})
                  .grade->verdict,
              Grade::Verdict::right);
}

TEST(Judging, AnUnbalancedCountIsNotDivided) {
    CoachSettings ko{.counting = true};
    ASSERT_TRUE(ko.set("count", "KO"));
    const CasinoGame game = casino("2 3 4 5 7 4", "B1000 S", single_deck);
    const CasinoMove bet = graded(game, "B1000", ko);
    EXPECT_EQ(criticism(*parse_casino_move(to_word(bet)), {}),
              "At a running count of +6, bet $80.");
}

TEST(Judging, AdviceOwnsUpWhereTheFigureBesideItDisagrees) {
    const CasinoGame under_an_ace = casino("2 3 4 5 6 4 9 A 8 9", "B1000 S B1000", single_deck);
    EXPECT_THAT(advice_in_words(under_an_ace, single_deck_judge(), {}),
                StartsWith("Coach: the chart says decline, though these exact cards favour "
                           "insuring.\nInsurance is worth +"));
    EXPECT_THAT(advice_in_words(under_an_ace, single_deck_judge(), {.method = Method::hi_lo}),
                StartsWith("Coach: take insurance. It is worth +"));
}

TEST(Judging, WhatAnEarlierReleaseJudgedIsToldAsItWasStored) {
    const auto told = [](std::string_view word) {
        const CasinoMove move = *parse_casino_move(word);
        EXPECT_EQ(to_word(move), word);
        return criticism(move, default_bet);
    };
    EXPECT_EQ(told("R~R0~hi-lo,wrong,H,29000,3"),
              "Hi-Lo says hit: surrendering costs $0.29 on average.");
    EXPECT_EQ(told("H~S5120~hi-lo,missed,S,5120,6"), "At a true count of +6, stand.");
}

TEST(Judging, BetsAreHeldToTheRampOnlyWhileCounting) {
    const CasinoGame rich = casino("2 3 4 5 6 4", "B1000 S", single_deck);
    EXPECT_FALSE(graded(rich, "B1000").grade);
    EXPECT_EQ(criticism(graded(rich, "B1000", {.counting = true}), {}),
              "At a true count of +6, bet $80.");
    EXPECT_EQ(criticism(graded(rich, "B8000", {.counting = true}), {}), "");
}

TEST(Judging, NoHabitEverContradictsTheChart) {
    Random random(Seed{8});
    for (const Method method : {Method::chart, Method::hi_lo, Method::perfect}) {
        CasinoGame game({largest_amount, single_deck}, Seed{random.next()});
        for (int move = 0; move < 120; ++move) {
            if (game.phase() != CasinoGame::Phase::playing) {
                play(game, game.in_round() ? "N" : "B1000");
                continue;
            }
            const Action action = random.pick(legal_actions(game));
            const Action by_chart = single_deck_judge().decision(game, {}).action;
            const CasinoMove made =
                single_deck_judge().graded(game, CasinoMove::act(action), {.method = method});
            if (made.grade->verdict == Grade::Verdict::wrong) {
                EXPECT_NE(action, by_chart);
                EXPECT_EQ(made.grade->play, by_chart);
            }
            ASSERT_TRUE(game.play(made));
        }
        EXPECT_GT(read_report(game.summary().sums).habits.size(), 10);
    }
}

TEST(Judging, HabitsSavedWithoutAGradeCountOnlyWhereTheChartAgrees) {
    const Tallies sums{{"erred/hard/12/4/stand/hit", 3}, {"erred/hard/16/7/stand/hit", 1}};
    const std::vector<Habit> habits = habits_to_unlearn(read_report(sums));
    ASSERT_EQ(habits.size(), 1);
    EXPECT_EQ(to_string(habits[0].situation), "hard 16 v 7");
}

TEST(Judging, ASittingIsReviewedMistakeByMistake) {
    arcade::test::MemoryArchive archive;
    // The first deal is a queen and a two against a four.
    Session<CasinoGame> session({.rules = single_deck}, Seed{34}, archive);
    for (const char* const word : {"B1000", "D"}) {
        ASSERT_TRUE(session.play(graded(session.game(), word)));
    }
    const std::vector<ReviewedMistake> mistakes = *mistakes_in(session.record());
    ASSERT_EQ(mistakes.size(), 1);
    EXPECT_EQ(mistakes[0].occasion, "Round 1: on hard 12 v 4 you chose to double.");
    EXPECT_EQ(mistakes[0].game.hand().size(), 2);
}

TEST(CoachSettingsKept, AreRememberedAndBadOnesChangeNothing) {
    arcade::test::MemoryArchive kept;
    CoachSettings settings;
    ASSERT_TRUE(settings.set("method", " Hi-Lo"));
    ASSERT_TRUE(settings.set("bets", "$5 5 12.50"));
    EXPECT_FALSE(settings.set("coach", "loud"));
    EXPECT_FALSE(settings.set("bets", "500,1,000"));
    settings.remember(kept);
    EXPECT_EQ(CoachSettings::recall(kept).method, Method::hi_lo);
    EXPECT_EQ(CoachSettings::recall(kept).mode, CoachSettings::Mode::errors);
    EXPECT_EQ(to_string(CoachSettings::recall(kept).ramp), "5,5,12.50");
}

TEST(CoachSettingsKept, KeepTheCountWhateverTheMethod) {
    arcade::test::MemoryArchive kept;
    CoachSettings settings;
    ASSERT_TRUE(settings.set("method", "0 0 1 1 1 1 1 0 -1 -1"));
    ASSERT_TRUE(settings.set("top", "All"));
    EXPECT_FALSE(settings.set("top", "-1"));
    EXPECT_FALSE(settings.set("method", "luck"));
    EXPECT_EQ(settings.describe(),
              "You are judged by your count, with all indices. The coach speaks after an error.");
    for (const std::string_view method : {"perfect", "halves", "chart"}) {
        settings.remember(kept);
        EXPECT_EQ(CoachSettings::recall(kept), settings);
        ASSERT_TRUE(settings.set("method", method));
    }
    EXPECT_EQ(settings.system.name(), "halves");
}

}  // namespace
}  // namespace arcade::blackjack::test
