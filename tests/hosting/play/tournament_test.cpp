#include <csignal>
#include <list>
#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/e2e/harness/console.hpp"
#include "tests/e2e/harness/tour.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

/// A guest in `tournament play`. Whoever comes first in the alphabet wins, with four in column D.
class Contestant {
public:
    Contestant(const Host& host, std::string name) : host_(host), name_(std::move(name)) {
        connect();
    }

    void connect() {
        process_.reset();
        process_.emplace(host_.client(as(name_, "tournament play night")));
        answered_ = 0;
    }

    /// Returns whether it has moved.
    bool take_turn() {
        process_->read_available(2);
        const std::string& out = process_->out();
        // News repeats a prompt, but not the time that comes before it.
        const std::size_t turn = out.rfind("\nYou have ");
        if (turn == std::string::npos || turn <= answered_ || !out.ends_with("Your move? ")) {
            return false;
        }
        answered_ = turn;
        const bool wins = name_ < out.substr(out.rfind("Playing ") + 8);
        process_->send(std::string(1, wins ? 'd' : "abfg"[moves_++ % 4]) + "\n");
        return true;
    }

    [[nodiscard]] bool is_done() const {
        return process_->out().ends_with("The tournament is over.\n");
    }
    [[nodiscard]] Process& process() { return *process_; }

private:
    const Host& host_;
    std::string name_;
    std::optional<Process> process_;
    std::size_t answered_ = 0;
    int moves_ = 0;
};

class GameNight : public PlayTest {
protected:
    std::string give(const std::string& name, const std::string& command) {
        const Finished done = host.visit(as(name, "tournament " + command));
        EXPECT_EQ(done.status, 0) << command << ": " << done.err;
        return done.out;
    }

    /// With that many, and the host killed after each so many moves. Returns the standings.
    nlohmann::json hold_evening(const std::string& terms, int players,
                                int moves_between_kills = 0) {
        give("ada", "new night " + terms);
        std::list<Contestant> guests;
        for (int index = 0; index < players; ++index) {
            const std::string name = index < 3 ? std::array{"ada", "bo", "cy"}.at(index)
                                               : std::string(2, static_cast<char>('a' + index));
            if (index >= 3) {
                host.enrol(name);
            }
            give(name, "join night");
            guests.emplace_back(host, name);
        }
        give("ada", "start night");
        int moves = 0;
        auto deadline = std::chrono::steady_clock::now() + patience;
        while (!std::ranges::all_of(guests, &Contestant::is_done)) {
            for (Contestant& guest : guests) {
                if (std::chrono::steady_clock::now() > deadline) {
                    throw std::runtime_error("The evening stands still:\n" + guest.process().out());
                }
                if (!guest.take_turn()) {
                    continue;
                }
                deadline = std::chrono::steady_clock::now() + patience;
                if (moves_between_kills > 0 && ++moves % moves_between_kills == 0) {
                    host.stop(SIGKILL);
                    host.start();
                    std::ranges::for_each(guests, &Contestant::connect);
                }
            }
        }
        for (Contestant& guest : guests) {
            EXPECT_EQ(guest.process().wait_for_exit(), 0);
            EXPECT_THAT(guest.process().out(), testing::HasSubstr("1st: ada.\n"));
        }
        return nlohmann::json::parse(give("bo", "standings night"));
    }

    static void expect_whole_games(const nlohmann::json& standings, std::size_t count) {
        EXPECT_EQ(standings.at("finished"), true);
        std::set<std::string> pairings;
        for (const nlohmann::json& game : standings.at("games")) {
            const auto players = game.at("players").get<std::vector<std::string>>();
            EXPECT_EQ(game.at("winner"), std::ranges::min(players));
            EXPECT_EQ(std::ranges::count(game.at("moves").get<std::string>(), '4'), 4);
            EXPECT_TRUE(pairings.insert(game.at("players").dump()).second);
        }
        EXPECT_EQ(pairings.size(), count);
    }
};

TEST_F(GameNight, TwelvePlayASwiss) {
    const nlohmann::json standings = hold_evening("swiss", 12);
    expect_whole_games(standings, 30);
    EXPECT_EQ(standings.at("standings").at(0).at("points"), 5);
    EXPECT_THAT(host.visit(as("cy", "tournaments")).out,
                testing::HasSubstr("night by ada: Swiss, Connect Four, rated, 5+3; won by ada\n"));
}

TEST_F(GameNight, AKnockoutOverDaysHasByes) {
    expect_whole_games(hold_evening("knockout 3d friendly", 5), 8);
}

TEST_F(GameNight, ARoundRobinOutlivesKillsOfTheHost) {
    expect_whole_games(hold_evening("round-robin", 3, 7), 6);
    const std::string history = host.visit(as("bo", "history")).out;
    EXPECT_THAT(history, testing::Not(testing::HasSubstr("Aborted")));
}

