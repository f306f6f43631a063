#include <csignal>
#include <map>

#include <gmock/gmock.h>

#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;

class Contests : public PlayTest {
protected:
    Process& connect(const std::string& name, const std::string& command = "") {
        guests.erase(name);
        answered_.erase(name);
        return guests.try_emplace(name, in_words(name, command)).first->second;
    }

    /// Ada opens one of two rounds on long timers, and the others join it.
    void gather(const std::string& game, const std::vector<std::string>& others) {
        Process& ada = connect("ada");
        ada.reply(">> ", "f");
        ada.wait_for("Lobby? ");
        const std::size_t item = ada.out().find(") " + game + ": open a contest");
        const std::size_t line = ada.out().rfind('\n', item) + 1;
        ada.send(ada.out().substr(line, item - line) + "\n");
        ada.reply("Rounds? (10) ", "2");
        ada.reply("Long timers? (no) ", "y");
        ada.wait_for("Contest? (start) ");
        for (const std::string& name : others) {
            connect(name, "watch ada").reply("Contest? (join) ", "");
            ada.wait_for(name + " joins the contest.");
        }
    }

    /// Each answers whatever they are asked, with a bet of their own size, until all have been told
    /// that.
    void play_until(std::string_view told) {
        const auto answer_all = [&] {
            bool all_told = true;
            for (int bet = 10; auto& [name, guest] : guests) {
                guest.read_available();
                answer(name, std::to_string(bet += 7));
                all_told = all_told && guest.out().find(told) != std::string::npos;
            }
            return all_told;
        };
        guests.at("ada").wait_until(answer_all, told);
    }

    std::map<std::string, Process> guests;

private:
    void answer(const std::string& name, const std::string& bet) {
        Process& guest = guests.at(name);
        const std::string line = guest.out().substr(guest.out().rfind('\n') + 1);
        const bool is_asked = line.ends_with("? ") || line.ends_with(") ");
        if (!is_asked || line.starts_with("Contest?") || line == "Lobby? " ||
            std::exchange(answered_[name], guest.out().size()) == guest.out().size()) {
            return;
        }
        const char* const decision = line.starts_with("Insurance") ? "n" : "s";
        guest.send((line == "Bet? " ? bet : decision) + "\n");
    }

    std::map<std::string, std::size_t> answered_;
};

TEST_F(Contests, SixPlayBlackjackAtTwoTablesAndInAFinalThroughAKilledHost) {
    const std::vector<std::string> others{"bo", "cy", "di", "ed", "flo"};
    for (const char* name : {"di", "ed", "flo"}) {
        host.enrol(name);
    }
    gather("Blackjack", others);
    guests.at("ada").send("\n");
    for (auto& [name, guest] : guests) {
        guest.wait_for(", round 1 of 2.");
    }
    host.stop(SIGKILL);
    host.start();
    connect("ada", "blackjack");
    for (const std::string& name : others) {
        connect(name, "blackjack");
    }
    // A restart between the tables and the final begins it at once.
    play_until("The final begins in a moment.");
    host.stop(SIGKILL);
    host.start();
    connect("ada", "watch bo");
    for (const std::string& name : others) {
        connect(name, "watch ada");
    }
    for (auto& [name, guest] : guests) {
        guest.wait_for("Final, round 1 of 2.");
    }
    play_until(" wins the contest");

    int winners = 0;
    for (auto& [name, guest] : guests) {
        EXPECT_EQ(guest.wait_for_exit(), 0);
        EXPECT_THAT(guest.out(), HasSubstr("Final: 1st "));
        const bool has_won =
            guest.out().find("\n" + name + " wins the contest") != std::string::npos;
        winners += has_won ? 1 : 0;
        EXPECT_THAT(host.visit(as(name, "history")).out,
                    HasSubstr(has_won ? "Won a contest of 6" : " of a contest of 6"));
    }
    EXPECT_EQ(winners, 1);
}

TEST_F(Contests, AGuestOnScreenJoinsWithEnterAndSitsOutWithoutHoldingAnybodyUp) {
    gather("Over/Under 7", {});
    Console bo(full_screen("bo", "watch ada"));
    bo.wait_for("you can join");
    bo.press_after_pause(keys::enter);
    guests.at("ada").reply("bo joins the contest.", "start");
    bo.wait_for("ROUND 1 OF 2");
    bo.press_after_pause("c");
    bo.wait_for("You are sitting out");
    play_until("ada wins the contest!");
    EXPECT_THAT(guests.at("ada").out(), HasSubstr("2nd bo $900."));
    bo.wait_for("ada wins the contest!");
}

TEST_F(Contests, OneThatTakesEntriesHeadsTheLobbyUntilItStarts) {
    gather("Blackjack", {"bo"});
    Console cy(small_screen("cy", ""));
    cy.wait_for("? help");
    cy.press("f");
    cy.wait_for("▸ Join ada's contest");
    EXPECT_TRUE(cy.screen().shows("WAITING FOR YOU"));
    guests.at("ada").send("start\n");
    cy.wait_until_gone("Join ada's contest");
}

}  // namespace
}  // namespace arcade::test
