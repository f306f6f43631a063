#include <map>
#include <string>
#include <vector>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/stage.hpp"
#include "ui/blackjack/screens/hosted/hosted_screens.hpp"

namespace arcade::blackjack {
namespace {

using testing::HasSubstr;

/// The countdown is not what these tests are about.
std::string without_countdown(const std::string& picture) {
    std::string kept;
    for (const std::string_view line : split(picture, "\n")) {
        const bool counts_down = line.ends_with("s") && is_digit(line[line.size() - 2]);
        const std::string_view words = trim(line.substr(0, line.rfind(' ')));
        kept += "\n" + std::string(counts_down ? words : line);
    }
    return kept + "\n";
}

class SharedBlackjackScreen : public hosted::HostedTest {
protected:
    static constexpr kit::Abilities no_colour{kit::Colours::none, kit::Glyphs::unicode};

    /// Those guests sit down at a table whose cards come from that seed.
    void open(const std::vector<std::string>& names, Seed seed, const Rules& rules = {}) {
        stages.clear();
        id = *guest(names.front()).open_table(game_kind, SharedTable::encode({rules}));
        SQLite::Database(folder / "arcade.db", SQLite::OPEN_READWRITE, 5000)
            .exec("UPDATE games SET seed = " + std::to_string(static_cast<std::uint64_t>(seed)));
        for (const std::string& name : names) {
            ASSERT_TRUE(hosted::sit_at<SharedTable>(guest(name), id));
        }
        for (const std::string& name : names) {
            screen_of(name);
        }
    }

    /// The guest's screen, with the news taken in.
    test::Stage& screen_of(const std::string& name) {
        hosted::Hub& hub = guest(name);
        const auto [stage, is_new] = stages.try_emplace(name, kit::Size{80, 24}, no_colour);
        if (is_new) {
            stage->second.show(
                shared_screen(*TableRoom::enter(hub, id, "Blackjack"), stage->second.services()));
        }
        stage->second.wait(0);
        return stage->second;
    }

    std::string picture(const std::string& name) {
        screen_of(name).settle();
        return without_countdown(screen_of(name).picture());
    }

    /// Every frame that a player with the coach showing, and a watcher, see of a deal to two.
    std::vector<std::string> frames_of_a_deal(Seed seed) {
        open({"ada", "bo"}, seed, {.decks = 1});
        screen_of("cy");
        screen_of("ada").type("a");
        screen_of("ada").press(kit::Key::enter);
        screen_of("bo").press(kit::Key::enter);
        std::vector<std::string> frames;
        for (const char* name : {"ada", "cy"}) {
            while (screen_of(name).stack.animating()) {
                frames.push_back(without_countdown(screen_of(name).picture()));
                screen_of(name).wait(60);
            }
            frames.push_back(picture(name));
        }
        screen_of("ada").type("y");
        for (const char* name : {"ada", "bo", "cy"}) {
            frames.push_back(picture(name));
        }
        return frames;
    }

