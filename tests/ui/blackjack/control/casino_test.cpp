#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support/memory_archive.hpp"
#include "ui/blackjack/control/casino_controller.hpp"

namespace arcade::blackjack {
namespace {

/// The first deal is a queen and a two against a four.
class CasinoControl : public testing::Test {
protected:
    CasinoControl() {
        casino.open_pages_with([](Page, auto) { return Status{}; });
    }

    void answer(std::string_view typed) { ASSERT_TRUE(casino.prompt().take(typed)); }

    void act(std::string_view word, std::string_view text = {}) {
        const control::Actions actions = casino.actions();
        const auto action = std::ranges::find(actions, word, &control::Action::word);
        ASSERT_NE(action, actions.end());
        ASSERT_TRUE((*action)(text));
    }

    [[nodiscard]] bool assisted() const { return casino.game().summary().assisted; }

    test::MemoryArchive archive;
    SeedSequence seeds{Seed{34}};
    control::Services services{archive, archive, seeds};
    SoloCasino casino{services.begin<CasinoGame>({.rules = {.decks = 1}}), services};
};

TEST_F(CasinoControl, WhatWasLookedUpBeforeTheDealDoesNotAssistTheHand) {
    act("chart");
    act("coach");
    answer("10");
    act("rules");
    answer("s");
    EXPECT_FALSE(assisted());
}

TEST_F(CasinoControl, AskingTheCoachAssists) {
    answer("10");
    act("coach");
    answer("s");
    EXPECT_TRUE(assisted());
}

TEST_F(CasinoControl, TheChartAssistsDuringARound) {
    answer("10");
    act("chart");
    answer("s");
    EXPECT_TRUE(assisted());
}

TEST_F(CasinoControl, AnAnswerThatWasShownAssistsEvenOnceTheCoachIsHidden) {
    answer("10");
    act("coach", "always");
    act("coach", "silent");
    answer("s");
    EXPECT_TRUE(assisted());
}

TEST_F(CasinoControl, AMoveThatIsNotKeptChangesNothing) {
    answer("10");
    std::ignore = casino.take_events();
    const int prompt = casino.prompt_number();
    archive.games.back().refusal = Error{"The disk is full."};
    EXPECT_EQ(casino.prompt().take("d").error().message, "The disk is full.");
    EXPECT_EQ(casino.prompt_number(), prompt);
    EXPECT_TRUE(casino.take_events().empty());
    EXPECT_EQ(casino.coach().comment_within(80), "");

    archive.games.back().refusal.reset();
    answer("d");
    EXPECT_NE(casino.coach().comment_within(80), "");
}

TEST_F(CasinoControl, ARestartCashesOutAndKeepsTheRules) {
    answer("10");
    EXPECT_FALSE(casino.restart());
    answer("s");
    ASSERT_TRUE(casino.restart());
    EXPECT_TRUE(archive.games.front().summary.finished);
    EXPECT_EQ(casino.pool(), default_pool);
    EXPECT_EQ(casino.game().rules().decks, 1);
}

}  // namespace
}  // namespace arcade::blackjack
