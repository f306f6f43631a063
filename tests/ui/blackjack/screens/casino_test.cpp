#include <gtest/gtest.h>

#include "engine/blackjack/trophies.hpp"
#include "tests/ui/blackjack/screens/plate.hpp"
#include "tests/ui/blackjack/screens/seats.hpp"

namespace arcade::blackjack::test {
namespace {

class CasinoTableScreen : public testing::Test {
protected:
    void sit(Seed seed, const CasinoOptions& options = {}) { sit_down(stage, options, seed); }

    void deal(Seed seed, const CasinoOptions& options = {}) {
        sit(seed, options);
        stage.press(Key::enter);
    }

    Stage stage{{80, 24}, no_colour};
};

TEST_F(CasinoTableScreen, TheFooterKeepsAllFiveActions) {
    deal(four_twos_against_six, {.rules = {.surrender = true}});
    EXPECT_TRUE(stage.shows("Hit  Stand  Double  P split  R surrender")) << stage.picture();
}

TEST(SmallCasinoTable, NoStakeCoversTheMessage) {
    for (const auto& [typed, shown] :
         {std::pair{"12.50", "$12.50"}, {"1000", "$1,000"}, {"12345.50", "$12,345.50"}}) {
        Stage stage{{40, 16}, no_colour};
        sit_down(stage, CasinoOptions{.pool = Money::dollars(50'000)}, fourteen_against_ace);
        stage.type(typed);
        stage.press(Key::enter);
        EXPECT_TRUE(stage.shows("Insure against a blackjack? Pays 2:1.")) << stage.picture();
        EXPECT_TRUE(stage.shows(shown)) << stage.picture();
    }
}

TEST_F(CasinoTableScreen, ATrophyIsAnnouncedOnceAtTheTable) {
    const auto natural_seed = [] {
        for (std::uint64_t number = 0;; ++number) {
            CasinoGame game({}, SeedSequence(Seed{number}).next());
            if (game.play(CasinoMove::bet(default_bet)) && !trophies_earned(game).empty()) {
                return Seed{number};
            }
        }
    }();
    deal(natural_seed);
    EXPECT_TRUE(stage.shows("★ Trophy: Natural")) << stage.picture();
    deal(natural_seed);
    EXPECT_FALSE(stage.shows("Trophy"));
}

TEST_F(CasinoTableScreen, TheCoachValuesEachChoiceAndSaysWhatAMistakeCost) {
    deal(fourteen_against_ace, {.rules = {.surrender = true}});
    stage.press(Key::tab);
    stage.type("y");
    EXPECT_EQ(stage.picture(), R"(
 BLACKJACK   6D S17 DAS LS                                            Chips $85
                ╭─────────╮ ╭─────────╮      ╭─────╮╮╮
                │A        │ │/\/\/\/\/│      │/\/\/│││ ╭──────────────────────╮
                │         │ │\/\/\/\/\│      │\/\/\│││ │ COACH                │
         Dealer │         │ │/\/\/\/\/│      │/\/\/│││ │ per $1, this shoe    │
             11 │    ♦    │ │\/\/\/\/\│      ╰─────╯╯╯ │ The chart says:      │
                │         │ │/\/\/\/\/│      308 left  │ ▸ Hit         -0.441 │
                │         │ │\/\/\/\/\│                │   Surrender   -0.500 │
                │        A│ │/\/\/\/\/│                │   Stand       -0.668 │
                ╰─────────╯ ╰─────────╯                │   Double      -0.932 │
    Coach: Insurance was a bad bet: it cost $0.39.     │                      │
  The dealer peeks: no blackjack. Insurance loses $5.  │ You bust on a hit    │
                ╭─────────╮ ╭─────────╮                │ ███████········  46% │
                │4        │ │10       │    ╭─────────╮ │ Dealer busts         │
                │  ♥   ♥  │ │  ♥   ♥  │    │         │ │ ██·············  17% │
            You │         │ │  ♥ ♥ ♥  │    │  .-'-.  │ │                      │
             14 │         │ │         │    │ (  $  ) │ │ Cards in the shoe    │
                │         │ │  ♥ ♥ ♥  │    │  '-.-'  │ │ ███████████████  308 │
                │  ♥   ♥  │ │  ♥   ♥  │    │   $10   │ │ Hi-Lo count       -1 │
                │        4│ │       10│    ╰─────────╯ │ True count      -0.2 │
                ╰─────────╯ ╰─────────╯                │ Chart play    0 of 1 │
      [Hit] [Stand] [Double]         [Surrender]       ╰──────────────────────╯

 ←→  Enter select  Tab coach  Hit  Stand  Double  R surrender  ? help  Esc menu
)");
    stage.resize({40, 16});
    EXPECT_EQ(stage.picture(), R"(
 BLACKJACK   6D S17 DAS LS    Chips $85
               ╭──╮ ╭──╮         ╭──╮╮╮
        Dealer │A │ │░░│         │░░│││
            11 │♦ │ │░░│         │░░│││
               ╰──╯ ╰──╯         ╰──╯╯╯
    The dealer peeks: no blackjack.
          Insurance loses $5.
               ╭──╮ ╭──╮
           You │4 │ │10│       $10
            14 │♥ │ │♥ │
               ╰──╯ ╰──╯
  Hit  Stand  Double         Surrender
    Coach: Insurance was a bad bet.
 H -0.441  R -0.500  S -0.668  D -0.932
 Bust: you 46%, dealer 17%     Hi-Lo -1
 ←→  Enter select  ? help  Esc menu
)");
}

TEST_F(CasinoTableScreen, FourSplitHandsFit) {
    deal(four_twos_against_six);
    stage.type("ppphhssss");
    EXPECT_EQ(stage.picture(), R"(
 BLACKJACK   6D S17 DAS                                               Chips $60
                  ╭─────────╮ ╭─────────╮ ╭─────────╮ ╭─────────╮     ╭─────╮╮╮
                  │6        │ │2        │ │8        │ │4        │     │/\/\/│││
                  │  ♠   ♠  │ │    ♣    │ │  ♠   ♠  │ │  ♦   ♦  │     │\/\/\│││
           Dealer │         │ │         │ │    ♠    │ │         │     │/\/\/│││
               20 │  ♠   ♠  │ │         │ │  ♠   ♠  │ │         │     ╰─────╯╯╯
                  │         │ │         │ │    ♠    │ │         │     298 left
                  │  ♠   ♠  │ │    ♣    │ │  ♠   ♠  │ │  ♦   ♦  │
                  │        6│ │        2│ │        8│ │        4│
                  ╰─────────╯ ╰─────────╯ ╰─────────╯ ╰─────────╯
                                 You lost $40.
  17 -$10                 12 -$10           5 -$10            11 -$10
  ╭──╭──╭──╭─────────╮    ╭───╭─────────╮   ╭───╭─────────╮   ╭───╭─────────╮
  │2 │4 │6 │5        │    │2  │10       │   │2  │3        │   │2  │9        │
  │♣ │♥ │♦ │  ♥   ♥  │    │♠  │  ♦   ♦  │   │♣  │    ♥    │   │♥  │  ♥   ♥  │
  │  │  │  │         │    │   │  ♦ ♦ ♦  │   │   │         │   │   │  ♥   ♥  │
  │  │  │  │    ♥    │    │   │         │   │   │    ♥    │   │   │    ♥    │
  │  │  │  │         │    │   │  ♦ ♦ ♦  │   │   │         │   │   │  ♥   ♥  │
  │  │  │  │  ♥   ♥  │    │   │  ♦   ♦  │   │   │    ♥    │   │   │  ♥   ♥  │
  │  │  │  │        5│    │   │       10│   │   │        3│   │   │        9│
  ╰──╰──╰──╰─────────╯    ╰───╰─────────╯   ╰───╰─────────╯   ╰───╰─────────╯
                     Bet ↑↓  $10  [   Deal   ] [ Cash out ]
              Coach: Hand 4: Double was best: standing cost $8.45.
 ←→ choose  Enter deal  ↑↓ bet  Tab coach  Cash out  0-9 type  ? help  Esc menu
)");
}

TEST_F(CasinoTableScreen, NothingIsGivenAwayWhileCardsMove) {
    deal(fourteen_against_ace, {.rules = {.surrender = true}});
    stage.press(Key::tab);
    stage.type("n");
    stage.tap(kit::key('r'));
    while (stage.worker.run_one()) {
    }
    stage.wait(100);
    EXPECT_TRUE(stage.shows("Chips $90"));
    EXPECT_FALSE(stage.shows("Next round"));
    EXPECT_FALSE(stage.shows("You lost"));
    stage.settle();
    EXPECT_TRUE(stage.shows("Chips $95"));
    EXPECT_TRUE(stage.shows("Next round    -0.42%"));
    EXPECT_TRUE(stage.shows("You surrender half your bet. You lost $5."));
}

TEST_F(CasinoTableScreen, MovesAreJudgedWithTheCoachSilentOrStillAtWork) {
    stage.settings.pace = kit::Pace::none;
    stage.archive.remember("blackjack-coach", {{"coach", "silent"}});
    sit(four_twos_against_six);
    stage.tap(Key::enter);
    stage.tap(kit::key('s'));
    EXPECT_FALSE(stage.shows("cost"));
    const Report report = read_report(stage.archive.games.front().summary.sums);
    EXPECT_EQ(to_string(report.expected), "-$0.04");
    ASSERT_EQ(report.habits.size(), 1);
    EXPECT_EQ(report.habits.front().best, Action::split);
    stage.tap(Key::tab);
    EXPECT_TRUE(stage.shows("Split was best: standing cost $3.89."));
}

TEST_F(CasinoTableScreen, AHeldEnterPlacesOneBet) {
    for (const kit::Pace pace : {kit::Pace::normal, kit::Pace::none}) {
        Stage held;
        held.settings.pace = pace;
        sit_down(held, CasinoOptions{}, twenty_against_blackjack);
        for (int repeat = 0; repeat < 150; ++repeat) {
            held.tap(Key::enter);
            held.wait(33);
        }
        EXPECT_EQ(moves(held).size(), 1);
    }
}

TEST_F(CasinoTableScreen, BetsAreSteppedOrTypedAndBadOnesRefused) {
    sit(fourteen_against_ace);
    stage.press(Key::up);
    EXPECT_TRUE(stage.shows("$15"));
    stage.type("500");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("You cannot bet $500. You have $100."));
    stage.paste("20\n");
    EXPECT_TRUE(moves(stage).empty());
    // Typing a bet takes the light off Cash out.
    stage.press(Key::right);
    stage.type("7,50");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Chips $92.50"));
}

TEST_F(CasinoTableScreen, AnActionThatIsNotOnOfferIsSkippedOrExplained) {
    deal(four_twos_against_six, {.pool = default_bet});
    stage.type("p");
    EXPECT_TRUE(stage.shows("You have too few chips to split."));
    stage.press(Key::left);
    stage.press(Key::enter);
    EXPECT_TRUE(moves(stage).back().starts_with("S"));
}

TEST_F(CasinoTableScreen, TheMenuOffersNoWayToDodgeAHand) {
    deal(four_twos_against_six);
    stage.type("c");
    stage.press(Key::escape);
    EXPECT_TRUE(stage.shows("Strategy chart"));
    EXPECT_FALSE(stage.shows("Cash out"));
    EXPECT_FALSE(stage.shows("Restart"));
    EXPECT_EQ(moves(stage).size(), 1);
}

TEST_F(CasinoTableScreen, GoingBrokeLeavesTheCardsInViewAndOffersARematch) {
    deal(twenty_against_blackjack, {.pool = default_bet});
    EXPECT_EQ(stage.picture(), R"(
 BLACKJACK   6D S17 DAS                                                Chips $0
                ╭─────────╮ ╭─────────╮      ╭─────╮╮╮
                │Q        │ │A        │      │/\/\/│││
                │♥  \*/   │ │         │      │\/\/\│││
         Dealer │  (o o)  │ │         │      │/\/\/│││
      Blackjack │  (\-/)  │ │    ♥    │      ╰─────╯╯╯
                │   )o(   │ │         │      308 left
                │  /___\ ♥│ │         │
                │        Q│ │        A│
                ╰─────────╯ ╰─────────╯
      ╰───────── BLACKJACK PAYS 3 TO 2 ────────╯
        The dealer has blackjack. You lost $10.
                ╭─────────╮ ╭─────────╮
                │J        │ │Q        │    ╭─────────╮
                │♥  __,/  │ │♥  \*/   │    │         │
            You │  /___\  │ │  (o o)  │    │         │
             20 │  (o o)  │ │  (\-/)  │    │  -$10   │
                │   \-/   │ │   )o(   │    │         │ ╭──────────────────────╮
                │  /|:|\ ♥│ │  /___\ ♥│    │         │ │     Out of chips     │
                │        J│ │        Q│    ╰─────────╯ │                      │
                ╰─────────╯ ╰─────────╯                │   Play again  Home   │
                                                       ╰──────────────────────╯

 ←→ choose  Enter play again  ? help  Esc home
)");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Chips $10"));
    EXPECT_EQ(stage.archive.games.size(), 2);
}

TEST_F(CasinoTableScreen, ResumesInTheMiddleOfASplit) {
    deal(four_twos_against_six);
    stage.type("pp");
    Stage later({80, 24}, no_colour);
    later.show(play_screen(*Session<CasinoGame>::resume(*stage.archive.open(GameId{0})),
                           later.services()));
    EXPECT_EQ(later.picture(), stage.picture());
}

TEST_F(CasinoTableScreen, ReplaysWithTheCoachsRemarks) {
    deal(four_twos_against_six);
    stage.type("s");
    stage.show(*replay_screen(stage.archive.games.front().record));
    EXPECT_TRUE(stage.shows("You stand."));
    EXPECT_TRUE(stage.shows("Split was best: standing cost $3.89."));
    stage.press(Key::left);
    EXPECT_TRUE(stage.shows("You bet $10."));
}

TEST_F(CasinoTableScreen, KeepsItsButtonsAndChipsAtEverySize) {
    deal(four_twos_against_six);
    stage.type("ppp");
    stage.press(Key::tab);
    for (int width = 40; width <= 200; width += 16) {
        for (const int height : {16, 21, 22, 24, 40, 60}) {
            stage.resize({width, height});
            const std::string picture = stage.picture();
            for (const char* const text : {"Chips $60", "Hit", "Stand", "Hand 1 of 4", "Hi-Lo"}) {
                ASSERT_NE(picture.find(text), std::string::npos) << text << picture;
            }
        }
    }
}

TEST_F(CasinoTableScreen, TakesABetWithASpaceAndCashesOutOnNothing) {
    sit(twenty_against_blackjack, {.pool = Money::dollars(5000)});
    stage.type("1 000");
    stage.press(Key::enter);
    stage.type("0");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("$4,000 after 1 round"));
}

TEST_F(CasinoTableScreen, ShowingTheAnswersMakesASittingAssisted) {
    deal(Seed{34}, {.rules = {.decks = 1}});
    stage.press(Key::tab);
    EXPECT_TRUE(stage.shows("▸ Stand"));
    stage.press(Key::tab);
    stage.type("s");
    EXPECT_FALSE(stage.shows("cost"));
    EXPECT_TRUE(stage.archive.games.front().summary.assisted);
    deal(Seed{34}, {.rules = {.decks = 1}});
    stage.type("s");
    EXPECT_FALSE(stage.archive.games.back().summary.assisted);
}

TEST_F(CasinoTableScreen, MistakesAreReviewedFromTheResult) {
    deal(four_twos_against_six);
    stage.type("sc");
    stage.press(Key::right);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Round 1: on 2,2 v 6 you chose to stand."));
    EXPECT_TRUE(stage.shows("Split was best: standing cost $3.89."));
}

TEST_F(CasinoTableScreen, AMistakeAtSplitHandsIsToldWholeInANarrowWindow) {
    deal(four_twos_against_six);
    stage.type("ppphhssssc");
    stage.press(Key::right);
    stage.press(Key::enter);
    stage.resize({40, 16});
    EXPECT_TRUE(stage.shows("On hard 12 v 6 you chose to hit.")) << stage.picture();
}

TEST_F(CasinoTableScreen, ACounterGetsATrayAndIsAskedForTheHiddenCount) {
    stage.archive.remember("blackjack-coach", {{"counting", "on"}, {"coach", "always"}});
    sit(Seed{3}, {.pool = Money::dollars(1000)});
    for (int move = 0; move < 100 && !stage.shows("Running count?"); ++move) {
        ASSERT_FALSE(stage.shows(" left") || stage.shows("Next round"));
        stage.type(stage.shows("Skip") ? "k" : "n");
        stage.press(stage.shows("Deal ") ? Key::enter : kit::key('s'));
    }
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Type the count"));
    stage.type("-99");
    stage.press(Key::enter);
    EXPECT_TRUE(arcade::test::shows_on_a_plate(stage, "No: the running count is"))
        << stage.picture();
    EXPECT_TRUE(stage.shows("Cash out"));
}

TEST_F(CasinoTableScreen, ABlackjackIsCelebratedBesideItsResult) {
    deal(Seed{149});
    stage.tap(kit::key('n'));
    stage.wait(1000);
    EXPECT_TRUE(stage.shows("You won $15!"));
    stage.settle();
    EXPECT_TRUE(stage.shows("BLACKJACK!  ★")) << stage.picture();
}

TEST(CoachsCorrection, LiesOnAPlateOfItsOwnAtEverySize) {
    Stage stage;
    sit_down(stage, CasinoOptions{}, four_twos_against_six);
    stage.press(Key::enter);
    stage.type("s");
    for (const kit::Size size : {kit::Size{40, 16}, {50, 25}, {80, 24}, {120, 40}}) {
        stage.resize(size);
        EXPECT_TRUE(arcade::test::shows_on_a_plate(stage, "Split was best")) << stage.picture();
    }
}

TEST_F(CasinoTableScreen, TheTrayIsOnlyForThoseWhoCount) {
    deal(four_twos_against_six);
    EXPECT_FALSE(stage.shows("tray"));
    stage.archive.remember("blackjack-coach", {{"counting", "on"}});
    deal(four_twos_against_six);
    EXPECT_TRUE(stage.shows("tray")) << stage.picture();
}

TEST_F(CasinoTableScreen, ASplitHandThatBustsSaysSo) {
    deal(four_twos_against_six);
    stage.type("ppphhhh");
    EXPECT_TRUE(stage.shows("bust"));
}

TEST_F(CasinoTableScreen, TheCoachNamesTheSplitHandThatWasMisplayed) {
    deal(Seed{43}, {.rules = {.surrender = true}});
    EXPECT_TRUE(stage.shows("Tab coach  Hit  Stand"));
    stage.press(Key::tab);
    stage.type("ps");
    EXPECT_TRUE(stage.shows("Hand 1: Hit was best: standing cost $1.52."));
}

}  // namespace
}  // namespace arcade::blackjack::test
