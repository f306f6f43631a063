// Organisers, announcements, and what a host offers.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/e2e/harness/console.hpp"
#include "tests/e2e/harness/tour.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Organisers : public PlayTest {
protected:
    Organisers() { EXPECT_EQ(host.administer({"organiser", "ADA"}).out, "ada is an organiser.\n"); }

    /// All that the guest is told on typing these in the lobby.
    [[nodiscard]] std::string in_lobby(const std::string& name, const std::string& lines) const {
        return run_to_end(in_words(name), "f\n" + lines).out;
    }
};

TEST(Organiser, AloneIsShownTheDoorCodeAndOnlyWhileTheyAreOne) {
    Host host(Host::Guests::real);
    host.enrol("ada");
    Process ada(host.client(as("ada")));
    ada.send("f\n");
    ada.reply("Lobby? ", "invitation");
    ada.wait_for("Only an organiser can do that.");
    EXPECT_THAT(ada.out(), Not(HasSubstr(host.door_code())));
    ASSERT_EQ(host.administer({"organiser", "ada"}).status, 0);
    ada.wait_for("Show the invitation");
    ada.send("invitation\n");
    ada.wait_for("Door code: " + host.door_code());
    EXPECT_EQ(host.administer({"organiser", "ada", "--remove"}).out, "ada is not an organiser.\n");
    ada.send("invitation\n");
    ada.wait_for("Only an organiser can do that.");
    for (const char* readable : {"arcade.db", "arcade.db-wal", "bulletin/current"}) {
        EXPECT_EQ(read_file(host.data_folder() + "/host/" + readable).find(host.door_code()),
                  std::string::npos);
    }
}

TEST_F(Organisers, TheHostRefusesEveryOrderFromAnybodyElse) {
    for (const std::string order :
         {"announce hi", "mute cy", "unmute cy", "remove cy", "readmit cy"}) {
        EXPECT_THAT(in_lobby("bo", order + "\ncommands\n"),
                    testing::AllOf(HasSubstr("Only an organiser can do that."),
                                   Not(HasSubstr("announce:")), Not(HasSubstr("Organise:"))));
    }
    EXPECT_THAT(host.administer({"guests"}).out,
                testing::AllOf(Not(HasSubstr("muted")), Not(HasSubstr("banned"))));
}

TEST_F(Organisers, MutingSilencesAGuestEverywhereAndOutlastsTheHost) {
    EXPECT_THAT(in_lobby("bo", "say rude\n"), HasSubstr("bo says: rude"));
    EXPECT_THAT(in_lobby("ada", "mute Bo\n"), HasSubstr("bo is muted."));
    host.stop(SIGKILL);
    host.start();
    EXPECT_THAT(in_lobby("cy", ""), Not(HasSubstr("rude")));
    EXPECT_THAT(run_to_end(in_words("bo", "dice"), "say more\n").out,
                HasSubstr("An organiser has muted you"));
    EXPECT_THAT(in_lobby("ada", "unmute bo\n"), HasSubstr("bo may chat again."));
    EXPECT_THAT(in_lobby("bo", "say sorry\n"), HasSubstr("bo says: sorry"));
}

TEST_F(Organisers, AnOrderNamesItsMistake) {
    const std::string told =
        in_lobby("ada", "mute zed\nremove\nmute ada\nremove ada\nannounce\nannounce " +
                            std::string(201, 'x') + "\n");
    for (const char* cause : {"Nobody here is called", "Say whom", "cannot be muted or removed",
                              "nothing to say", "at most 200 characters"}) {
        EXPECT_THAT(told, HasSubstr(cause));
    }
}

