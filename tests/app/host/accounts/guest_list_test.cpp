#include "app/host/accounts/guest_list.hpp"

#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/host/accounts/guest_schema.hpp"
#include "app/host/accounts/secret.hpp"
#include "app/store/store.hpp"
#include "tests/e2e/harness/folder.hpp"
#include "tests/support/damage.hpp"

namespace arcade::host {
namespace {

using testing::HasSubstr;

TEST(Secret, IsSixteenRandomSymbolsOfThirtyTwo) {
    std::set<std::string> secrets;
    std::set<char> symbols;
    for (int i = 0; i < 200; ++i) {
        const std::string secret = new_secret();
        ASSERT_THAT(secret, testing::MatchesRegex("[0-9a-z]{4}(-[0-9a-z]{4}){3}"));
        secrets.insert(secret);
        symbols.insert(secret.begin(), secret.end());
    }
    EXPECT_EQ(secrets.size(), 200);
    EXPECT_EQ(symbols.size(), 33);
}

TEST(Secret, MatchesAsPeopleTypeIt) {
    const std::string hash = hash_of_secret("k0qm-1xwp-9htd-c4v1");
    for (const char* typed : {"K0QM-1XWP-9HTD-C4V1", " k0qm 1xwp 9htd c4v1\r", "kOqmlxwp9htdc4vI",
                              "“k0qm–1xwp–9htd–c4v1”.", "ｋ０qm-1xwp-9htd-c4v1"}) {
        EXPECT_TRUE(matches_hash(typed, hash)) << typed;
    }
    for (const char* typed : {"", "k0qm-1xwp-9htd-c4v", "k0qm-1xwp-9htd-c4v11", hash.c_str()}) {
        EXPECT_FALSE(matches_hash(typed, hash)) << typed;
    }
    EXPECT_FALSE(matches_hash("", ""));
}

class GuestListTest : public testing::Test {
protected:
    GuestList open() {
        return {folder.path(), [this](std::string_view line) { log += std::string(line) + '\n'; }};
    }

    bool claim(GuestList& guests, const std::string& name) const {
        return guests.claim(*Name::parse(name), ticket, PublicKey{"ssh-ed25519", "key of " + name});
    }

    /// As release 2 wrote it. Each guest is a folded spelling and a name, and has a key of the
    /// first.
    void write_version_1(const std::vector<std::pair<std::string, std::string>>& guests) const {
        store::Database database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        upgrade_guests(database, 1);
        database.exec("INSERT INTO door VALUES ('code')");
        for (const auto& [id, name] : guests) {
            database.exec(fmt::format(
                "INSERT INTO guest (id, name, ticket_hash) VALUES ('{0}', '{1}', '{2}');"
                "INSERT INTO public_key (fingerprint, guest, type) VALUES ('{0}', '{0}', 't')",
                id, name, hash_of_secret(ticket)));
        }
    }

    void lay_down(const std::string& bytes) const {
        std::filesystem::remove(file + "-wal");
        test::write_file(file, bytes);
    }

