// `arcade host backup` and `restore`.

#include <filesystem>

#include <sys/stat.h>

#include "tests/hosting/play/fixture.hpp"
#include "tests/hosting/server/fixture.hpp"
#include "tests/support/damage.hpp"

namespace arcade::test {
namespace {

class Backup : public PlayTest {
protected:
    Backup() { run_to_end(in_words("ada", "dice"), "10\nh\n0\n"); }

    /// Every file's name and bytes.
    [[nodiscard]] std::map<std::string, std::string> data() const {
        std::map<std::string, std::string> found;
        for (const auto& file : std::filesystem::recursive_directory_iterator(host.data_folder())) {
            found[file.path()] = file.is_regular_file() ? read_file(file.path()) : "";
        }
        return found;
    }

    Folder scratch;
    std::string copy = scratch / "copy";
};

TEST_F(Backup, ACopyMadeDuringPlayBringsItAllBackAndWhatItReplacesIsKept) {
    {
        MatchInWords match(host);
        match.ada.reply("Your move? ", "D");
        match.bo.wait_for("played D");
        ASSERT_EQ(host.administer({"backup", copy}).status, 0);
        EXPECT_THAT(host.administer({"restore", copy}), is_refused_with("a host is running"));
    }
    const std::string history = host.visit(as("ada", "history")).out;
    host.enrol("di");
    host.stop(SIGTERM);
    const Finished restored = host.administer({"restore", copy});
    EXPECT_THAT(restored.out, HasSubstr("host.replaced-1")) << restored;
    host.start();
    EXPECT_EQ(host.visit(as("ada", "history", {"-oStrictHostKeyChecking=yes"})).out, history);
    EXPECT_THAT(host.administer({"guests"}).out, Not(HasSubstr("\ndi ")));
    EXPECT_THAT(contents_of(host.data_folder() + "/host.replaced-1/guests.db").at("account"),
                HasSubstr("|di|"));
}

TEST_F(Backup, NothingIsOverwritten) {
    write_file(scratch / "diary", "private");
    EXPECT_THAT(host.administer({"backup", scratch.path()}),
                is_refused_with("a new or an empty folder"));
    EXPECT_EQ(read_file(scratch / "diary"), "private");
}

TEST_F(Backup, NoCopyIsMadeThatCouldNotBeRestored) {
    write_file(host.data_folder() + "/host/host_key", "garbled");
    EXPECT_THAT(host.administer({"backup", copy}), is_refused_with("host_key is damaged"));
    EXPECT_FALSE(std::filesystem::exists(copy));
}

TEST_F(Backup, AHostThatRootRunsInAnothersFolderIsStillRootsToManage) {
    if (geteuid() != 0) {
        GTEST_SKIP() << "Only root can give a folder away.";
    }
    ASSERT_EQ(chown(host.data_folder().c_str(), 61234, 61234), 0);
    EXPECT_EQ(host.administer({"ban", "bo"}).status, 0);
    EXPECT_EQ(host.administer({"backup", copy}).status, 0);
}

TEST_F(Backup, ADamagedCopyIsRefusedAndNothingIsTouched) {
    ASSERT_EQ(host.administer({"backup", copy}).status, 0);
    host.stop(SIGTERM);
    const auto before = data();
    const auto expect_refused = [&](const std::string& name, const std::string& bytes) {
        const std::string sound = read_file(copy + "/" + name);
        write_file(copy + "/" + name, bytes);
        EXPECT_THAT(host.administer({"restore", copy}), is_refused_with(name));
        write_file(copy + "/" + name, sound);
        EXPECT_TRUE(data() == before) << name;
    };
    const std::string games = read_file(copy + "/arcade.db");
    expect_refused("arcade.db", std::string(games).replace(games.find("H1000"), 1, "L"));

    std::filesystem::remove(copy + "/B2SUMS");
    expect_refused("arcade.db",
                   with_page_zeroed(games, root_pages(copy + "/arcade.db").at("moves")));
    expect_refused("arcade.db", games.substr(0, games.size() / 2));
    for (const char* name : {"arcade.db", "guests.db", "host_key"}) {
        expect_refused(name, "");
    }
    EXPECT_EQ(host.administer({"restore", copy}).status, 0);
}

TEST_F(Backup, UnderSudoTheFoldersOwnerOwnsWhatIsMade) {
    if (geteuid() != 0) {
        GTEST_SKIP() << "Only root can make files for another.";
    }
    constexpr uid_t service = 61234;
    ASSERT_EQ(host.administer({"backup", copy}).status, 0);
    // As systemd lays it out, below a folder that only root can pass through.
    const std::string state = scratch / "state";
    ASSERT_EQ(mkdir(state.c_str(), S_IRWXU), 0);
    ASSERT_EQ(chown(state.c_str(), service, service), 0);
    for (const Words& action :
         {Words{"code"}, {"restore", copy}, {"ticket", "ada"}, {"backup", state + "/again"}}) {
        Words words{"host", "--data-dir", state};
        words.insert(words.end(), action.begin(), action.end());
        const Finished run = run_to_end({.arguments = words, .home = scratch.path()});
        ASSERT_EQ(run.status, 0) << run;
        for (const auto& file : std::filesystem::recursive_directory_iterator(state)) {
            struct stat found{};
            stat(file.path().c_str(), &found);
            EXPECT_EQ(found.st_uid, service) << action[0] << ": " << file;
        }
    }
}

}  // namespace
}  // namespace arcade::test
