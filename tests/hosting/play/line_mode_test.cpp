#include <csignal>

#include <gmock/gmock.h>

#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view move_prompt = "Your move? ";

using InWords = PlayTest;

TEST_F(InWords, TwoGuestsPlayARatedMatchWhileAThirdWatches) {
    auto [ada, bo] = MatchInWords(host);
    Process cy(in_words("cy", "watch bo"));
    cy.end_input();
    cy.wait_for("Watching ada and bo.\n");
    EXPECT_THAT(host.visit(as("cy", "who")).out, HasSubstr("bo, playing Connect Four\n"));

    bo.send("g\n");
    bo.wait_for("It is not your turn: ada is to move.");
    for (int pair = 0; pair < 3; ++pair) {
        ada.reply(move_prompt, "d");
        bo.reply(move_prompt, "1");
    }
    ada.reply(move_prompt, "D");
    for (Process* guest : {&ada, &bo, &cy}) {
        EXPECT_EQ(guest->wait_for_exit(), 0);
        EXPECT_THAT(guest->out(), HasSubstr("ada played D, 4 high.\nada wins!\nada 1662 (+162)\n"));
        EXPECT_THAT(guest->out(), Not(HasSubstr("played G")));
    }
    EXPECT_EQ(host.visit(as("cy", "leaders")).out, "ada 1662 provisional\nbo 1338 provisional\n");
    EXPECT_THAT(host.visit(as("bo", "history")).out,
                HasSubstr(R"("moves":"4141414","players":["ada","bo"],"winner":"ada")"));
    EXPECT_THAT(host.visit(as("cy", "history")).out, Not(HasSubstr("connect4")));
}

TEST_F(InWords, TheSecondPlayerSwapsAndWinsAsTheOpener) {
    auto [ada, bo] = MatchInWords(host, "swap");
    ada.reply(move_prompt, "d");
    bo.reply(move_prompt, "swap");
    ada.wait_for("bo takes over the first disc, and is now the opener.\n");
    for (int pair = 0; pair < 3; ++pair) {
        ada.reply(move_prompt, "a");
        bo.reply(move_prompt, "d");
    }
    ada.wait_for("bo wins!\nbo 1662 (+162)\n");
    EXPECT_THAT(host.visit(as("ada", "history")).out,
                HasSubstr(R"("moves":"4141414","players":["bo","ada"],"winner":"bo")"));
}

TEST_F(InWords, AScriptsMovesWaitForTheirTurns) {
    Process ada(in_words("ada", "play bo first"));
    ada.send("d\r\nd\r\nd\r\nd\r\n");
    ada.wait_for("Waiting for bo.");
    Process bo(in_words("bo", "play ada"));
    bo.reply(move_prompt, "a\nb\na");
    bo.wait_for("ada wins!");
}

TEST_F(InWords, AMatchOutlivesADroppedConnectionAndAKilledHost) {
    std::optional<Process> ada(in_words("ada", "play bo first"));
    ada->wait_for("Waiting for bo.");
    std::optional<Process> bo(in_words("bo", "play ada"));
    ada->reply(move_prompt, "d");
    // A visit that is over before ada's arcade looks is no news to her.
    bo->reply(move_prompt, "say hello");
    ada->wait_for("bo says: hello");
    bo->signal(SIGKILL);
    ada->wait_for("bo has left. The match is kept.");
    bo.emplace(in_words("bo", "play ada"));
    ada->wait_for("bo is here.");
    bo->reply("Column D, from the bottom: O.", "e");
    ada->wait_for("bo played E, 1 high.");

    host.stop(SIGKILL);
    host.start();
    ada.emplace(in_words("ada"));
    ada->wait_for("C) Your move against bo (default)");
    ada->wait_for("Friends: your move");
    ada->reply(">> ", "players");
    ada->wait_for("is not on the menu");
    ada->reply(">> ", "friends");
    ada->wait_for("1) Your move against bo");
    ada->reply("Lobby? ", "1");
    ada->wait_for("Columns played so far: D E.");
    ada->reply(move_prompt, "resign");
    ada->wait_for("bo wins!\nada resigned.");

    EXPECT_THAT(host.visit(as("bo")).out, HasSubstr("Friends: 1 result"));
    EXPECT_THAT(host.visit(as("bo", "play ada")).out,
                testing::StartsWith("You beat ada while you were away.\n"));
    EXPECT_THAT(host.visit(as("bo")).out, Not(HasSubstr("result")));
}

