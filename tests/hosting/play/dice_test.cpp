#include <csignal>

#include <gmock/gmock.h>

#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using SharedDice = PlayTest;

void call_high(Process& player, std::string_view bet) {
    player.reply("Bet? ", bet);
    player.reply("High, Low or Sevens? ", "h");
}

TEST_F(SharedDice, GuestsInWordsAndOnScreenBetOnOneRoll) {
    Process ada(in_words("ada", "dice"));
    ada.wait_for("You have $1,000.");
    Console bo(full_screen("bo", "dice"));
    ada.wait_for("bo sits down.\n");
    Process cy(in_words("cy", "watch bo"));
    cy.wait_for("You are watching.");

    call_high(ada, "25");
    bo.wait_for("The dice roll in");
    EXPECT_TRUE(bo.screen().shows("$25"));
    bo.press("l");
    bo.press_after_pause(keys::enter);
    ada.wait_for("bo bets $10 on Low.\nThe dice show ");
    ada.wait_for("Bet? ");
    const std::string roll = after_label(ada.out(), "The dice show ");
    bo.wait_for(roll.substr(0, roll.size() - 1));
    cy.wait_for("The dice show " + roll);

    ada.send("say bye\n0\n");
    bo.wait_for("ada: bye");
    bo.wait_for("ada leaves the table.");
    EXPECT_EQ(ada.wait_for_exit(), 0);
    EXPECT_THAT(host.visit(as("ada", "history")).out,
                testing::HasSubstr(R"("game":"dice","finished":true)"));
}

TEST_F(SharedDice, CashingOutOnScreenSaysWithHowMuch) {
    Console bo(full_screen("bo", "dice"));
    bo.wait_for("Make your call.");
    bo.press("c");
    bo.wait_for("You leave with $1,000.");
}

TEST_F(SharedDice, ABetStandsThroughADroppedConnectionAndAKilledHost) {
    std::optional<Process> ada(in_words("ada", "dice"));
    ada->wait_for("You have $1,000.");
    std::optional<Process> bo(in_words("bo", "dice"));
    ada->wait_for("bo sits down.");
    call_high(*ada, "25");
    bo->wait_for("ada bets $25 on High.");
    host.stop(SIGKILL);
    host.start();

    // The time may have run out by now, which settles the bet just the same.
    bo.emplace(in_words("bo", "dice"));
    bo->wait_for("ada is at the table");
    bo->reply("Bet? ", "0");
    EXPECT_EQ(bo->wait_for_exit(), 0);
    EXPECT_THAT(host.visit(as("ada", "history")).out,
                testing::ContainsRegex("Pool .(975|1,025) after 1 roll"));
}

}  // namespace
}  // namespace arcade::test
