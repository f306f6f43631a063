#include "engine/blackjack/counting/indices.hpp"

#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "engine/blackjack/counting/index_text.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "tests/engine/blackjack/counting/dealt_shoes.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::blackjack {
namespace {

using enum Action;
using enum Situation::Shape;

Indices indices_of(std::string_view rules, std::string_view count = "hi-lo") {
    return Indices::compute(*parse_rules(rules), *parse_system(count), {}, 2).value();
}

Turn hand_of(std::initializer_list<int> values) {
    Turn turn;
    for (const int value : values) {
        turn = turn.after_card(value);
    }
    return turn;
}

struct Published {
    std::optional<Situation> cell;
    Action play = stand;
    int count = 0;
};

void expect_within_one(const Indices& indices, const std::vector<Published>& all) {
    for (const auto& [cell, play, count] : all) {
        const std::vector<Index> listed = indices.in_cell(cell);
        const auto found = std::ranges::find(listed, play, &Index::play);
        SCOPED_TRACE(cell ? to_string(*cell) : "insurance");
        ASSERT_NE(found, listed.end());
        EXPECT_NEAR(found->count, count, 1);
    }
}

Published at(Situation::Shape shape, int total, int up, Action play, int count) {
    return {Situation{shape, total, up}, play, count};
}

TEST(Indices, AreSchlesingersIllustrious18AndFab4) {
    const Indices indices = indices_of("6D S17 LS");
    expect_within_one(indices, {{std::nullopt, hit, 3},           at(hard, 16, 10, stand, 0),
                                at(hard, 16, 9, stand, 5),        at(hard, 15, 10, stand, 4),
                                at(hard, 13, 2, stand, -1),       at(hard, 13, 3, stand, -2),
                                at(hard, 12, 2, stand, 3),        at(hard, 12, 3, stand, 2),
                                at(hard, 12, 4, stand, 0),        at(hard, 12, 5, stand, -2),
                                at(hard, 12, 6, stand, -1),       at(hard, 11, 1, double_down, 1),
                                at(hard, 10, 10, double_down, 4), at(hard, 10, 1, double_down, 4),
                                at(hard, 9, 2, double_down, 1),   at(hard, 9, 7, double_down, 3),
                                at(pair, 10, 5, split, 5),        at(pair, 10, 6, split, 4),
                                at(hard, 14, 10, surrender, 3),   at(hard, 15, 10, surrender, 0),
                                at(hard, 15, 9, surrender, 2),    at(hard, 15, 1, surrender, 2)});
    EXPECT_EQ(indices.list().front().cell, std::nullopt);
    EXPECT_TRUE(std::ranges::is_sorted(indices.list(), std::greater{}, &Index::worth));
    EXPECT_EQ(indices.play(hand_of({1, 8}), 6, 3), double_down);
    // Surrender comes before standing, which is for hands that may not.
    EXPECT_EQ(indices.play(hand_of({10, 5}), 10, 6), surrender);
    EXPECT_EQ(indices.play(hand_of({10, 2, 3}), 10, 6), stand);
}

TEST(Indices, FollowTheRules) {
    const Indices indices = indices_of("6D H17 LS");
    expect_within_one(indices, {at(hard, 10, 1, double_down, 3), at(hard, 16, 1, stand, 3),
                                at(hard, 8, 6, double_down, 2), at(hard, 16, 8, surrender, 4)});
    EXPECT_EQ(indices.play(hand_of({10, 2}), 6, -2), stand);
    EXPECT_EQ(indices.play(hand_of({6, 5}), 1, -3), hit);
    EXPECT_EQ(indices.play(hand_of({6, 4}), 1, 3), double_down);
    EXPECT_EQ(indices.play(hand_of({10, 5}), 9, 3), surrender);
    EXPECT_EQ(indices.play(hand_of({10, 5}), 10, -2), hit);

    // Without the index, the better play is no error, and the chart's is none either.
    const Indices none = indices.top(0);
    EXPECT_EQ(none.play(hand_of({10, 5}), 9, 3), hit);
    EXPECT_EQ(none.cost_of(surrender, hand_of({10, 5}), 9, 3), 0);
    EXPECT_EQ(none.cost_of(hit, hand_of({10, 5}), 9, 3), 0);
    EXPECT_NEAR(indices.cost_of(hit, hand_of({10, 5}), 9, 3), 0.016, 0.006);
    EXPECT_NEAR(indices.cost_of(double_down, hand_of({6, 5}), 1, -3), 0.042, 0.01);
}

TEST(Indices, FollowTheDecks) {
    const Indices two = indices_of("2D H17");
    expect_within_one(two, {{std::nullopt, hit, 3}});
    EXPECT_EQ(two.play(hand_of({10, 6}), 1, 4), stand);
    EXPECT_TRUE(indices_of("1D H17").insures(2));
}

TEST(Indices, OfAnUnbalancedCountAreRunningCounts) {
    const Indices ko = indices_of("6D", "ko");
    expect_within_one(
        ko, {{std::nullopt, hit, 3}, at(hard, 10, 10, double_down, 4), at(hard, 15, 10, stand, 4)});
    EXPECT_EQ(ko.play(hand_of({10, 6}), 10, -20), hit);
    EXPECT_EQ(ko.play(hand_of({10, 6}), 10, -4), stand);
}

TEST(Indices, TurnRoundWithTheTags) {
    const Indices reversed = indices_of("6D", "1,-1,-1,-1,-1,-1,0,0,0,1");
    EXPECT_TRUE(reversed.insures(-5));
    EXPECT_FALSE(reversed.insures(0));
    EXPECT_EQ(reversed.play(hand_of({10, 10}), 6, -7), split);
    EXPECT_EQ(reversed.list().front().cell, std::nullopt);
}

TEST(Indices, GiveOnlyLegalPlaysAndWithNoneAreTheChart) {
    const Indices indices = indices_of("8D H17 D9 NDAS LS ENHC SP3", "zen");
    const Rules& rules = indices.chart().rules();
    Random random(Seed{3});
    for (int tries = 0; tries < 20'000; ++tries) {
        Turn turn{.hands = 1 + random.below(3), .spare_bets = random.below(3)};
        for (int cards = 2 + random.below(2); cards > 0; --cards) {
            turn = turn.after_card(1 + random.below(10));
        }
        const int up = 1 + random.below(10);
        const int count = random.below(61) - 30;
        if (!turn.total.bust()) {
            ASSERT_TRUE(allows(rules, turn, indices.top(random.below(150)).play(turn, up, count)));
            ASSERT_EQ(indices.top(0).play(turn, up, count), indices.chart().play(turn, up));
        }
    }
    EXPECT_FALSE(indices.top(0).insures(30));
}

TEST(Indices, KeepInTheGridWhatToDoWhereAPlayIsNotAllowed) {
    const std::string grid = chart_as_grid(indices_of("6D H17 DAS LS RSA").top(all_indices));
    // Soft 19 v 5 and hard 17 v A, which with three cards stand.
    EXPECT_NE(grid.find("S+1Ds"), std::string::npos) << grid;
    EXPECT_NE(grid.find("Rs+1S"), std::string::npos) << grid;
}

TEST(Indices, AreRememberedExactlyWhateverTheThreads) {
    test::MemoryArchive kept;
    const Rules rules = *parse_rules("8D SP2");
    EXPECT_FALSE(Indices::recall(kept, rules, {}));
    double done = 0;
    const Indices first =
        Indices::compute(rules, {}, {}, 1, [&](double share) { done = share; }).value();
    EXPECT_EQ(done, 1);
    first.remember(kept);
    EXPECT_TRUE(std::ranges::equal(Indices::recall(kept, rules, {}).value().list(),
                                   indices_of("8D SP2").list()));
    EXPECT_TRUE(Indices::recall(kept, *parse_rules("8D SP2 6:5 60%"), {}));
    EXPECT_FALSE(Indices::recall(kept, *parse_rules("8D SP2 H17"), {}));
    EXPECT_FALSE(Indices::recall(kept, rules, *parse_system("zen")));

    kept.remember("blackjack-indices-0", {{"curves", "0 16 10 1 5"}});
    EXPECT_FALSE(Indices::recall(kept, rules, {}));
}

TEST(Indices, CanBeStopped) {
    std::stop_source stop;
    double done = 0;
    EXPECT_FALSE(Indices::compute({}, {}, stop.get_token(), 1, [&](double share) {
        done = share;
        stop.request_stop();
    }));
    EXPECT_LT(done, 0.2);
}

TEST(SlowIndices, MarkNoBetterPlayWrongOnDealtShoes) {
    for (const auto& [rules, count] : {std::pair("2D H17 LS", "hi-lo"), {"1D ENHC", "ko"}}) {
        const DealtCheck check =
            check_on_dealt_shoes(indices_of(rules, count), {-6, 0, 4}, 300, Seed{11});
        EXPECT_GT(check.cases, 1200);
        for (const Finding& fault : check.faults) {
            ADD_FAILURE() << rules << ": " << fault.what << " gains " << fault.gain;
        }
    }
}

}  // namespace
}  // namespace arcade::blackjack
