// A real host whose files are damaged, locked or out of room.

#include <filesystem>
#include <fstream>

#include <sys/resource.h>

#include "tests/hosting/load/process_tree.hpp"
#include "tests/hosting/play/fixture.hpp"
#include "tests/hosting/server/fixture.hpp"
#include "tests/support/damage.hpp"

namespace arcade::test {
namespace {

class Saving : public PlayTest {
protected:
    [[nodiscard]] std::string file(const std::string& name) const {
        return host.data_folder() + "/host/" + name;
    }
    [[nodiscard]] SQLite::Database open(const std::string& name) const {
        return {file(name), SQLite::OPEN_READWRITE, 60'000};
    }

    /// Under a running host, which must not find a sound copy in the log.
    void zero_page(const std::string& name, int page) const {
        SQLite::Database database = open(name);
        while (database.execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0) {
        }
        std::fstream(file(name), std::ios::in | std::ios::out | std::ios::binary)
            .seekp((page - 1) * 4096L)
            .write(std::string(4096, '\0').data(), 4096);
    }

    /// For the host's processes, a limit of 0 is a full disk.
    void limit_files_to(rlim_t size) {
        std::vector<pid_t> processes = descendants_of(host.process().pid());
        processes.push_back(host.process().pid());
        for (const pid_t pid : processes) {
            const rlimit limit{size, RLIM_INFINITY};
            prlimit(pid, RLIMIT_FSIZE, &limit, nullptr);
        }
    }

    [[nodiscard]] std::size_t times_logged(const std::string& text) {
        host.process().read_available();
        std::size_t count = 0;
        for (std::size_t at = 0;
             (at = host.process().out().find(text, at + 1)) != std::string::npos;) {
            ++count;
        }
        return count;
    }

    /// Sends the move again for as long as it is refused.
    static void move_until_taken(Process& player, const std::string& column) {
        for (bool taken = false; !taken;) {
            player.reply("Your move? ", column);
            const std::size_t from = player.out().size();
            const auto says = [&](const std::string& text) {
                return player.out().find(text, from) != std::string::npos;
            };
            player.wait_until([&] { return says("played " + column) || says("Your move? "); },
                              "an answer");
            taken = says("played " + column);
        }
    }
};

TEST_F(Saving, WhicheverRootIsLostAtRestTheOwnerIsToldAndPlayIsSaved) {
    run_to_end(in_words("ada", "dice"), "10\nh\n0\n");
    host.stop(SIGTERM);
    const std::string bytes = read_file(file("arcade.db"));
    for (const auto& [name, root] : root_pages(file("arcade.db"))) {
        write_file(file("arcade.db"), with_page_zeroed(bytes, root));
        host.start();
        host.process().wait_for("arcade.db was damaged (");
        EXPECT_THAT(run_to_end(in_words("bo", "dice"), "10\nh\n0\n").out,
                    HasSubstr("The dice show"))
            << name;
        EXPECT_THAT(host.visit(as("bo", "history")).out, HasSubstr("after 1 roll")) << name;
        EXPECT_EQ(host.visit(as("ada", "history")).status, 0) << name;
        host.stop(SIGTERM);
    }
}

class SavingAMatch : public Saving, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(WithoutTheRootOf, SavingAMatch,
                         testing::Values("sqlite_schema", "games", "moves", "seats", "rooms",
                                         "presence_by_room", "totals"));

TEST_P(SavingAMatch, ItGoesOnInTheSameConnectionsAndIsWhole) {
    MatchInWords match(host);
    move_until_taken(match.ada, "A");
    move_until_taken(match.bo, "B");
    match.ada.wait_for("played B");
    zero_page("arcade.db", root_pages(file("arcade.db")).at(GetParam()));
    for (int round = 0; round < 2; ++round) {
        move_until_taken(match.ada, "A");
        move_until_taken(match.bo, "B");
    }
    move_until_taken(match.ada, "A");
    match.bo.wait_for("ada wins!");
    host.process().wait_for("arcade.db was damaged (");
    EXPECT_EQ(open("arcade.db").execAndGet("SELECT count(*) FROM moves").getInt(), 7);
    EXPECT_THAT(match.ada.out() + match.ada.err(), Not(HasSubstr(host.data_folder())));
}

TEST_F(Saving, AFileThatIsRemovedOrEmptiedDuringPlayIsReportedAndPlayIsSavedAgain) {
    for (const std::string loss : {"arcade.db-wal", "arcade.db", ""}) {
        loss.empty() ? std::filesystem::resize_file(file("arcade.db"), 0)
                     : void(std::filesystem::remove(file(loss)));
        host.process().wait_until(
            [&] {
                return run_to_end(in_words("bo", "dice"), "10\nh\n0\n").out.find("The dice show") !=
                       std::string::npos;
            },
            "a roll");
        host.process().wait_for("removed, emptied or replaced");
        EXPECT_THAT(host.visit(as("bo", "history")).out, HasSubstr("after 1 roll")) << loss;
    }
}

TEST_F(Saving, DamageToTheGuestsDuringPlayFreesNoName) {
    zero_page("guests.db", root_pages(file("guests.db")).at("account"));
    EXPECT_THAT(host.visit({.name = "ada", .command = "who", .keys = {"eve"}, .answer = ""}),
                is_refused_with("That name is taken"));
    EXPECT_EQ(host.visit(as("ada", "who")).status, 0);
    host.process().wait_for("guests.db was damaged (");
}

TEST_F(Saving, ABanHoldsWhenTheGuestsHaveBeenEmptiedOrHaveLostTheirLog) {
    std::filesystem::remove(file("guests.db-wal"));
    std::filesystem::remove(file("guests.db-shm"));
    EXPECT_EQ(host.administer({"ban", "bo"}).status, 0);
    EXPECT_THAT(host.visit(as("bo", "who")), is_refused_with("banned"));

    // The host is still recording its end, so both it and the command find the file empty.
    EXPECT_EQ(host.visit(as("ada", "who")).status, 0);
    std::filesystem::resize_file(file("guests.db"), 0);
    const Finished banned = host.administer({"ban", "cy"});
    EXPECT_EQ(banned.status, 0) << banned;
    for (const char* name : {"bo", "cy"}) {
        EXPECT_THAT(host.visit(as(name, "who")), is_refused_with("banned"));
    }
    EXPECT_EQ(host.visit(as("ada", "who")).status, 0);
    host.process().wait_for("guests.db or its log was removed, emptied or replaced");
}

TEST_F(Saving, AMoveThatIsLostFromTheMiddleOfAMatchIsWrittenAgain) {
    MatchInWords match(host);
    move_until_taken(match.ada, "A");
    move_until_taken(match.bo, "B");
    match.ada.wait_for("played B");
    open("arcade.db").exec("DELETE FROM moves WHERE ply = 0");
    zero_page("arcade.db", root_pages(file("arcade.db")).at("rooms"));
    move_until_taken(match.ada, "A");
    EXPECT_EQ(open("arcade.db").execAndGet("SELECT count(*) FROM moves").getInt(), 3);
}

TEST_F(Saving, AFullDiskIsLoggedOnceEachWayAndNothingIsShownThatWasNotKept) {
    MatchInWords match(host);
    Process cy(in_words("cy"));
    cy.send("dice\n100\n10\nh\n");
    cy.wait_for("You rolled");
    cy.wait_for("Bet? ");
    limit_files_to(0);
    for (int tries = 0; tries < 3; ++tries) {
        match.ada.reply("Your move? ", "A");
        match.ada.wait_for("The move was not made: the disk is full");
    }
    cy.send("10\nh\n");
    cy.wait_for("The move was not made: the disk is full");
    EXPECT_EQ(cy.out().find("You rolled"), cy.out().rfind("You rolled"));
    const Finished newcomer = host.visit(as("di", "who"));
    EXPECT_THAT(newcomer, is_refused_with("its disk is full"));
    EXPECT_THAT(newcomer.err, Not(HasSubstr("ticket")));

    limit_files_to(RLIM_INFINITY);
    move_until_taken(match.ada, "A");
    host.process().wait_for("being saved again");
    EXPECT_EQ(host.visit(as("di", "who")).status, 0);
    EXPECT_EQ(times_logged("Not saving: the disk is full"), 1);
    EXPECT_EQ(times_logged("saved again"), 1);
}

TEST_F(Saving, ALockOnTheGamesIsLoggedOnceEachWay) {
    MatchInWords match(host);
    match.ada.wait_for("Your move? ");
    SQLite::Database stuck = open("arcade.db");
    stuck.exec("BEGIN IMMEDIATE");
    match.ada.send("A\nA\n");
    match.ada.wait_for("The move was not made: another program has locked");
    match.ada.wait_for("The move was not made: another program has locked");
    stuck.exec("ROLLBACK");
    move_until_taken(match.ada, "A");
    host.process().wait_for("Games are being saved again.");
    EXPECT_EQ(times_logged("Not saving: another program has locked"), 1);
}

TEST_F(Saving, WithTheGuestsLockedANewcomerGetsTheCauseAndNoTicket) {
    SQLite::Database stuck = open("guests.db");
    stuck.exec("BEGIN IMMEDIATE");
    const Finished newcomer = host.visit(as("di", "who"));
    EXPECT_THAT(newcomer, is_refused_with("locked its list of guests"));
    EXPECT_THAT(newcomer.err, Not(HasSubstr("ticket")));
    EXPECT_EQ(host.visit(as("ada", "who")).status, 0);
    stuck.exec("ROLLBACK");
    host.process().wait_for("Names, keys and tickets are being saved again.");
    EXPECT_EQ(times_logged("Not saving names, keys or tickets"), 1);
}

TEST_F(Saving, ATableThatIsRefusedAtALimitIsAFailure) {
    open("arcade.db")
        .exec(R"(WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n LIMIT 50)
        INSERT INTO seats SELECT i, 0, 'ada', 1, '{"shared":"rated"}', 1, 0, 0, 0, 0, 0, '{}', '{}', 1, 'connect4' FROM n)");
    for (const char* command : {"dice", "blackjack", "play bo"}) {
        const Finished refused = host.visit(as("ada", command));
        EXPECT_THAT(refused.out + refused.err, HasSubstr("which is the most")) << command;
        EXPECT_EQ(refused.status, 1) << command;
    }
}

TEST_F(Saving, AChallengeToANameInAnySpellingReachesWhoeverHasOrTakesIt) {
    Process ada(in_words("ada", "play DI first"));
    ada.wait_for("Waiting for DI.");
    Process di(in_words("di", "play ADA"));
    di.wait_for("Playing ada.");
    ada.wait_for("Playing di.");
    EXPECT_EQ(host.visit(as("bo", "play BO")).status, 1);
    EXPECT_EQ(host.visit(as("bo", "play a;b")).status, 2);
}

}  // namespace
}  // namespace arcade::test
