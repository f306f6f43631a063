// The coach against figures that were computed elsewhere.

#include <fstream>

#include <gtest/gtest.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/coach/round.hpp"
#include "engine/core/text.hpp"
#include "tests/engine/blackjack/coach/decisions.hpp"

namespace arcade::blackjack {
namespace {

/// Each row by its column names.
std::vector<Fields> rows_of(const std::string& name) {
    std::ifstream file("tests/engine/blackjack/coach/" + name);
    std::string header;
    while (std::getline(file, header) && header.starts_with('#')) {
    }
    const auto columns = split(header, "\t");
    std::vector<Fields> rows;
    for (std::string line; std::getline(file, line);) {
        Fields& row = rows.emplace_back();
        for (const std::string_view cell : split(line, "\t")) {
            row.emplace(columns.at(row.size()), cell == "-" ? "" : cell);
        }
    }
    return rows;
}

TEST(Figures, EveryHandMatchesToEightPlaces) {
    const auto rows = rows_of("hands.tsv");
    ASSERT_EQ(rows.size(), 278);
    for (const Fields& row : rows) {
        SCOPED_TRACE(testing::PrintToString(row));
        const Rules rules{.decks = std::stoi(row.at("decks")),
                          .hit_soft_17 = row.at("soft17") == "H17",
                          .hands = 2};
        const Decision decision = dealt(row.at("player"), row.at("up"), rules, row.at("removed"));
        const ActionValues values = advise(decision)->values;
        for (const Action action : all_actions) {
            const std::string figure = lookup(row, name_of(action));
            const bool legal =
                !figure.empty() && (action == Action::stand || decision.hand.total().best() < 21);
            ASSERT_EQ(values.has(action), legal) << name_of(action);
            if (legal) {
                EXPECT_NEAR(values[action], std::stod(figure), 1e-8) << name_of(action);
            }
        }
    }
}

TEST(Figures, EveryEdgeMatches) {
    const auto rows = rows_of("edges.tsv");
    ASSERT_EQ(rows.size(), 17);
    for (const Fields& row : rows) {
        const Rules rules{.decks = std::stoi(row.at("decks")),
                          .hit_soft_17 = row.at("soft17") == "H17",
                          .pays = row.at("blackjack_pays") == "1.2" ? six_to_five : three_to_two,
                          .hands = std::stoi(row.at("hands")),
                          .resplit_aces = row.at("resplit_aces") == "1",
                          .double_after_split = row.at("double_after_split") == "1",
                          .surrender = row.at("surrender") == "1"};
        EXPECT_NEAR(round_expectation(rules, Composition::of_decks(rules.decks)).value(),
                    std::stod(row.at("expectation")), 1e-8)
            << describe(rules);
    }
}

/// One word for each row, with the up cards from 2 to the ace.
std::string letters(const Chart& chart, Situation::Shape shape, int first, int last) {
    std::string text;
    for (int total = first; total <= last; ++total) {
        for (const int up : {2, 3, 4, 5, 6, 7, 8, 9, 10, 1}) {
            text += letter_of(chart.values({shape, total, up}).best());
        }
        text += total < last ? " " : "";
    }
    return text;
}

TEST(Figures, TheChartForSixDecksIsTheWellKnownOne) {
    const Chart chart = Chart::compute({}).value();
    EXPECT_EQ(letters(chart, Situation::Shape::hard, 4, 20),
              "HHHHHHHHHH HHHHHHHHHH HHHHHHHHHH HHHHHHHHHH HHHHHHHHHH HDDDDHHHHH DDDDDDDDHH "
              "DDDDDDDDDH HHSSSHHHHH SSSSSHHHHH SSSSSHHHHH SSSSSHHHHH SSSSSHHHHH SSSSSSSSSS "
              "SSSSSSSSSS SSSSSSSSSS SSSSSSSSSS");
    EXPECT_EQ(letters(chart, Situation::Shape::soft, 13, 20),
              "HHHDDHHHHH HHHDDHHHHH HHDDDHHHHH HHDDDHHHHH HDDDDHHHHH SDDDDSSHHH SSSSSSSSSS "
              "SSSSSSSSSS");
    EXPECT_EQ(letters(chart, Situation::Shape::pair, 1, 10),
              "PPPPPPPPPP PPPPPPHHHH PPPPPPHHHH HHHPPHHHHH DDDDDDDDHH PPPPPHHHHH PPPPPPHHHH "
              "PPPPPPPPPP PPPPPSPPSS SSSSSSSSSS");
}

TEST(Figures, AFewCellsHaveTheValuesThatTheWholeChartGivesThem) {
    using enum Situation::Shape;
    const Rules rules{.decks = 1, .surrender = true};
    const Chart chart = Chart::compute(rules).value();
    const std::set<Situation> cells{{hard, 4, 5},  {hard, 16, 10}, {hard, 20, 10},
                                    {soft, 12, 6}, {soft, 18, 1},  {pair, 8, 1}};
    const auto values = Chart::values_of(rules, cells);
    ASSERT_EQ(values.size(), cells.size());
    for (const Situation& cell : cells) {
        EXPECT_EQ(values.at(cell), chart.values(cell));
    }
}

TEST(Figures, TheChartFollowsTheRules) {
    const Chart chart =
        Chart::compute({.hit_soft_17 = true, .double_after_split = false, .surrender = true})
            .value();
    EXPECT_EQ(letters(chart, Situation::Shape::hard, 11, 11), "DDDDDDDDDD");
    EXPECT_EQ(letters(chart, Situation::Shape::hard, 15, 17), "SSSSSHHHRR SSSSSHHRRR SSSSSSSSSR");
    EXPECT_EQ(letters(chart, Situation::Shape::soft, 18, 19), "DDDDDSSHHH SSSSDSSSSS");
    EXPECT_EQ(letters(chart, Situation::Shape::pair, 3, 4), "HHPPPPHHHH HHHHHHHHHH");
}

TEST(Figures, TheChartFallsBackOnWhatIsAllowed) {
    const Chart chart = Chart::compute({}).value();
    const auto play = [&](std::string_view hand, int up) {
        return chart.play(Turn::of(hand_named(hand), 1, 0), up);
    };
    EXPECT_EQ(play("A,3,4", 5), Action::stand);
    EXPECT_EQ(play("A,2,4", 5), Action::hit);
    EXPECT_EQ(play("8,8", 6), Action::stand);
    EXPECT_EQ(play("A,A", 6), Action::hit);
    EXPECT_EQ(play("7,7,7", 6), Action::stand);
}

TEST(Figures, WithNoHoleCardTheChartRisksNoMoreAgainstATenOrAnAce) {
    const Chart chart = Chart::compute({.hole_card = false}).value();
    EXPECT_EQ(letters(chart, Situation::Shape::hard, 11, 11), "DDDDDDDDHH");
    EXPECT_EQ(letters(chart, Situation::Shape::pair, 1, 1), "PPPPPPPPPH");
    EXPECT_EQ(letters(chart, Situation::Shape::pair, 8, 8), "PPPPPPPPHH");
}

// The first five are from Eric Farmer's analyser. The last two add the Wizard of Odds's published
// effect of one rule to the six-deck figure, so they are looser.
TEST(Figures, TheEdgeMatchesUnderTheRarerRules) {
    using enum Doubling;
    for (const auto& [rules, expectation, within] : std::vector<std::tuple<Rules, double, double>>{
             {{.doubling = nine_to_eleven}, -0.004989546, 2e-5},
             {{.doubling = ten_or_eleven}, -0.005949059, 2e-5},
             {{.pays = even_money}, -0.026690137, 2e-5},
             {{.decks = 2,
               .hit_soft_17 = true,
               .double_after_split = false,
               .doubling = ten_or_eleven},
              -0.007396981,
              2e-5},
             {{.decks = 1,
               .hit_soft_17 = true,
               .double_after_split = false,
               .doubling = nine_to_eleven},
              -0.002973910,
              2e-5},
             {{.hole_card = false}, -0.005139, 2e-4},
             {{.hit_split_aces = true}, -0.002155, 2e-4}}) {
        EXPECT_NEAR(round_expectation(rules, Composition::of_decks(rules.decks)).value(),
                    expectation, within)
            << describe(rules);
    }
}

}  // namespace
}  // namespace arcade::blackjack
