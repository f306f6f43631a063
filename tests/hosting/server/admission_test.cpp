// Who gets in, through OpenSSH.

#include <SQLiteCpp/Database.h>

#include "engine/core/text.hpp"
#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

const std::string one_question = "Door code or ticket: \n";

MATCHER(is_one_question, "") {
    return arg.ends_with(one_question) && std::ranges::count(arg, '\n') == 1;
}

TEST(Admission, ANewcomerWithAKeyIsAskedOnceAndNeverAgain) {
    const StandInHost host;
    const Finished first = host.visit({.name = "Ada", .keys = {"k"}, .answer = host.door_code()});
    EXPECT_THAT(first, greets("Ada"));
    EXPECT_THAT(first.err, HasSubstr("Your ticket: "));
    EXPECT_THAT(host.take_questions(), is_one_question());

    const Finished second = host.visit({.name = "ADA", .keys = {"k"}});
    EXPECT_THAT(second, greets("Ada"));
    EXPECT_EQ(second.err, "");
}

TEST(Admission, ANewcomerWithoutTheCodeStaysOut) {
    const StandInHost host;
    EXPECT_THAT(host.visit(as("ada")), is_refused_with("Permission denied"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = "guess"}),
                is_refused_with("not the door code"));
    EXPECT_EQ(host.administer({"guests"}).out, "Nobody has a name here yet.\n");
}

TEST(Admission, WithoutAKeyTheTicketLetsThemBackIn) {
    StandInHost host;
    const Finished first = host.visit({.name = "Zoë", .answer = host.door_code()});
    EXPECT_THAT(first, greets("Zoë"));
    EXPECT_THAT(first.err, HasSubstr("ssh-keygen"));
    const std::string ticket = after_label(first.err, "Your ticket: ");
    EXPECT_THAT(host.visit({.name = "zoe\u0308", .answer = ticket}), greets("Zoë"));
    EXPECT_THAT(host.visit({.name = "bo", .answer = ticket}), is_refused_with("not the door code"));

    host.process().wait_for("Refused bo");
    EXPECT_THAT(host.process().out(), Not(HasSubstr(ticket)));
}

TEST(Admission, AnOpenDoorAsksANewcomerNothing) {
    const StandInHost host({"--open="});
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
    EXPECT_THAT(host.visit({.name = "bo", .answer = "unused"}), greets("bo"));
    EXPECT_EQ(host.take_questions(), "");
    EXPECT_EQ(host.visit(as("ada")).err, "");
}

TEST(Admission, ARightSecondKeyIsFoundAndTheFirstIsNotAdded) {
    StandInHost host;
    host.enrol("ada");
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"other", "third", "ada"}}), greets("ada"));
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"other"}}),
                is_refused_with("Permission denied"));
}

TEST(Admission, TheTicketAddsAnotherKey) {
    StandInHost host;
    const std::string ticket = host.enrol("ada");
    const Finished second = host.visit({.name = "ada", .keys = {"phone"}, .answer = ticket});
    EXPECT_THAT(second, greets("ada"));
    EXPECT_THAT(second.err, HasSubstr("Your key is added"));
    EXPECT_THAT(host.take_questions(), is_one_question());
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"phone"}}), greets("ada"));
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
}

TEST(Admission, OnlySomeoneWithTheDoorCodeLearnsThatANameIsTaken) {
    StandInHost host;
    host.enrol("ada");
    const Finished taken = host.visit({.name = "ada", .keys = {"eve"}, .answer = "guess"});
    const Finished free = host.visit({.name = "eve", .keys = {"eve"}, .answer = "guess"});
    EXPECT_EQ(taken.err, free.err);

    const Finished told =
        host.visit({.name = "ＡＤＡ", .keys = {"eve"}, .answer = host.door_code()});
    EXPECT_THAT(told, is_refused_with("That name is taken"));
    EXPECT_THAT(told, is_refused_with("ssh NAME@HOST"));
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"eve"}}), is_refused_with("Permission denied"));
}

TEST(Admission, ANameInAnotherSpellingOrThatLooksTheSameIsTaken) {
    const StandInHost host;
    const auto join = [&](const std::string& name, const std::string& key) {
        return host.visit({.name = name, .keys = {key}, .answer = host.door_code()});
    };
    for (const auto& [first, second] :
         {std::pair("\u1fb4\u03b4\u03c9", "\u1fb3\u0301\u03b4\u03c9"), {"ann", "\u0430nn"}}) {
        EXPECT_THAT(join(first, "own"), greets(first));
        EXPECT_THAT(join(second, "other"), is_refused_with("That name is taken"));
    }
    EXPECT_THAT(join("anne", "other"), greets("anne"));
}

std::string keygen(const Words& words) {
    return run_to_end({.arguments = words, .program = "/usr/bin/ssh-keygen"}).out;
}

TEST(Admission, TheGuestIsToldWhichKeyIsKept) {
    const StandInHost host;
    const Finished first =
        host.visit({.name = "ada", .keys = {"agent", "own"}, .answer = host.door_code()});
    EXPECT_THAT(first.err,
                HasSubstr(after_label(keygen({"-lf", host.key("agent")}), "256 ").substr(0, 50)));
}

