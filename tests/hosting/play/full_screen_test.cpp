#include <csignal>

#include <gmock/gmock.h>

#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using OnScreen = PlayTest;

void drop(Console& player, std::string_view column) {
    player.wait_for("Your move");
    player.press(std::string(column) + "\r");
    player.wait_until_gone("Your move");
}

TEST_F(OnScreen, ARefusalEndsWithTheTurnThatItWasAbout) {
    Console ada(full_screen("ada", "play bo first"));
    ada.wait_for("Waiting for bo.");
    Console bo(full_screen("bo", "play ada"));
    bo.wait_for("ada to move");
    bo.press("\r");
    bo.wait_for("It is not your turn");
    drop(ada, "d");
    bo.wait_for("Your move");
    bo.wait_until_gone("It is not your turn");
}

TEST_F(OnScreen, AMatchIsPlayedWatchedReviewedAndPlayedAgain) {
    Console ada(full_screen("ada", "play bo first"));
    ada.wait_for("Waiting for bo.");
    Console bo(full_screen("bo", "play ada"));
    bo.wait_for("ada to move");
    Console cy(full_screen("cy", "watch ada"));
    ada.wait_for("cy is watching");
    bo.press("\r");
    bo.wait_for("It is not your turn");
    bo.press("\tq? resign\r");
    ada.wait_for("bo: q? resign");

    for (int pair = 0; pair < 3; ++pair) {
        drop(ada, "d");
        drop(bo, "a");
    }
    drop(ada, "d");
    for (Console* screen : {&ada, &bo, &cy}) {
        screen->wait_for("ada 1662 (+162)");
        EXPECT_TRUE(screen->screen().shows("ada wins!"));
    }
    cy.press("r");
    cy.wait_for("REVIEW");
    ada.press_until(keys::enter, "Waiting for bo.");
    bo.wait_for("accept rematch");
    bo.press_until(keys::enter, "Your move");
    ada.wait_for("bo to move");
    EXPECT_TRUE(ada.screen().shows("ada leads bo 1 to 0."));
    cy.press(keys::escape);
    cy.wait_for("They are playing again.");
    cy.press_until(keys::enter, "bo to move");
}

TEST_F(OnScreen, TheSwapIsOfferedAndAnnouncedInASmallWindow) {
    Console ada(full_screen("ada", "play bo first swap"));
    ada.wait_for("Waiting for bo.");
    Console bo(small_screen("bo", "play ada"));
    bo.wait_for("ada to move");
    drop(ada, "d");
    bo.wait_for("Your move, or swap");
    bo.wait_for("Swap, in the menu, takes that disc.");
    bo.press(keys::escape);
    bo.wait_for("Back to the game");
    bo.press(keys::down);
    bo.wait_for("▸ Swap");
    bo.press(keys::enter);
    ada.wait_for("bo takes over");
    ada.wait_for("Your move");
    bo.wait_for("ada to move");
}

TEST_F(OnScreen, AChallengeReachesAnotherGameWithoutTakingItsKeys) {
    Console bo(full_screen("bo"));
    bo.wait_for("Friends");
    bo.press("3");
    bo.press_until(keys::enter, "Pool $");
    Process ada(in_words("ada", "play bo first"));
    bo.wait_for("ada challenges you");
    bo.press(keys::escape);
    bo.wait_for("Paused");
    ada.send("withdraw\n");
    bo.wait_until_gone("ada challenges you");
}

TEST_F(OnScreen, WhoeverReturnsFindsTheirMoveOnTheHomeScreen) {
    Process ada(in_words("ada", "play bo first"));
    ada.wait_for("Waiting for bo.");
    std::optional<Console> bo(full_screen("bo", "play ada"));
    bo->wait_for("ada to move");
    bo.reset();
    ada.reply("Your move? ", "d");
    ada.wait_for("ada played D");
    host.stop(SIGTERM);
    host.start();
    bo.emplace(full_screen("bo"));
    bo->wait_for("Your move against ada");
    EXPECT_FALSE(bo->screen().shows("Players"));
    bo->press(keys::enter);
    bo->wait_for("CONNECT FOUR");
}

void resign_from_the_menu(Console& guest) {
    guest.press(keys::escape);
    guest.wait_for("Offer a tie");
    guest.press(std::string(keys::down) + std::string(keys::down) + "\r");
    guest.wait_for("rated loss");
    guest.press("y");
}

TEST_F(OnScreen, ResigningAsksFirstAndASmallWindowStillGivesTheResult) {
    Process ada(in_words("ada", "play bo first"));
    ada.wait_for("Waiting for bo.");
    Console bo(full_screen("bo", "play ada"));
    bo.resize(40, 16);
    bo.wait_for("ada to move");
    ada.reply("Your move? ", "say hello");
    bo.wait_for("hello");
    ada.reply("Your move? ", "d");
    drop(bo, "d");
    resign_from_the_menu(bo);
    bo.wait_for("resigned.");
    bo.wait_for("Enter rematch");
    ada.wait_for("ada wins!");
}

TEST_F(OnScreen, ACrowdedPanelKeepsTheGuestsOwnRating) {
    Process ada(in_words("ada", "play christabella first"));
    ada.wait_for("Waiting for christabella.");
    Console guest(full_screen("christabella", "play ada"));
    guest.wait_for("ada to move");
    ada.reply("Your move? ", "d");
    drop(guest, "d");
    ada.reply("Your move? ", "resign");
    guest.wait_for("christabella 1662 (+162)");
    guest.resize(50, 30);
    guest.wait_for("Rating 1662 (+162)");
    guest.wait_for("ada resigned.");
}

TEST_F(OnScreen, ALongNameLeavesRoomForWhatIsSaidOfItInASmallWindow) {
    const std::string name = "山田太郎山田太郎山田太郎山田太郎山田太郎";
    host.enrol(name);
    Process guest(in_words(name, "play bo first"));
    guest.wait_for("Waiting for bo.");
    Console bo(small_screen("bo", "play " + name));
    bo.wait_for("… to move");
    guest.reply("Your move? ", "say hello");
    bo.wait_for("… says: hello");
    guest.reply("Your move? ", "d");
    drop(bo, "d");
    resign_from_the_menu(bo);
    bo.wait_for("… wins!");
}

TEST_F(OnScreen, ChatOutlastsTheNextMoveInASmallWindow) {
    Process ada(in_words("ada", "play bo first"));
    ada.wait_for("Waiting for bo.");
    Console bo(small_screen("bo", "play ada"));
    bo.wait_for("ada to move");
    ada.reply("Your move? ", "d");
    drop(bo, "d");
    ada.reply("bo played D", "say hi");
    bo.wait_for("ada says: hi");
    ada.send("d\n");
    bo.wait_for("Your move");
    bo.wait_until_gone("ada says: hi");
    EXPECT_TRUE(bo.screen().shows("ada: hi")) << bo.screen().text();
}

TEST_F(OnScreen, ADumbTerminalGetsWordsThatAreMeantForAPerson) {
    Process ada(in_words("ada", "play bo first"));
    ada.wait_for("Waiting for bo.");
    Launch launch = full_screen("bo", "play ada");
    launch.environment["TERM"] = "dumb";
    Console bo(launch);
    bo.wait_for("The board is empty.");
    ada.reply("Your move? ", "d");
    bo.wait_for("ada played d1.");
}

}  // namespace
}  // namespace arcade::test