TEST_F(InWords, TheLobbyLeadsToAChallengeATieAReviewAndARematch) {
    Process ada(in_words("ada"));
    Process bo(in_words("bo"));
    bo.reply(">> ", "3");
    bo.reply("Pool? ", "50");
    ada.reply(">> ", "f");
    ada.reply("Lobby? ", "1");
    ada.reply("Whom? (anyone) ", "Bo");
    ada.reply("Rated? (yes) ", "n");
    ada.reply("Clock? (3 days) ", "10 + 5");
    ada.reply("Do you open? (by turns) ", "y");
    ada.reply("Swap rule? (no) ", "");
    ada.reply("7 columns? (yes) ", "n\n5\n8\n9");

    bo.wait_for("ada challenges you: friendly, 10+5, ada opens.");
    bo.reply("Bet? ", "0");
    bo.reply(">> ", "f");
    bo.reply("1) ada challenges you: Connect 5 on 9x8, friendly, 10+5", "1");
    ada.reply(move_prompt, "i");
    bo.reply(move_prompt, "say good \x1b[31mluck");
    ada.wait_for("bo says: good ?[31mluck\n");
    Process cy(in_words("cy"));
    cy.reply(">> ", "f");
    cy.reply("Lobby? ", "watch bo");
    cy.wait_for("Watching ada and bo.");
    bo.reply(move_prompt, "draw");
    ada.reply("bo offers a tie. Type tie to accept.", "tie");
    ada.wait_for("It's a tie!");
    ada.reply("Rematch, review or back? ", "rematch");
    bo.reply("ada offers a rematch.", "rematch");
    bo.wait_for("bo is O, and ada is X.");
    cy.reply("They are playing again. Type watch to follow.", "watch");
    cy.wait_for("Watching bo and ada.");
    bo.wait_for(move_prompt);
}

TEST_F(InWords, LobbyChatReachesThoseWhoHaveNotMutedIt) {
    Process ada(in_words("ada"));
    Process bo(in_words("bo"));
    ada.reply(">> ", "f");
    bo.reply(">> ", "f");
    bo.reply("Lobby? ", "mute");
    bo.wait_for("Chat is muted.");
    Process cy(in_words("cy"));
    cy.reply(">> ", "f");
    cy.reply("Lobby? ", "say anyone?");
    ada.wait_for("cy says: anyone?");
    bo.send("who\n");
    bo.wait_for("cy, in the lobby");
    EXPECT_THAT(bo.out(), Not(HasSubstr("anyone?")));
}

TEST_F(InWords, EachGuestHasTheirOwnSoloGames) {
    EXPECT_EQ(run_to_end(in_words("ada"), "3\n50\n5\nh\nquit\n").status, 0);
    EXPECT_THAT(host.visit(as("ada")).out, HasSubstr("C) Continue Over/Under 7"));
    EXPECT_THAT(host.visit(as("bo")).out, Not(HasSubstr("Continue")));
}

TEST_F(InWords, WhatCannotBeDoneIsRefusedWithAReason) {
    const Finished alone = host.visit(as("ada", "play ADA"));
    EXPECT_EQ(alone.status, 1);
    EXPECT_THAT(alone.err, HasSubstr("cannot play yourself"));
    EXPECT_EQ(host.visit(as("ada", "watch bo")).status, 1);
    EXPECT_EQ(host.visit(as("ada", "solve 44")).status, 2);
    for (const char* with_a_bot : {"match run:true 1", "rate run:true", "connect4 --vs run:true"}) {
        EXPECT_THAT(host.visit(as("ada", with_a_bot)).err,
                    HasSubstr("not a command of this arcade"));
    }
}

}  // namespace
}  // namespace arcade::test
