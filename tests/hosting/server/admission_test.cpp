// Who gets in, through OpenSSH.

#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

const std::string one_question = "Door code or ticket: \n";

MATCHER(IsOneQuestion, "") {
    return arg.ends_with(one_question) && std::ranges::count(arg, '\n') == 1;
}

TEST(Admission, ANewcomerWithAKeyIsAskedOnceAndNeverAgain) {
    StandInHost host;
    const Finished first = host.visit({.name = "Ada", .keys = {"k"}, .answer = host.door_code()});
    EXPECT_THAT(first, Greets("Ada"));
    EXPECT_THAT(first.err, HasSubstr("Your ticket: "));
    EXPECT_THAT(host.take_questions(), IsOneQuestion());

    const Finished second = host.visit({.name = "ADA", .keys = {"k"}});
    EXPECT_THAT(second, Greets("Ada"));
    EXPECT_EQ(second.err, "");
}

TEST(Admission, ANewcomerWithoutTheCodeStaysOut) {
    StandInHost host;
    EXPECT_THAT(host.visit(as("ada")), IsRefusedWith("Permission denied"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = "guess"}), IsRefusedWith("not the door code"));
    EXPECT_EQ(host.administer({"guests"}).out, "Nobody has a name here yet.\n");
}

TEST(Admission, WithoutAKeyTheTicketLetsThemBackIn) {
    StandInHost host;
    const Finished first = host.visit({.name = "Zoë", .answer = host.door_code()});
    EXPECT_THAT(first, Greets("Zoë"));
    EXPECT_THAT(first.err, HasSubstr("ssh-keygen"));
    const std::string ticket = after_label(first.err, "Your ticket: ");
    EXPECT_THAT(host.visit({.name = "zoe\u0308", .answer = ticket}), Greets("Zoë"));
    EXPECT_THAT(host.visit({.name = "bo", .answer = ticket}), IsRefusedWith("not the door code"));

    host.process().wait_for("Refused bo");
    EXPECT_THAT(host.process().out(), Not(HasSubstr(ticket)));
}

TEST(Admission, AnOpenDoorAsksANewcomerNothing) {
    StandInHost host({"--open="});
    EXPECT_THAT(host.visit(as("ada")), Greets("ada"));
    EXPECT_THAT(host.visit({.name = "bo", .answer = "unused"}), Greets("bo"));
    EXPECT_EQ(host.take_questions(), "");
    EXPECT_EQ(host.visit(as("ada")).err, "");
}

TEST(Admission, ARightSecondKeyIsFoundAndTheFirstIsNotAdded) {
    StandInHost host;
    host.enrol("ada");
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"other", "third", "ada"}}), Greets("ada"));
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"other"}}), IsRefusedWith("Permission denied"));
}

TEST(Admission, TheTicketAddsAnotherKey) {
    StandInHost host;
    const std::string ticket = host.enrol("ada");
    const Finished second = host.visit({.name = "ada", .keys = {"phone"}, .answer = ticket});
    EXPECT_THAT(second, Greets("ada"));
    EXPECT_THAT(second.err, HasSubstr("Your key is added"));
    EXPECT_THAT(host.take_questions(), IsOneQuestion());
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"phone"}}), Greets("ada"));
    EXPECT_THAT(host.visit(as("ada")), Greets("ada"));
}

TEST(Admission, OnlySomeoneWithTheDoorCodeLearnsThatANameIsTaken) {
    StandInHost host;
    host.enrol("ada");
    const Finished taken = host.visit({.name = "ada", .keys = {"eve"}, .answer = "guess"});
    const Finished free = host.visit({.name = "eve", .keys = {"eve"}, .answer = "guess"});
    EXPECT_EQ(taken.err, free.err);

    const Finished told =
        host.visit({.name = "ＡＤＡ", .keys = {"eve"}, .answer = host.door_code()});
    EXPECT_THAT(told, IsRefusedWith("That name is taken"));
    EXPECT_THAT(told, IsRefusedWith("ssh NAME@HOST"));
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"eve"}}), IsRefusedWith("Permission denied"));
}

TEST(Admission, AtAnOpenDoorATakenNameNeedsItsTicket) {
    StandInHost host({"--open="});
    const std::string ticket = host.enrol("ada");
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"eve"}, .answer = ""}),
                IsRefusedWith("That name is taken"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), Greets("ada"));
}

TEST(Admission, ANameThatCannotBeHadIsShownHowToChoose) {
    StandInHost host({"--open="});
    for (const char* name :
         {"root", "pi", "ubuntu", "admin", "user", "a b", "a/b", "abcdefghijklmnopqrstu"}) {
        EXPECT_THAT(host.visit({.name = name, .keys = {"k"}}), IsRefusedWith("ssh NAME@HOST"));
    }
}

TEST(Admission, ANameIsNotClaimedUntilItsTicketIsShown) {
    StandInHost host({"--open="});

    EXPECT_THAT(host.visit(as("ada", "sftp", {"-s"})), IsRefusedWith("subsystem request failed"));
    EXPECT_EQ(host.administer({"guests"}).out, "Nobody has a name here yet.\n");
}

TEST(Admission, OnATerminalTheTicketStaysUntilEnter) {
    StandInHost host;
    Launch launch = host.client({.name = "ada", .answer = ""});
    launch.environment.clear();
    Console ada(launch);
    ada.wait_for("Door code or ticket:");
    ada.wait_until([&](const Display&) { return !ada.pty().modes().echo; });
    ada.press(host.door_code() + "\r");
    ada.wait_for("Press Enter");
    EXPECT_TRUE(ada.screen().shows("    Your ticket: "));
    EXPECT_FALSE(ada.screen().shows("Hello"));
    ada.press(keys::enter);
    ada.wait_for("Hello, ada.");
    EXPECT_EQ(ada.wait_for_exit(), 0);
}

TEST(Admission, APasswordClientMayGiveTheCodeToo) {
    StandInHost host;
    EXPECT_THAT(host.visit({.name = "ada",
                            .answer = host.door_code(),
                            .options = {"-oPreferredAuthentications=password"}}),
                Greets("ada"));
}

TEST(Admission, WrongAnswersAreThrottledByAddressAndNotByName) {
    StandInHost host;
    const std::string ticket = host.enrol("ada");
    const Ssh guess{.name = "ada", .keys = {"a", "b"}, .answer = "guess"};
    for (int round = 0; round < 3; ++round) {
        EXPECT_THAT(host.visit(guess), IsRefusedWith("not the door code"));
    }
    // Nine wrong answers and six refused keys have left room for one more.
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), Greets("ada"));
    EXPECT_THAT(host.visit(guess), IsRefusedWith("too many wrong answers"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), IsRefusedWith("Try again in"));

    EXPECT_THAT(host.visit(as("ada")), Greets("ada"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket, .options = {"-b127.0.0.2"}}),
                Greets("ada"));
}

}  // namespace
}  // namespace arcade::test