    GameId id{};
    std::map<std::string, test::Stage> stages;
};

TEST_F(SharedBlackjackScreen, NoFrameDependsOnTheHoleCardBeforeThePeek) {
    // They deal the same five cards face up. Under the ace is a five in one, and a ten in the
    // other.
    const std::vector<std::string> over_a_five = frames_of_a_deal(Seed{33439});
    screen_of("bo").type("n");
    EXPECT_THAT(picture("ada"), HasSubstr("no blackjack"));
    const std::vector<std::string> over_a_ten = frames_of_a_deal(Seed{93495});
    screen_of("bo").type("n");
    EXPECT_THAT(picture("ada"), HasSubstr("The dealer has blackjack."));
    EXPECT_GT(over_a_five.size(), 20U);
    EXPECT_EQ(over_a_five, over_a_ten);
}

TEST_F(SharedBlackjackScreen, AFullTableShowsAHandThatIsSplitFourWays) {
    const std::vector<std::string> names{"ada", "bo", "cy", "Bartholomew", "eve"};
    open(names, Seed{155684});
    for (const std::string& name : names) {
        screen_of(name).press(kit::Key::enter);
    }
    screen_of("ada").type("pppsss");
    EXPECT_EQ(picture("ada"), R"(
 BLACKJACK   6D S17 DAS                                              Chips $960
  CHAT                          ╭─────╮ ╭─────╮                          ╭──╮╮╮
  Tab to say hello       Dealer │6    │ │/\/\/│                          │░░│││
                              6 │  ♥  │ │\/\/\│                          │░░│││
                                │    6│ │/\/\/│                          ╰──╯╯╯
                                ╰─────╯ ╰─────╯
 bo ────────── $990  cy ────────── $990  Bartholomew   $990  eve ───────── $990
 ╭──╮ ╭──╮           ╭──╮ ╭──╮           ╭──╮ ╭──╮           ╭──╮ ╭──╮
 │2 │ │2 │           │8 │ │K │           │Q │ │9 │           │4 │ │3 │
 │♦ │ │♣ │           │♥ │ │♣ │           │♣ │ │♠ │           │♣ │ │♦ │
 ╰──╯ ╰──╯           ╰──╯ ╰──╯           ╰──╯ ╰──╯           ╰──╯ ╰──╯
 4 $10               18 $10              19 $10              7 $10
Your turn, hand 4 of 4:
  13 $10              10 $10              8 $10               ▸13 $10
  ╭─────╮ ╭─────╮     ╭─────╮ ╭─────╮     ╭─────╮ ╭─────╮     ╭─────╮ ╭─────╮
  │4    │ │9    │     │4    │ │6    │     │4    │ │4    │     │4    │ │9    │
  │  ♦  │ │  ♣  │     │  ♠  │ │  ♦  │     │  ♣  │ │  ♠  │     │  ♦  │ │  ♠  │
  │    4│ │    9│     │    4│ │    6│     │    4│ │    4│     │    4│ │    9│
  ╰─────╯ ╰─────╯     ╰─────╯ ╰─────╯     ╰─────╯ ╰─────╯     ╰─────╯ ╰─────╯
                  [  Hit   ] [ Stand  ] [ Double ]
               Coach: Hand 3: Hit was best: standing cost $2.76.
 ←→ choose  Enter select  Tab chat  Hit  Stand  Double  ? help  Esc menu
)");
    EXPECT_EQ(picture("bo"), R"(
 BLACKJACK   6D S17 DAS                                              Chips $990
  CHAT                          ╭─────╮ ╭─────╮                          ╭──╮╮╮
  Tab to say hello       Dealer │6    │ │/\/\/│                          │░░│││
                              6 │  ♥  │ │\/\/\│                          │░░│││
                                │    6│ │/\/\/│                          ╰──╯╯╯
                                ╰─────╯ ╰─────╯
 ▸ada ──────── $960  cy ────────── $990  Bartholomew   $990  eve ───────── $990
   13 4♦ 9♣          ╭──╮ ╭──╮           ╭──╮ ╭──╮           ╭──╮ ╭──╮
   10 4♠ 6♦          │8 │ │K │           │Q │ │9 │           │4 │ │3 │
    8 4♣ 4♠          │♥ │ │♣ │           │♣ │ │♠ │           │♣ │ │♦ │
  ▸13 4♦ 9♠          ╰──╯ ╰──╯           ╰──╯ ╰──╯           ╰──╯ ╰──╯
 4 hands $40         18 $10              19 $10              7 $10
         ╰────────────────── BLACKJACK PAYS 3 TO 2 ───────────────────╯
ada to play:
                                ╭─────╮ ╭─────╮
                            You │2    │ │2    │
                              4 │  ♦  │ │  ♣  │         $10
                                │    2│ │    2│
                                ╰─────╯ ╰─────╯
 A advice  Tab chat  ? help  Esc menu
)");
    screen_of("bo").resize({40, 16});
    EXPECT_EQ(picture("bo"), R"(
 BLACKJACK   6D S17 DAS      Chips $990
               ╭──╮ ╭──╮         ╭──╮╮╮
        Dealer │6 │ │░░│         │░░│││
             6 │♥ │ │░░│         │░░│││
               ╰──╯ ╰──╯         ╰──╯╯╯
 ▸ada        ×4 $40  cy          18 $10
 Bartholomew 19 $10  eve          7 $10
     ╰── BLACKJACK PAYS 3 TO 2 ───╯
ada to play:
               ╭──╮ ╭──╮
           You │2 │ │2 │       $10
             4 │♦ │ │♣ │
               ╰──╯ ╰──╯
 A advice  Tab chat  ? help  Esc menu
)");
}

TEST_F(SharedBlackjackScreen, AContestOffersNoSeatAndSaysWhoLeadsAtEverySize) {
    open({"cy"}, Seed{1});
    EXPECT_THAT(picture("cy"), HasSubstr("empty seat"));
    id = *hosted::open_table<TableGame>(guest("ada"), {.contest_rounds = 5});
    ASSERT_TRUE(hosted::sit_at<TableGame>(guest("bo"), id));
    const auto room = hosted::Room<TableGame>::enter(guest("ada"), id);
    ASSERT_TRUE(hosted::play_as_guest(**room, {.kind = hosted::TableMoveKind::start}));
    EXPECT_THAT(picture("ada"), testing::Not(HasSubstr("empty seat")));
    for (const kit::Size size : {kit::Size{40, 16}, {50, 25}, {80, 24}}) {
        screen_of("ada").resize(size);
        EXPECT_THAT(picture("ada"), HasSubstr("2 lead with $1,000"));
    }
}

TEST_F(SharedBlackjackScreen, ACoachIsPrivateAndItsAnswersDoNotCountTowardsTheLeaders) {
    open({"ada", "bo"}, Seed{33439}, {.decks = 1});
    screen_of("ada").press(kit::Key::enter);
    screen_of("bo").press(kit::Key::enter);
    screen_of("ada").type("y");
    EXPECT_THAT(picture("ada"), HasSubstr("Insurance was a bad bet"));
    EXPECT_THAT(picture("bo"), testing::Not(HasSubstr("bad bet")));
    screen_of("bo").type("aan");
    screen_of("ada").type("s");
    screen_of("bo").type("s");
    const auto right_of_judged = [](const Tallies& sums) {
        return std::optional(10 * ranked_score(sums).right + ranked_score(sums).judged);
    };
    const std::vector<hosted::Leader> leaders =
        guest("cy").table_leaders(game_kind, right_of_judged, 9);
    ASSERT_EQ(leaders.size(), 2U);
    EXPECT_EQ(leaders[0].name + " " + std::to_string(leaders[0].score), "ada 12");
    EXPECT_EQ(leaders[1].name + " " + std::to_string(leaders[1].score), "bo 1");
}

TEST_F(SharedBlackjackScreen, AnAnswerThatWasSeenBeforeReconnectingDoesNotCountEither) {
    open({"ada", "bo"}, Seed{33439}, {.decks = 1});
    screen_of("ada").press(kit::Key::enter);
    screen_of("bo").press(kit::Key::enter);
    screen_of("ada").type("aa");
    test::Stage& stage = screen_of("ada");
    stage.stack.apply(kit::Transition::home());
    stage.show(shared_screen(*TableRoom::enter(guest("ada"), id, "Blackjack"), stage.services()));
    const auto judged = [this] { return ranked_score(store_of("ada").totals().at(0).sums).judged; };
    screen_of("ada").type("n");
    screen_of("bo").type("n");
    EXPECT_EQ(judged(), 0);
    screen_of("ada").type("s");
    EXPECT_EQ(judged(), 1);
}

}  // namespace
}  // namespace arcade::blackjack
