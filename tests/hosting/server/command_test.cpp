// `arcade host` and its actions, as the owner meets them.

#include <filesystem>

#include "app/host/server/invitation.hpp"
#include "app/host/ssh/host_key.hpp"
#include "tests/app/store/bad_disks.hpp"
#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

using testing::ContainsRegex;

TEST(HostCommand, InvitesWithTheCommandTheFingerprintAndTheCode) {
    StandInHost host;
    const std::string& invitation = host.process().out();
    const std::string port = std::to_string(host.port());
    EXPECT_THAT(invitation, StartsWith("Listening on 127.0.0.1 port " + port + "\n"));
    EXPECT_THAT(invitation, HasSubstr("ssh -p " + port + " NAME@127.0.0.1\n"));
    EXPECT_THAT(invitation, HasSubstr("--listen 0.0.0.0"));
    EXPECT_EQ(host.administer({"code"}).out, host.door_code() + "\n");
    EXPECT_THAT(host.visit(as("ada", "", {"-oLogLevel=DEBUG"})).err,
                HasSubstr("ssh-ed25519 " + after_label(invitation, "Fingerprint: ")));
}

TEST(HostCommand, AnOrganisersInvitationHasTheAddressesThatOthersCanReach) {
    const host::Invitation wide{{*host::Address::parse("0.0.0.0"), 2222},
                                {*host::Address::parse("192.0.2.5")},
                                "SHA256:x",
                                "code"};
    EXPECT_THAT(for_organiser(wide), testing::AllOf(HasSubstr("\nssh -p 2222 NAME@192.0.2.5\n"),
                                                    HasSubstr("forwarded port")));
}

TEST(HostCommand, LeavesItsLibrariesOutOfSoloPlay) {
    const auto libraries_of = [](const std::string& program) {
        return run_to_end({.program = program, .environment = {{"LD_TRACE_LOADED_OBJECTS", "1"}}})
            .out;
    };
    for (const char* library : {"libssh", "libsodium", "libicu", "libseccomp"}) {
        EXPECT_THAT(libraries_of("arcade-host"), HasSubstr(library));
        EXPECT_THAT(libraries_of("arcade"),
                    testing::AllOf(HasSubstr("libc."), Not(HasSubstr(library))));
    }
}

TEST(HostCommand, KeepsItsFilesToItsOwner) {
    const StandInHost host;
    const auto others = std::filesystem::perms::group_all | std::filesystem::perms::others_all;
    for (const auto& file : std::filesystem::recursive_directory_iterator(host.data_folder())) {
        EXPECT_EQ(file.status().permissions() & others, std::filesystem::perms::none) << file;
    }
}

TEST(HostCommand, ANewCodeShutsOutOnlyThoseWithoutAName) {
    StandInHost host;
    const std::string ticket = host.enrol("ada");
    const std::string code = host.administer({"code", "--new"}).out;
    EXPECT_THAT(host.visit({.name = "bo", .answer = host.door_code()}),
                is_refused_with("not the door code"));
    EXPECT_THAT(host.visit({.name = "bo", .answer = code}), greets("bo"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), greets("ada"));
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
}

TEST(HostCommand, ANewTicketVoidsTheOldOneAndTheKeys) {
    StandInHost host;
    const std::string lost = host.enrol("ada");
    const std::string ticket = host.administer({"ticket", "ada"}).out;
    EXPECT_THAT(ticket, testing::MatchesRegex("[-0-9a-z]{19}\n"));
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"ada"}, .answer = lost}),
                is_refused_with("not the door code"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), greets("ada"));
}

TEST(HostCommand, ListsWhoHasANameAndWhoIsConnected) {
    StandInHost host({"--open="});
    host.enrol("Ada");
    host.enrol("cy");
    EXPECT_EQ(host.administer({"ban", "cy"}).status, 0);
    Process bo(host.client({.name = "bo", .command = "stay", .answer = ""}));
    bo.wait_for("Process");
    EXPECT_THAT(host.administer({"guests"}).out,
                ContainsRegex("\nAda +away +1 .*\nbo +connected +0 .*\ncy +banned +1 "));
}

TEST(HostCommand, NamesTheCauseOfAMistake) {
    const StandInHost host;
    const std::vector<std::tuple<Words, int, std::string>> mistakes{
        {{"--listen", "2222"}, 2, "--listen takes an address"},
        {{"--listen", "127.0.0.1:2222"}, 2, "A port goes after --port"},
        {{"--port", "70000"}, 2, "from 0 to 65535"},
        {{"--max-guests", "0"}, 2, "--max-guests takes"},
        {{"bann", "ada"}, 2, "unban"},
        {{"ban"}, 2, "needs a guest's name"},
        {{"backup"}, 2, "needs a folder"},
        {{"guests", "ada"}, 2, "one word too many"},
        {{"code", "--open"}, 2, "--open does not apply"},
        {{"--new"}, 2, "--new goes after host code"},
        {{"--games", "dice,chess"}, 2, "not \"chess\""},
        {{"--games", ","}, 2, "one or more of blackjack, connect4, dice"},
        {{"say", "hi", "--no-chat"}, 2, "--no-chat does not apply"},
        {{"organiser"}, 2, "needs a guest's name"},
        {{"organiser", "ada", "bo"}, 2, "one word too many"},
        {{"ban", "ada", "--remove"}, 2, "--remove goes after host organiser"},
        {{"organiser", "nobody"}, 1, "Nobody here is called"},
        {{"ban", "nobody"}, 1, "Nobody here is called"},
        {{"ticket", "a b"}, 1, "Nobody here is called"},
        {{"--port", "0"}, 1, "Another host is already running"}};
    for (const auto& [words, status, cause] : mistakes) {
        const Finished run = host.administer(words);
        EXPECT_THAT(run, is_refused_with(cause));
        EXPECT_EQ(run.status, status) << cause;
    }
}

TEST(HostCommand, SaysThatAPortIsBusy) {
    const StandInHost first;
    StandInHost second;
    second.stop(SIGTERM);
    EXPECT_THAT(second.administer({"--port", std::to_string(first.port())}),
                is_refused_with("already in use on 127.0.0.1. Choose another with --port"));
}

TEST(HostCommand, AFullDiskLeavesNoHostKey) {
    const Folder folder;
    {
        const store::FullDisk full;
        EXPECT_THROW(host::HostKey::create(folder / "host_key"), std::runtime_error);
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(HostCommand, ReplacesAnEmptyHostKeyThatNoGuestHasSeen) {
    StandInHost host({"--open="});
    host.stop(SIGTERM);
    write_file(host.data_folder() + "/host/host_key", "");
    host.start();
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
}

TEST(HostCommand, NeverReplacesAHostKeyThatItCannotRead) {
    StandInHost host;
    host.stop(SIGTERM);
    const std::string path = host.data_folder() + "/host/host_key";
    write_file(path, "damaged");
    EXPECT_THAT(host.administer({"--port", "0"}), is_refused_with(path + ", cannot be read"));
    EXPECT_EQ(read_file(path), "damaged");
}

}  // namespace
}  // namespace arcade::test
