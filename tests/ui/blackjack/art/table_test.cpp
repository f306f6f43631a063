#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/engine/blackjack/stacked.hpp"
#include "ui/blackjack/art/table_view.hpp"

namespace arcade::blackjack::test {
namespace {

constexpr kit::Abilities bare{kit::Colours::none, kit::Glyphs::ascii};

int count_of(const kit::Canvas& canvas, char32_t glyph) {
    return static_cast<int>(std::ranges::count(decode_utf8(canvas.picture()), glyph));
}

std::string row_of(std::string_view list, const kit::Appearance& appearance) {
    const CardArt art;
    kit::Canvas canvas({72, 9}, appearance);
    for (int x = 0; const Card card : cards(list)) {
        art.draw(canvas, {12 * x++, 0}, card, CardSize::normal);
    }
    return "\n" + canvas.picture();
}

/// Whether a card's index can be read at the corner where the fan put it, and its suit under that,
/// in its middle or as its first pip.
bool index_shows(const kit::Canvas& canvas, const Fan& fan, int place) {
    const bool tiny = fan.size() == CardSize::tiny;
    const kit::Point index = fan.corner(place) + (tiny ? kit::Point{} : kit::Point{1, 1});
    const auto suit_at = [&](kit::Point offset) { return canvas.at(index + offset).glyph == U'♦'; };
    return canvas.at(index).glyph == U'1' && canvas.at(index + kit::Point{1, 0}).glyph == U'0' &&
           (suit_at({2, 0}) || suit_at({0, 1}) || suit_at({2, 1}));
}

void expect_every_index(kit::Size area, const std::vector<int>& lengths) {
    const Card widest{Rank::ten, Suit::diamonds};
    TableState table{.dealer = {std::vector<Face>(12, widest)}, .hands = {}};
    for (const int length : lengths) {
        table.hands.push_back({.cards = std::vector<Face>(length, widest), .stake = default_bet});
    }
    const kit::Appearance appearance;
    kit::Canvas canvas(area, appearance);
    const TableLayout layout(canvas.bounds(), appearance);
    draw_table(canvas, layout, {}, {{table}});
    for (int seat = dealer_hand; seat < std::ssize(lengths); ++seat) {
        for (int i = 0; i < std::ssize(table.hand(seat).cards); ++i) {
            ASSERT_TRUE(index_shows(canvas, layout.fan(table, seat), i))
                << "seat " << seat << ", card " << i << "\n"
                << canvas.picture();
        }
    }
}

TEST(TheCloth, KeepsItsLetteringAboveACorrectionOfSplitHands) {
    const kit::Appearance appearance;
    kit::Canvas canvas({200, 53}, appearance);
    Scene scene{.lettering = lettering_for({})};
    scene.moment.table.hands.resize(2);
    scene.message = "You lost $20.";
    scene.alert = "Double was best.";
    draw_table(canvas, TableLayout(canvas.bounds(), appearance), {}, scene);
    for (const char* text : {"PAYS 3 TO 2", "ON ALL 17s", "Double was best.", "You lost $20."}) {
        EXPECT_NE(canvas.picture().find(text), std::string::npos) << text;
    }
}

TEST(CardFaces, HaveAsManyPipsAsTheirValue) {
    const kit::Appearance appearance;
    for (int value = 2; value <= 10; ++value) {
        kit::Canvas canvas(size_of(CardSize::normal), appearance);
        CardArt().draw(canvas, {}, Card{static_cast<Rank>(value), Suit::clubs}, CardSize::normal);
        EXPECT_EQ(count_of(canvas, U'♣'), value) << canvas.picture();
    }
}

TEST(CardFaces, LargePipsDoNotTouch) {
    const kit::Appearance appearance;
    const kit::Colour ink = appearance.colour("card.red");
    for (const Rank rank : {Rank::nine, Rank::ten}) {
        kit::Canvas canvas(size_of(CardSize::large), appearance);
        CardArt().draw(canvas, {}, Card{rank, Suit::diamonds}, CardSize::large);
        // Down the middle of the left column, a letter for each half of a cell.
        std::string column;
        for (int y = 0; y < canvas.size().height; ++y) {
            const kit::Cell cell = canvas.at({6, y});
            for (const char32_t half : {U'▀', U'▄'}) {
                const bool front = cell.glyph == half || cell.glyph == U'█';
                column +=
                    (front ? cell.style.foreground : cell.style.background) == ink ? '#' : ' ';
            }
        }
        EXPECT_EQ(split(column, " ").size(), 4) << column;
    }
}

TEST(CardFaces, AreReadableInAscii) {
    EXPECT_EQ(row_of("As 7h 10d Jc Qh Ks", kit::Appearance("classic", bare)), R"(
+---------+ +---------+ +---------+ +---------+ +---------+ +---------+
|A        | |7        | |10       | |J        | |Q        | |K        |
|         | |  H   H  | |  D   D  | |C  __,/  | |H  \*/   | |S \WWW/  |
|         | |    H    | |  D D D  | |  /___\  | |  (o o)  | |  (o o)  |
|    S    | |  H   H  | |         | |  (o o)  | |  (\-/)  | |   )=(   |
|         | |         | |  D D D  | |   \-/   | |   )o(   | |  /\V/\  |
|         | |  H   H  | |  D   D  | |  /|:|\ C| |  /___\ H| |  |_|_| S|
|        A| |        7| |       10| |        J| |        Q| |        K|
+---------+ +---------+ +---------+ +---------+ +---------+ +---------+
)");
}

TEST(CardFaces, AllDifferAtEverySizeInEveryTheme) {
    const CardArt art;
    for (const kit::Appearance& appearance :
         {kit::Appearance("classic"), kit::Appearance("arcade"), kit::Appearance("high-contrast"),
          kit::Appearance("classic", bare)}) {
        const CardSize largest = appearance.pixels() ? CardSize::large : CardSize::normal;
        for (const CardSize size : {CardSize::tiny, CardSize::small, CardSize::medium, largest}) {
            std::set<std::string> pictures;
            for (int card = 0; card < cards_in_deck; ++card) {
                kit::Canvas canvas(size_of(size), appearance);
                art.draw(canvas, {}, Card{all_ranks[card % 13], all_suits[card / 13]}, size);
                pictures.insert(canvas.picture());
            }
            EXPECT_EQ(pictures.size(), cards_in_deck);
        }
    }
}

TEST(Fans, ShowEveryIndexOfTheLongestHands) {
    for (const kit::Size area : {kit::Size{40, 12}, {40, 14}, {55, 22}, {80, 22}, {200, 58}}) {
        for (const int length : {2, 3, 5, 8, 12, 22}) {
            expect_every_index(area, {length});
            expect_every_index(area, {2, std::min(length, 20)});
            expect_every_index(area, {std::min(length, 8), 3, 1, std::min(length, 8)});
        }
    }
}

TEST(Fans, LieInTheMiddleOfTheTable) {
    const kit::Appearance appearance;
    for (const kit::Size size : {kit::Size{80, 22}, {120, 38}, {200, 58}}) {
        const TableLayout layout({0, 0, size.width, size.height}, appearance);
        for (const std::size_t cards : {2U, 3U}) {
            const TableState table{.dealer = {std::vector<Face>(cards)},
                                   .hands = {{std::vector<Face>(cards)}}};
            for (const int hand : {dealer_hand, 0}) {
                const Fan fan = layout.fan(table, hand);
                EXPECT_NEAR(fan.corner(0).x, size.width - fan.corner(0).x - fan.width(), 1);
            }
        }
    }
}

TEST(Fans, TwoSplitHandsLieUncoveredInTheMiddleWithTheirChips) {
    const kit::Appearance appearance;
    const TableState table{.hands = std::vector(2, ShownHand{std::vector<Face>(2)})};
    for (const kit::Size size : {kit::Size{80, 22}, {120, 38}, {200, 58}}) {
        const TableLayout layout({0, 0, size.width, size.height}, appearance);
        for (const int hand : {0, 1}) {
            const Fan fan = layout.fan(table, hand);
            EXPECT_EQ(fan.size(), layout.cards);
            EXPECT_FALSE(fan.overlap(0, 2).showing);
            EXPECT_GT(layout.pile(table, hand).value().x, fan.corner(0).x + fan.width());
        }
        EXPECT_NEAR(layout.hand_area(table, 0).x, size.width - layout.hand_area(table, 1).right(),
                    1);
    }
}

TEST(Fans, TheSplitHandInPlayShrinksLast) {
    const kit::Appearance appearance;
    const TableLayout layout({0, 0, 55, 22}, appearance);
    TableState table{.hands = std::vector(4, ShownHand{std::vector<Face>(2)})};
    table.hands[0].closed = true;
    EXPECT_EQ(layout.fan(table, 1).size(), CardSize::normal);
    EXPECT_EQ(layout.fan(table, 0).size(), CardSize::medium);
}

TEST(TableStates, AgreeWithTheGameAfterEveryMove) {
    Random random(Seed{2});
    CasinoGame game({Money::dollars(100'000), {.surrender = true}}, Seed{2});
    Money before_round;
    for (int step = 0; step < 2'000; ++step) {
        if (game.phase() == CasinoGame::Phase::playing) {
            const std::vector<Action> legal = legal_actions(game);
            const Action any = legal[random.below(static_cast<int>(legal.size()))];
            ASSERT_TRUE(
                game.play(CasinoMove::act(game.allows(Action::split) ? Action::split : any)));
        } else if (game.in_round()) {
            play(game, "Y");
        } else {
            before_round = game.chips();
            play(game, "B501");
        }
        const TableState table = TableState::after(game.events().all());
        ASSERT_EQ(before_round + table.flow, game.chips());
        ASSERT_EQ(table.dealer.total, game.dealer().total());
        ASSERT_TRUE(std::ranges::equal(
            table.hands, game.hands(), [](const ShownHand& seat, const StakedHand& staked) {
                return seat.stake == staked.stake &&
                       std::ranges::equal(seat.cards, staked.hand.cards(), std::equal_to{});
            }));
    }
}

}  // namespace
}  // namespace arcade::blackjack::test