TEST(Admission, ARenewedCertificateOfAnyKindIsTheSameKey) {
    const StandInHost host;
    for (const std::string type : {"ed25519", "ecdsa", "rsa"}) {
        const Folder folder;
        const std::string key = folder / "key";
        keygen({"-q", "-t", type, "-N", "", "-f", key});
        const auto certify = [&] {
            keygen({"-q", "-s", host.key("authority"), "-I", "id", key + ".pub"});
        };
        const auto offering = [&](const std::string& algorithms) {
            return Ssh{.name = type,
                       .options = {"-i" + key, "-oPubkeyAuthentication=yes",
                                   "-oPubkeyAcceptedAlgorithms=" + algorithms}};
        };
        certify();
        Ssh first = offering("*-cert-*");
        first.answer = host.door_code();
        EXPECT_THAT(host.visit(first), greets(type));
        certify();
        EXPECT_THAT(host.visit(offering("*-cert-*")), greets(type));
        EXPECT_THAT(host.visit(offering("-*-cert-*")), greets(type));
    }
}

TEST(Admission, ACertificateThatRelease2StoredStillLetsItsHolderIn) {
    StandInHost host;
    host.enrol("ada");
    const std::string key = host.key("certified");
    keygen({"-q", "-s", host.key("authority"), "-I", "id", key + ".pub"});
    const std::string hash =
        run_to_end(
            {.arguments = {"-c", "cut -d' ' -f2 " + key +
                                     "-cert.pub | base64 -d | sha256sum | cut -c-64 | "
                                     "tr a-f A-F | basenc --base16 -d | base64 | tr -d '=\\n'"},
             .program = "/bin/sh"})
            .out;
    SQLite::Database(host.data_folder() + "/host/guests.db", SQLite::OPEN_READWRITE, 5000)
        .exec("UPDATE public_key SET fingerprint = 'SHA256:" + hash + "'");
    const Ssh certified{
        .name = "ada", .keys = {"certified"}, .options = {"-oPubkeyAcceptedAlgorithms=*-cert-*"}};
    EXPECT_THAT(host.visit(certified), greets("ada"));
    keygen({"-q", "-s", host.key("authority"), "-I", "renewed", key + ".pub"});
    EXPECT_THAT(host.visit(certified), greets("ada"));
}

TEST(Admission, AtAnOpenDoorATakenNameNeedsItsTicket) {
    StandInHost host({"--open="});
    const std::string ticket = host.enrol("ada");
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"eve"}, .answer = ""}),
                is_refused_with("That name is taken"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), greets("ada"));
}

TEST(Admission, ANameThatCannotBeHadIsShownHowToChoose) {
    const StandInHost host({"--open="});
    for (const char* name :
         {"root", "pi", "ubuntu", "admin", "user", "a b", "a/b", "abcdefghijklmnopqrstu"}) {
        EXPECT_THAT(host.visit({.name = name, .keys = {"k"}}), is_refused_with("ssh NAME@HOST"));
    }
}

TEST(Admission, ANameIsNotClaimedUntilItsTicketIsShown) {
    const StandInHost host({"--open="});

    EXPECT_THAT(host.visit(as("ada", "sftp", {"-s"})), is_refused_with("subsystem request failed"));
    EXPECT_EQ(host.administer({"guests"}).out, "Nobody has a name here yet.\n");
}

TEST(Admission, OnATerminalTheTicketStaysUntilEnter) {
    const StandInHost host;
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

TEST(Admission, ANarrowWindowSplitsNoWordOfTheWelcome) {
    const StandInHost host;
    Launch launch = host.client({.name = "ada", .answer = host.door_code(), .options = {"-tt"}});
    launch.columns = 40;
    Console ada(launch);
    ada.wait_for("Press Enter");
    for (const char* const word :
         {"Welcome,", "from now", "shown", "once.", "ssh-keygen", "computer,"}) {
        EXPECT_TRUE(ada.screen().shows(word)) << word << ada.screen().text();
    }
    for (const std::string_view line : split(ada.output(), "\r\n")) {
        EXPECT_LE(width_of(line), 40) << line;
    }
}

TEST(Admission, APasswordClientMayGiveTheCodeToo) {
    const StandInHost host;
    EXPECT_THAT(host.visit({.name = "ada",
                            .answer = host.door_code(),
                            .options = {"-oPreferredAuthentications=password"}}),
                greets("ada"));
}

TEST(Admission, WrongAnswersAreThrottledByAddressAndNotByName) {
    StandInHost host;
    const std::string ticket = host.enrol("ada");
    const Ssh guess{.name = "ada", .keys = {"a", "b"}, .answer = "guess"};
    for (int round = 0; round < 3; ++round) {
        EXPECT_THAT(host.visit(guess), is_refused_with("not the door code"));
    }
    // Nine wrong answers and six refused keys have left room for one more.
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), greets("ada"));
    EXPECT_THAT(host.visit(guess), is_refused_with("too many wrong answers"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), is_refused_with("Try again in"));

    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket, .options = {"-b127.0.0.2"}}),
                greets("ada"));
}

}  // namespace
}  // namespace arcade::test
