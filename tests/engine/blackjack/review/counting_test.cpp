#include "engine/blackjack/training/counting.hpp"

#include <array>
#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "engine/blackjack/counting/index_text.hpp"
#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/training/quiz.hpp"
#include "tests/engine/blackjack/stacked.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::blackjack::test {
namespace {

int count_of(std::span<const Card> cards) {
    int count = 0;
    for (const Card card : cards) {
        count += value_of(card) >= 2 && value_of(card) <= 6 ? 1 : 0;
        count -= card.rank == Rank::ace || card.rank >= Rank::ten ? 1 : 0;
    }
    return count;
}

TEST(CountingDrills, ACountdownsAnswerCannotBeGuessed) {
    Random random(Seed{1});
    std::set<int> answers;
    for (int deck = 0; deck < 40; ++deck) {
        const auto [dealt, question] = Countdown::shuffled({}, random);
        ASSERT_EQ(dealt.size(), 49);
        ASSERT_TRUE(question.is_right(count_of(dealt)));
        ASSERT_FALSE(question.is_right(count_of(dealt) + 1));
        answers.insert(question.least);
    }
    EXPECT_GE(answers.size(), 5);
}

TEST(CountingDrills, ATrueCountMayBeRoundedEitherWay) {
    Random random(Seed{2});
    for (int asked = 0; asked < 100; ++asked) {
        const DrillQuestion question = true_count_question(6, random);
        const int running =
            std::stoi(question.prompt.substr(std::string_view("Running count ").size()));
        const double exact = running / (6 - question.tray->cards / 52.0);
        ASSERT_EQ(question.least, std::floor(exact + 1e-9)) << question.prompt;
        ASSERT_EQ(question.most, std::ceil(exact - 1e-9)) << question.prompt;
        ASSERT_TRUE(question.feedback(question.least).starts_with("Right: "));
        ASSERT_EQ(question.feedback(question.most).starts_with("Near enough: "),
                  question.most > question.least);
    }
}

TEST(CountingDrills, TheSpokenTrayLeavesTheDecksThatTheCoachGoesBy) {
    for (int dealt = 0; dealt < 104; ++dealt) {
        const double left = Count{0, 104 - dealt}.by_eye().cards_unseen / 52.0;
        const std::string said = in_words(Tray{dealt, 2});
        ASSERT_EQ(std::stod(said.substr(said.find("about ") + 6)), 2 - left) << dealt;
    }
    EXPECT_EQ(in_words(Tray{39, 2}), "The discard tray holds about 0.5 of 2 decks.");
}

TEST(CountingDrills, IndexQuestionsCoverAllEighteenFromBothSides) {
    const Indices indices = Indices::compute({.surrender = true}, {}, {}, 2).value().top(18);
    Random random(Seed{3});
    std::set<std::pair<std::string, int>> asked;
    for (int question = 0; question < 600; ++question) {
        const DrillQuestion one = index_question(indices, random);
        const Turn turn = Turn::of(one.hand);
        const bool insurance = one.kind == DrillQuestion::Kind::yes_or_no;
        ASSERT_TRUE(insurance || allows(one.rules, turn, static_cast<Action>(one.least)));
        if (insurance) {
            asked.emplace("insurance",
                          static_cast<int>(one.least == 1 ? Action::hit : Action::stand));
        } else {
            asked.emplace(to_string(situation_of(one.rules, turn, value_of(one.up))), one.least);
        }
    }
    for (const Index& index : indices.list()) {
        for (const Action play : {index.play, index.below}) {
            EXPECT_TRUE(asked.contains({to_string(index), static_cast<int>(play)}))
                << to_string(index) << ' ' << name_of(play);
        }
    }
}

TEST(CountingDrills, ACountdownInHalvesIsAnsweredInHalves) {
    Random random(Seed{5});
    const auto [dealt, question] = Countdown::shuffled(*parse_system("halves"), random);
    constexpr std::array tags{-1.0, 0.5, 1.0, 1.0, 1.5, 1.0, 0.5, 0.0, -0.5, -1.0};
    double count = 0;
    for (const Card card : dealt) {
        count += tags[value_of(card) - 1];
    }
    EXPECT_TRUE(question.is_right(*parse_count(signed_count(count), question.in_halves)));
    EXPECT_FALSE(question.is_right(*parse_count(signed_count(count + 0.5), question.in_halves)));
}

TEST(CountingDrills, TheTableAsksNowAndThenForTheCountOfWhatWasSeen) {
    CasinoGame game({largest_amount}, Seed{4});
    int asked = 0;
    while (game.ledger().rounds() < 300) {
        if (const std::optional<DrillQuestion> question = count_check(game, {})) {
            const double decks = question->tray ? game.cards_left() / 52.0 : 1;
            ASSERT_TRUE(
                question->is_right(static_cast<int>(std::lround(count_of(game.seen()) / decks))));
            ASSERT_LT(game.cards_left(), game.shoe_size());
            ++asked;
        }
        const char* const in_round = game.phase() == CasinoGame::Phase::insurance ? "N" : "S";
        play(game, game.in_round() ? in_round : "B100");
    }
    EXPECT_NEAR(asked, 60, 25);
}

TEST(CountingDrills, CountsAreReadAsPeopleTypeThem) {
    EXPECT_EQ(*parse_count(" +3"), 3);
    EXPECT_EQ(*parse_count("−2"), -2);
    for (const char* const bad : {"", "+", "+-1", "1.5", "two"}) {
        EXPECT_FALSE(parse_count(bad)) << bad;
    }
}

TEST(DrillProgress, IsKeptInTensAndStaysSmall) {
    arcade::test::MemoryArchive kept;
    for (int answer = 0; answer < 1000; ++answer) {
        record_answer(kept, Exercise::indices, answer >= 990 || answer % 2 == 0);
    }
    record_countdown(kept, true, 41'000);
    record_countdown(kept, false, 5'000);
    record_countdown(kept, true, 28'400);
    const std::vector<Progress> all = progress_in(kept);
    ASSERT_EQ(all.size(), 2);
    EXPECT_EQ(all[0].summary, "2 of 3 right. Best 28.4 s.");
    EXPECT_EQ(all[0].series, (std::vector<std::int64_t>{41, 28}));
    EXPECT_EQ(all[1].summary, "505 of 1,000 right.");
    EXPECT_EQ(all[1].series.size(), 36);
    EXPECT_EQ(all[1].series.front(), 50);
    EXPECT_EQ(all[1].series.back(), 100);
}

}  // namespace
}  // namespace arcade::blackjack::test