    test::Folder folder;
    std::string file = folder / "guests.db";
    std::string log;
    std::string ticket = new_secret();
};

TEST_F(GuestListTest, ANameIsClaimedOnceAndKeepsItsSpelling) {
    GuestList guests = open();
    EXPECT_TRUE(claim(guests, "Ada"));
    EXPECT_FALSE(claim(guests, "ADA"));
    EXPECT_EQ(*guests.find_player("ada"), "Ada");
    EXPECT_FALSE(guests.has_key("Ada", "key of ADA"));
    EXPECT_TRUE(guests.is_ticket("Ada", ticket));
    EXPECT_FALSE(guests.is_ticket("bo", ticket));
    EXPECT_EQ(log, "");
}

TEST_F(GuestListTest, ATicketIsStoredOnlyAsAHash) {
    GuestList guests = open();
    claim(guests, "ada");
    const std::string stored = test::read_file(file) + test::read_file(file + "-wal");
    EXPECT_THAT(stored, HasSubstr(hash_of_secret(ticket)));
    EXPECT_THAT(stored, testing::Not(HasSubstr(ticket)));
}

TEST_F(GuestListTest, TheDoorCodeLastsUntilItIsReplaced) {
    GuestList guests = open();
    const std::string first = guests.door_code();
    EXPECT_EQ(open().door_code(), first);
    const std::string second = open().replace_door_code();
    EXPECT_NE(second, first);
    EXPECT_EQ(guests.door_code(), second);
}

TEST_F(GuestListTest, KeysAreLimited) {
    GuestList guests = open();
    claim(guests, "ada");
    for (int i = 1; i < GuestList::most_keys; ++i) {
        EXPECT_TRUE(guests.add_key("ada", {"ssh-rsa", std::to_string(i)}));
    }
    EXPECT_FALSE(guests.add_key("ada", {"ssh-rsa", "one more"}));
    EXPECT_EQ(guests.find("ada")->keys, GuestList::most_keys);
}

TEST_F(GuestListTest, AFileFromALaterVersionIsRefused) {
    open();
    SQLite::Database(file, SQLite::OPEN_READWRITE).exec("UPDATE version SET number = number + 1");
    EXPECT_THAT([&] { return open().count(); },
                testing::ThrowsMessage<GuestFileError>(HasSubstr("newer version")));
}

TEST_F(GuestListTest, GuestsOfRelease2WhoseNamesCollideEachKeepTheirOwnAndTheOwnerIsTold) {
    write_version_1({{"ann", "Ann"},
                     {"\u0430nn", "\u0430nn"},
                     {"\u03acιδω", "\u1fb4δω"},
                     {"α\u03afδω", "\u1fb4δω"}});
    GuestList guests = open();
    guests.prepare_to_host();
    EXPECT_EQ(guests.players_called("ANN"), std::vector<std::string>{"Ann"});
    EXPECT_EQ(guests.players_called("\u0410NN"), std::vector<std::string>{"\u0430nn"});
    EXPECT_THAT(guests.players_called("\u1fb3\u0301δω"),
                testing::ElementsAre("\u1fb4δω", "\u1fb4δω~2"));
    EXPECT_TRUE(guests.has_key("Ann", "ann"));
    EXPECT_TRUE(guests.has_key("\u1fb4δω~2", "α\u03afδω"));
    EXPECT_FALSE(guests.has_key("\u1fb4δω", "α\u03afδω"));
    EXPECT_THAT(log, HasSubstr("look alike: Ann, \u0430nn."));
    EXPECT_THAT(log, HasSubstr("look alike: \u1fb4δω, \u1fb4δω~2."));
}

TEST_F(GuestListTest, Version2KeepsItsGuestsAndItsSpareCopyLearnsOfOrganisers) {
    write_version_1({{"ada", "ada"}, {"bo", "bo"}});
    {
        store::Database database(file, SQLite::OPEN_READWRITE);
        upgrade_guests(database, 2);
        database.exec("UPDATE account SET banned = 1 WHERE player = 'bo'");
    }
    std::filesystem::copy_file(file, file + ".spare");
    {
        GuestList guests = open();
        EXPECT_TRUE(guests.is_ticket("ada", ticket) && guests.has_key("ada", "ada"));
        ASSERT_EQ(guests.marked().size(), 1);
        EXPECT_TRUE(guests.find("bo")->banned && !guests.find("bo")->organiser &&
                    !guests.find("bo")->muted);
        guests.set_organiser("ada", true);
        guests.set_muted("bo", true);
    }
    lay_down("");
    GuestList guests = open();
    EXPECT_TRUE(guests.find("ada")->organiser && guests.find("bo")->muted);
    EXPECT_EQ(guests.door_code(), "code");
}

TEST_F(GuestListTest, WhicheverRootIsLostTheSpareCopyRestoresAllButWhatWasWithdrawn) {
    std::string replaced;
    {
        GuestList guests = open();
        claim(guests, "ada");
        claim(guests, "bo");
        guests.set_banned("bo", true);
        replaced = guests.reset_credentials("ada");
    }
    const std::string bytes = test::read_file(file);
    std::vector<std::string> casualties{"", "This is no database."};
    for (const auto& [name, root] : test::root_pages(file)) {
        casualties.push_back(test::with_page_zeroed(bytes, root));
    }
    for (const std::string& casualty : casualties) {
        lay_down(casualty);
        log.clear();
        GuestList guests = open();
        EXPECT_THAT(log, HasSubstr("restored from its spare copy"));
        EXPECT_TRUE(guests.is_ticket("ada", replaced));
        EXPECT_TRUE(guests.keys("ada").empty());
        EXPECT_TRUE(guests.is_banned_key("key of bo"));
    }
}

TEST_F(GuestListTest, WithoutASpareCopyNoLostRootFreesAName) {
    store::Store(folder.path(), "Ada").remember("settings", {{"theme", "arcade"}});
    write_version_1({{"ada", "Ada"}, {"bo", "Bo"}});
    const std::string bytes = test::read_file(file);
    for (const auto& [name, root] : test::root_pages(file)) {
        lay_down(test::with_page_zeroed(bytes, root));
        std::filesystem::remove(file + ".spare");
        log.clear();
        GuestList guests = open();
        EXPECT_THAT(log, HasSubstr("guests.db was damaged")) << name;
        EXPECT_FALSE(claim(guests, "ADA") || claim(guests, "BO")) << name;
        EXPECT_EQ(guests.is_ticket("Ada", ticket), name != "guest") << name;
        EXPECT_TRUE(guests.has_key("Ada", "ada")) << name;
        EXPECT_FALSE(guests.is_ticket("Ada", ""));
    }
}

TEST_F(GuestListTest, ASpareCopyThatWasLostIsMadeAgainAtTheNextVisit) {
    GuestList guests = open();
    claim(guests, "ada");
    std::filesystem::remove(file + ".spare");
    guests.note_connections("ada", 1);
    EXPECT_THAT(test::contents_of(file + ".spare").at("account"), HasSubstr("|ada|"));
}

TEST_F(GuestListTest, WithBothCopiesGoneTheGamesStillKeepTheirOwnersNames) {
    store::Store(folder.path(), "Ada").remember("settings", {{"theme", "arcade"}});
    GuestList guests = open();
    EXPECT_FALSE(claim(guests, "ada"));
    EXPECT_THAT(log, HasSubstr("the bans, of Ada."));
    EXPECT_TRUE(guests.is_ticket("Ada", guests.reset_credentials("Ada")));
}

}  // namespace
}  // namespace arcade::host
