#include <algorithm>
#include <csignal>
#include <optional>
#include <string>

#include <gmock/gmock.h>

#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using SharedBlackjack = PlayTest;
using testing::HasSubstr;

/// Waits for a question that comes after so much output, and returns its line.
std::string next_question(Process& player, std::size_t from) {
    player.wait_until(
        [&] {
            return player.out().size() > from &&
                   (player.out().ends_with("? ") || player.out().ends_with("(y/n) "));
        },
        "a question");
    return player.out().substr(player.out().rfind('\n') + 1);
}

/// Sends the line to a player who is alone at a table, and returns the next question.
std::string answer(Process& player, const std::string& line) {
    const std::size_t from = player.out().size();
    player.send(line + "\n");
    return next_question(player, from);
}

/// A dealer's ace or a blackjack would ask something else, so rounds are played until there is
/// a hand to play.
void deal_a_hand(Process& player) {
    for (std::string question = "Bet? "; !question.starts_with("Hit");) {
        question = answer(player, question == "Bet? " ? "10" : "n");
    }
}

TEST_F(SharedBlackjack, ARoundOutlivesAKilledHostAndTheNewcomerPlaysFromTheNext) {
    std::optional<Process> ada(in_words("ada", "blackjack"));
    ada->wait_for("You have $1,000.\nBet? ");
    deal_a_hand(*ada);
    const std::string hand =
        after_label(ada->out().substr(ada->out().rfind("Bet? ")), "You have: ");
    host.stop(SIGKILL);
    host.start();

    ada.emplace(in_words("ada", "blackjack"));
    ada->wait_for("You have: " + hand);
    Console bo(full_screen("bo", "blackjack"));
    bo.wait_for("ada to play");
    ada->wait_for("bo sits down.\n");
    ada->send("say hello\ns\n");
    bo.wait_for("ada: hello");
    ada->reply("Bet? ", "25");
    bo.wait_for("Deal in");
    bo.press_after_pause(keys::enter);
    ada->wait_for("bo bets $10.\nbo has: ");
    EXPECT_THAT(host.visit(as("bo", "history")).out, HasSubstr(R"("game":"blackjack")"));
}

TEST_F(SharedBlackjack, ATableIsOpenedWithItsOwnRulesAndNoLineNamesTheHoleCardEarly) {
    Process ada(in_words("ada"));
    ada.send("friends\n");
    ada.wait_for("Lobby? ");
    const std::size_t item = ada.out().rfind('\n', ada.out().find("Blackjack: open a table"));
    ada.send(std::to_string(std::stoi(ada.out().substr(item))) + "\n");
    ada.reply("Long timers? (y/n) ", "decks 1");
    ada.reply("Long timers? (y/n) ", "y");
    ada.wait_for("Casino Blackjack: 1 deck");
    ada.wait_for("Bet? ");
    for (int round = 0; round < 5; ++round) {
        deal_a_hand(ada);
        for (const char* word : {"coach", "table", "hand", "tray"}) {
            answer(ada, word);
        }
        const std::string before = ada.out().substr(ada.out().rfind("Bet? "));
        const std::size_t from = ada.out().size();
        EXPECT_EQ(answer(ada, "s"), "Bet? ");
        const std::string shown = after_label(ada.out().substr(from), "The dealer shows the ");
        EXPECT_THAT(before, HasSubstr("Coach: "));
        EXPECT_THAT(before, testing::Not(HasSubstr(shown.substr(0, shown.find(':')))));
    }
}

}  // namespace
}  // namespace arcade::test
