#include <gmock/gmock.h>

#include "app/games/games.hpp"
#include "engine/connect/game.hpp"
#include "tests/support/activities.hpp"
#include "tests/support/memory_archive.hpp"
#include "tests/ui/lines/dialogues.hpp"
#include "ui/dice/lines/lines.hpp"

namespace arcade::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

TEST(PlainMainMenu, ListsTheGamesByTitleAndSavesNothingByItself) {
    MemoryArchive archive;
    EXPECT_EQ(talk(main_menu(archive), {"q"}).text, R"(
Terminal Arcade
1) Blackjack
2) Connect Four for two players
3) Over/Under 7
4) Blackjack at the casino table
5) Connect Four against the computer
6) Connect Four with your choice of opponent, board, match and clock
N) Next game: Connect Four against Pip the chick (default)
T) Today: a lesson and a game
M) More: puzzles, lessons, drills, history and statistics
Q) Quit

>> q
)");
    EXPECT_TRUE(archive.games.empty());
}

TEST(PlainMainMenu, EnterStartsANewcomersGameAndThenTakesWhatWaits) {
    MemoryArchive archive;
    const Conversation talked =
        talk(main_menu(archive), {"", "d", "quit", "", "resign", "y", "quit"}, {.may_quit = true});
    ASSERT_EQ(archive.games.size(), 1U);
    EXPECT_EQ(replay<connect::Game>(archive.games[0].record)->options(),
              connect::Options{.computer = connect::Level::beginner});
    EXPECT_TRUE(archive.games[0].summary.finished);
    EXPECT_THAT(talked.text, HasSubstr("T) Today: a lesson and a game (default)"));
}

TEST(PlainMainMenu, EachGameIsSavedAndContinuedWhereItWasLeft) {
    const std::vector<std::pair<Answers, std::string>> games = {
        {{"1", "y"}, "Another card? (y/n) "},
        {{"connect four", "d"}, "Player X Move? "},
        {{"dice", "50", "5", "l"}, "You have $55.\nBet? "},
        {{"4", "50", "5"}, "? "},
        {{"5", "", "", "d"}, "Player O Move? "}};
    for (auto [answers, prompt] : games) {
        MemoryArchive archive;
        answers.insert(answers.end(), {"quit", "c"});
        const Conversation talked = talk(main_menu(archive), answers, {.may_quit = true});
        ASSERT_EQ(archive.games.size(), 1U);
        EXPECT_THAT(
            talked.text,
            HasSubstr(
                ": " +
                app::catalogue_of(app::all_games(), "ada").overview(archive, GameId{0}).headline +
                " (default)\nT) Today"));
        EXPECT_EQ(talked.prompt(answers.size()), talked.prompt(answers.size() - 2));
        EXPECT_THAT(talked.text, EndsWith(prompt + "\n"));
    }
}

TEST(PlainMainMenu, AFinishedGameReturnsToAMenuWithoutContinue) {
    MemoryArchive archive;
    EXPECT_THAT(talk(main_menu(archive), {"3", "5", "0", "c"}).text,
                HasSubstr("\"c\" is not on the menu. Type 1, 2, 3, 4, 5, 6, N, T, M or Q.\n"));
}

TEST(PlainMainMenu, AGameThatCannotBeReplayedSaysSoAndIsKept) {
    MemoryArchive archive;
    archive.games.push_back({{"dice", {{"pool", "100"}}, Seed{}, {"H500"}}, {}});
    const std::string text = talk(main_menu(archive), {"c"}).text;
    EXPECT_THAT(text, HasSubstr(">> c\nThis saved game cannot be replayed."));
    EXPECT_THAT(text, EndsWith(">> \n"));
    EXPECT_EQ(archive.games[0].record.moves.size(), 1U);
}

TEST(PlainMainMenu, MoreLeadsToEveryActivityThatTheHomeScreenHas) {
    MemoryArchive archive;
    const std::string menu = talk(main_menu(archive), {"m"}).text;
    const Catalogue catalogue = app::catalogue_of(app::all_games(), "ada");
    ASSERT_FALSE(all_activities(catalogue).empty());
    for (const Activity* activity : all_activities(catalogue)) {
        EXPECT_TRUE(activity->screen && activity->dialogue) << activity->label;
        EXPECT_THAT(menu, HasSubstr(": " + activity->label));
    }
    EXPECT_THAT(menu, HasSubstr("H) History\nS) Statistics\nT) Trophies\n"));
}

TEST(PlainMainMenu, ADiceTrophyIsAnnouncedWhenItIsWon) {
    MemoryArchive archive;
    SeedSequence seeds(Seed{1});
    const auto dialogue = [&](lines::Console& console) {
        Session<dice::Game> session({}, Seed{3});
        for (int roll = 0; roll < 60; ++roll) {
            ASSERT_TRUE(session.play({Money::dollars(1), dice::Call::sevens}));
        }
        play_in_lines(std::move(session), {{archive, archive, seeds}, console});
    };
    const std::string text = talk(dialogue, {"1", "s", "1", "s"}).text;
    EXPECT_THAT(text, HasSubstr("Lucky seven"));
    EXPECT_EQ(text.find("Lucky seven"), text.rfind("Lucky seven"));
}

TEST(PlainMainMenu, HistoryNamesTheOpponentAndWarnsOfARatedLoss) {
    MemoryArchive archive;
    Session<connect::Game> session({}, Seed{1}, archive);
    ASSERT_TRUE(session.play({connect::Move::Kind::drop, connect::Column{3}}));
    const std::string text = talk(main_menu(archive), {"m", "h", "1", "d", "n"}).text;
    EXPECT_THAT(text, HasSubstr("Connect Four, Biscuit: 1 move played"));
    EXPECT_THAT(text, HasSubstr("your rating takes it as a loss"));
}

TEST(PlainMainMenu, HistoryContinuesAndDeletesAGame) {
    MemoryArchive archive;
    const Conversation talked =
        talk(main_menu(archive),
             {"dice", "50", "5", "l", "quit", "m", "h", "1", "c", "quit", "1", "d", "y"},
             {.may_quit = true});
    EXPECT_THAT(talked.text, HasSubstr("Over/Under 7: Pool $55 after 1 roll, unfinished"));
    EXPECT_EQ(talked.prompt(9), "Bet? ");
    EXPECT_THAT(talked.text, HasSubstr("There are no games to show."));
}

}  // namespace
}  // namespace arcade::test