TEST_F(Organisers, OnTheScreenTheyAnnounceAndRemoveAfterAQuestion) {
    Process bo(in_words("bo", "play cy"));
    bo.wait_for("Waiting for cy.");
    Console ada(full_screen("ada"));
    ada.wait_for("Friends");
    ada.press("f");
    ada.wait_for("ORGANISE");
    select(ada, "Make an announcement", keys::down);
    ada.press_until(keys::enter, "Announce to every guest");
    ada.press("Round two?\r");
    bo.wait_for("Announcement from ada: Round two?\n");
    select(ada, "Mute or remove", keys::down);
    ada.press_until(keys::enter, "GUESTS");
    ada.press_until(keys::enter, "Close");
    ada.press(keys::down);
    ada.press_until(keys::enter, "Remove bo?");
    ada.press_until("y", "bo is removed.");
    bo.wait_for_exit();
    EXPECT_THAT(host.visit(as("bo", "who")).err, HasSubstr("banned"));
    EXPECT_THAT(in_lobby("ada", "readmit bo\n"), HasSubstr("bo may come in again."));
    EXPECT_EQ(host.visit(as("bo", "who")).status, 0);
}

using Announcements = PlayTest;

TEST_F(Announcements, ReachEveryGuestAsTextAndLeaveTheSmallestBoardInView) {
    Process ada(in_words("ada", "play bo first"));
    ada.wait_for("Waiting for bo.");
    Console bo(small_screen("bo", "play ada"));
    bo.wait_for("ada to move");
    Process cy(in_words("cy"));
    cy.send("3\n");
    cy.wait_for("Pool? ");
    const auto game_rows = [&bo] {
        std::string rows;
        for (int row = 0; row < 15; ++row) {
            rows += bo.screen().line(row) + "\n";
        }
        return rows;
    };
    bo.wait_until_idle();
    const std::string before = game_rows();

    EXPECT_EQ(host.administer({"say", "Pizza", "\033[2Jis here"}).out, "Announced to 3 guests.\n");
    for (Process* guest : {&ada, &cy}) {
        guest->wait_for("Announcement: Pizza ");
        guest->wait_for("is here\n");
        EXPECT_THAT(guest->out(), Not(HasSubstr("\033")));
    }
    bo.wait_for("Announcement: Pizza");
    EXPECT_EQ(game_rows(), before);
    EXPECT_THAT(run_to_end(in_words("cy"), "f\n").out, HasSubstr("Announcement: Pizza"));
}

TEST_F(Announcements, NeedWordsAndARunningHost) {
    EXPECT_EQ(host.administer({"say", " "}).status, 2);
    EXPECT_THAT(host.administer({"say", std::string(201, 'x')}).err, HasSubstr("at most 200"));
    host.stop(SIGKILL);
    const Finished unheard = host.administer({"say", "hello"});
    EXPECT_EQ(unheard.status, 1);
    EXPECT_THAT(unheard.err, HasSubstr("No host is running"));
}

TEST(Offer, WithoutChatNobodyCanSpeakButAnnouncementsCome) {
    const Host host(Host::Guests::real, {"--open", "--no-chat"});
    Process ada(host.client(as("ada")));
    ada.send("f\nsay hello\n");
    ada.wait_for("This arcade has no chat.");
    ASSERT_EQ(host.administer({"say", "Welcome"}).status, 0);
    ada.wait_for("Announcement: Welcome");
}

TEST(Offer, AGameThatIsLeftOutIsInNoMenuAndNoCommandReachesIt) {
    const Host host(Host::Guests::real, {"--open", "--games", "Dice"});
    Process bo(host.client(as("bo", "dice")));
    bo.wait_for("Over/Under 7");
    const std::string seen =
        run_to_end(host.client(as("ada")), "f\nplay bo\nleaders\nback\nm\n").out;
    EXPECT_THAT(seen, testing::AllOf(HasSubstr("Over/Under 7: take a seat"),
                                     HasSubstr("does not offer matches"),
                                     Not(HasSubstr("Blackjack")), Not(HasSubstr("Connect Four"))));
    for (const char* command : {"blackjack", "play bo"}) {
        EXPECT_EQ(host.visit(as("ada", command)).status, 1) << command;
    }
    Console ada(host.client(on_screen("ada")));
    ada.wait_for("1 Over/Under 7");
    ada.press("f");
    ada.wait_for("TABLES");
}

}  // namespace
}  // namespace arcade::test
