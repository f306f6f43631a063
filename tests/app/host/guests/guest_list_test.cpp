#include "app/host/guests/guest_list.hpp"

#include <set>

#include <gmock/gmock.h>

#include "app/host/guests/guest_account.hpp"
#include "app/host/guests/secret.hpp"
#include "tests/e2e/harness/folder.hpp"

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
    test::Folder folder;
    GuestList guests{folder.path()};
    Name ada = *Name::parse("Ada");
    Name bo = *Name::parse("bo");
    PublicKey laptop{"ssh-ed25519", "SHA256:laptop"};
    std::string ticket = new_secret();
};

TEST_F(GuestListTest, ANameIsClaimedOnceAndKeepsItsSpelling) {
    EXPECT_TRUE(guests.claim(ada, ticket, std::nullopt));
    EXPECT_FALSE(guests.claim(*Name::parse("ADA"), "other", laptop));
    EXPECT_EQ(guests.find(*Name::parse("ada"))->name, "Ada");
    EXPECT_FALSE(guests.has_key(ada, laptop));
    EXPECT_TRUE(guests.is_ticket(ada, ticket));
    EXPECT_FALSE(guests.is_ticket(bo, ticket));
}

TEST_F(GuestListTest, ATicketIsStoredOnlyAsAHash) {
    guests.claim(ada, ticket, laptop);
    const std::string stored =
        test::read_file(folder / "guests.db") + test::read_file(folder / "guests.db-wal");
    EXPECT_THAT(stored, HasSubstr(hash_of_secret(ticket)));
    EXPECT_THAT(stored, testing::Not(HasSubstr(ticket)));
}

TEST_F(GuestListTest, TheDoorCodeLastsUntilItIsReplaced) {
    const std::string first = guests.door_code();
    EXPECT_EQ(GuestList(folder.path()).door_code(), first);
    const std::string second = GuestList(folder.path()).replace_door_code();
    EXPECT_NE(second, first);
    EXPECT_EQ(guests.door_code(), second);
}

TEST_F(GuestListTest, KeysAreLimited) {
    guests.claim(ada, ticket, std::nullopt);
    for (int i = 0; i < GuestList::most_keys; ++i) {
        EXPECT_TRUE(guests.add_key(ada, {"ssh-rsa", std::to_string(i)}));
    }
    EXPECT_FALSE(guests.add_key(ada, laptop));
    EXPECT_EQ(guests.find(ada)->keys, GuestList::most_keys);
}

TEST_F(GuestListTest, AnAccountReachesOnlyItsOwnKeysAndTicket) {
    guests.claim(ada, ticket, laptop);
    guests.claim(bo, ticket, laptop);
    GuestAccount account(folder.path(), ada);
    EXPECT_EQ(account.keys()->at(0).key, laptop);
    EXPECT_TRUE(account.remove_key(laptop));
    EXPECT_TRUE(guests.is_ticket(ada, *account.replace_ticket()));
    EXPECT_FALSE(guests.is_ticket(ada, ticket));
    EXPECT_FALSE(guests.has_key(ada, laptop));
    EXPECT_TRUE(guests.is_ticket(bo, ticket));
    EXPECT_TRUE(guests.has_key(bo, laptop));
}

TEST_F(GuestListTest, AFileFromALaterVersionIsRefused) {
    SQLite::Database(folder / "guests.db", SQLite::OPEN_READWRITE)
        .exec("UPDATE version SET number = 2");
    EXPECT_THAT([&] { return GuestList(folder.path()); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("another version")));
}

TEST(GuestListFile, IsNotReplacedWhenDamaged) {
    const test::Folder folder;
    const std::string damage(5000, 'x');
    test::write_file(folder / "guests.db", damage);
    EXPECT_THAT([&] { return GuestList(folder.path()); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr(folder / "guests.db")));
    EXPECT_FALSE(GuestAccount(folder.path(), *Name::parse("ada")).keys());
    EXPECT_EQ(test::read_file(folder / "guests.db"), damage);
}

}  // namespace
}  // namespace arcade::host
