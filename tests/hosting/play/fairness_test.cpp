// Terms, aborting, clocks and bans, as guests meet them through a real host.

#include <csignal>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Fairness : public PlayTest {
protected:
    static void open(MatchInWords& match) {
        match.ada.reply("Your move? ", "d");
        match.bo.reply("Your move? ", "d");
        match.ada.wait_for("bo played D");
    }
};

TEST_F(Fairness, BothSeeTheTermsAndCanAbort) {
    auto [ada, bo] = MatchInWords(host, "8x8 5+3");
    ada.wait_for(
        "Playing bo.\nConnect Four on 8x8, rated, 5+3. ada is O, and bo is X.\nYou open.\n");
    bo.wait_for("ada opens.\n");
    ada.reply("Your move? ", "h");
    bo.reply("Your move? ", "resign");
    for (Process* guest : {&ada, &bo}) {
        guest->wait_for("The match is aborted.\n");
        EXPECT_EQ(guest->wait_for_exit(), 0);
    }
    EXPECT_THAT(host.visit(as("ada", "history")).out, HasSubstr(R"("rated":false)"));
    EXPECT_EQ(host.visit(as("cy", "leaders")).out, "Nobody has a rating yet.\n");
}

TEST_F(Fairness, UnfairOrUnknownTermsAreRefused) {
    for (const auto& [command, cause] : {std::pair("play bo no-clock", "needs a clock"),
                                         {"play bo 5x4", "7x6 or larger"},
                                         {"play bo quickly", "not a term"}}) {
        const Finished refused = host.visit(as("ada", command));
        EXPECT_EQ(refused.status, 1) << command;
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
}

TEST_F(Fairness, PlayTakesAnyoneAndDoubtsAnUnknownName) {
    Process typo(in_words("bo", "play adda"));
    typo.wait_for("Nobody here is called adda yet. Did you mean ada?\nWaiting for adda.");
    Process ada(in_words("ada", "play anyone"));
    ada.wait_for("Waiting for an opponent.");
    Process cy(in_words("cy", "play Anyone"));
    ada.wait_for("Playing cy.");
    cy.wait_for("Playing ada.");
}

TEST_F(Fairness, AChallengeThatCrossesAnotherSaysWhoseTermsHold) {
    Process ada(in_words("ada", "play bo 3+2"));
    ada.wait_for("Waiting for bo.");
    Process bo(in_words("bo", "play ada 7d"));
    bo.wait_for("rated, 3+2.");
    bo.wait_for("ada had challenged you first, so the terms are theirs");
}

TEST_F(Fairness, ALockLongerThanTheClockCostsNothing) {
    MatchInWords match(host, "4s+60");
    open(match);
    {
        SQLite::Database stuck(host.data_folder() + "/host/arcade.db", SQLite::OPEN_READWRITE,
                               5000);
        stuck.exec("BEGIN IMMEDIATE");
        // The move waits five seconds for the lock.
        match.ada.reply("Your move? ", "e");
        match.ada.wait_for("The move was not made");
    }
    match.ada.reply("Your move? ", "e");
    match.bo.wait_for("ada played E");
}

TEST_F(Fairness, AfterARestartTheClocksWaitForBoth) {
    {
        MatchInWords match(host, "5+0");
        open(match);
        host.stop(SIGKILL);
    }
    host.start();
    Process ada(in_words("ada", "play bo"));
    ada.wait_for("After a restart, the clocks wait for both players");
    const Process bo(in_words("bo", "play ada"));
    ada.wait_for("The clocks are running again.");
}

TEST_F(Fairness, NoComputerAnswersInASecondConnection) {
    MatchInWords match(host, "5+0");
    open(match);
    const Finished second = run_to_end(in_words("ada"), "5\nzero\n2\n");
    EXPECT_THAT(second.out, HasSubstr("closed during your rated match with bo."));
    EXPECT_THAT(second.out, Not(HasSubstr("played")));
}

TEST_F(Fairness, WatchersAreHeardAfterwardsAndABanEndsTheMatch) {
    MatchInWords match(host);
    open(match);
    Process cy(in_words("cy", "watch bo"));
    cy.reply("The players read what you say only after the match.", "say play C");
    cy.wait_for("cy says: play C");
    match.ada.reply("Your move? ", "time");
    match.ada.wait_for("ada has 3 days.");
    EXPECT_THAT(match.ada.out(), Not(HasSubstr("play C")));

    ASSERT_EQ(host.administer({"ban", "bo"}).status, 0);
    EXPECT_EQ(match.ada.wait_for_exit(), 0);
    EXPECT_THAT(match.ada.out(), HasSubstr("The match is aborted.\nA player was banned"));
    EXPECT_THAT(match.ada.out(), HasSubstr("cy says: play C"));
}

}  // namespace
}  // namespace arcade::test