TEST_F(GameNight, WhatIsRefusedHasACauseAndAStatus) {
    give("ada", "new night swiss");
    for (const auto& [command, cause] : {std::pair("new =1+1 swiss", "rules for names"),
                                         {"new NIGHT swiss", "already a tournament"},
                                         {"join other", "no tournament called"},
                                         {"start night", "Only an organiser"},
                                         {"play night", "have not joined"},
                                         {"leave night", "has not joined"},
                                         {"dance night", "\n  tournament standings TITLE"}}) {
        const Finished done = host.visit(as("bo", std::string("tournament ") + command));
        EXPECT_NE(done.status, 0) << command;
        EXPECT_THAT(done.err, testing::HasSubstr(cause));
    }
}

TEST_F(GameNight, AWatcherInWordsHearsTheOrganiserAndIsTakenToTheirOwnGame) {
    give("ada", "new night round-robin");
    for (const char* name : {"ada", "bo", "cy"}) {
        give(name, "join night");
    }
    give("ada", "start night");
    Process(in_words("cy", "tournament play night")).wait_for("Playing bo.");
    Process ada(in_words("ada", "tournament play night"));
    ada.reply("Your next game begins by itself.", "bell\nwatch");
    ada.wait_for("Watching bo and cy.");
    EXPECT_EQ(give("ada", "pause night"), "ada paused the tournament: no new game begins.\n");
    give("ada", "withdraw night cy");
    ada.wait_for("ada withdrew cy.");
    EXPECT_EQ(give("ada", "correct night 1 tie"), "ada corrected game 1: bo tied with cy.\n");
    EXPECT_THAT(give("bo", "standings night csv"), testing::HasSubstr("\"cy\",0.5,0,1,0"));
    give("ada", "resume night");
    ada.wait_for("Playing bo.\n");
    EXPECT_EQ(std::ranges::count(ada.out(), '\a'), 1);
}

TEST_F(GameNight, EnterAloneLeadsFromTheLobbyToAGameAndThePodium) {
    Console ada(full_screen("ada"));
    ada.wait_for("? help");
    ada.press("f");
    ada.wait_for("FRIENDS");
    select(ada, "Make a tournament", keys::down);
    ada.press_after_pause(keys::enter);
    ada.wait_for("8 players: about 30 minutes.");
    ada.press_after_pause(keys::enter);
    ada.wait_for("It needs two players.");

    Process bo(in_words("bo"));
    bo.reply(">> ", "friends");
    bo.wait_for("1) Join game-night");
    bo.reply("Lobby? ", "1");
    bo.wait_for("You have not joined. It needs two players.");
    bo.reply("Tournament [join]? ", "");
    ada.wait_for("2 players: 1 round, about 8 minutes.");
    ada.press_after_pause(keys::enter);
    ada.wait_for("Your move");
    ada.press_after_pause(keys::enter);
    bo.reply("Your move? ", "a");
    bo.wait_for("bo played A");
    bo.send("resign\n");
    bo.wait_for("1st: ada.\n2nd: bo.\nYou came 2nd of 2.\nThe tournament is over.\n");
    ada.wait_for("Podium");
    ada.press("b");
    ada.wait_for("The bell will ring");
    ada.press("p");
    ada.wait_for("Won by ada.");
    bo.reply("Tournament? ", "review 1");
    bo.wait_for("Review or back? ");
}

TEST_F(GameNight, AListenerInTheLobbyIsCalledAndToldOfTheirMove) {
    give("ada", "new night swiss");
    give("ada", "join night");
    give("bo", "join night");
    Process bo(in_words("bo"));
    bo.reply(">> ", "f");
    bo.wait_for("Lobby? ");
    give("ada", "start night");
    bo.wait_for("now, or you will forfeit it.");
    Process ada(in_words("ada", "tournament play night"));
    ada.reply("Your move? ", "d");
    bo.wait_for(") Your move against ada: night");
}

TEST_F(GameNight, AGuestWhoIsElsewhereIsCalled) {
    give("ada", "new night swiss");
    give("ada", "join night");
    give("bo", "join night");
    Console bo(full_screen("bo"));
    bo.wait_for("? help");
    bo.wait_for("Return to night");
    give("ada", "start night");
    bo.wait_for("night: your game against ada is ready. Go to Friends.");
    bo.press("f");
    bo.wait_for("Your game has begun. Go to it now!");
    bo.press_after_pause(keys::enter);
    bo.wait_for("round 1 of 1");
}

TEST_F(GameNight, TheLobbyKeepsAPastTournamentApartFromTheRecentResults) {
    hold_evening("round-robin", 2);
    Console cy(full_screen("cy"));
    cy.resize(120, 40);
    cy.wait_for("? help");
    cy.press("f");
    cy.wait_for("RECENT RESULTS");
    const std::string text = cy.screen().text();
    EXPECT_EQ(text.find("RECENT RESULTS"), text.rfind("RECENT RESULTS")) << text;
    EXPECT_THAT(text, testing::HasSubstr("PAST TOURNAMENTS"));

    // A small window has better uses for its rows than a picture of what is over.
    cy.resize(40, 16);
    cy.wait_until_gone("RATINGS");
    cy.wait_for("Make a tournament");
}

}  // namespace
}  // namespace arcade::test
