#include <sstream>

#include <gmock/gmock.h>

#include "tests/support/stage.hpp"
#include "ui/account/dialogue.hpp"
#include "ui/account/screen.hpp"

namespace arcade::account {
namespace {

using kit::Key;
using testing::HasSubstr;

class MemoryAccount final : public Account {
public:
    [[nodiscard]] Result<std::vector<StoredKey>> keys() const override { return stored; }

    Status remove_key(const PublicKey& key) override {
        std::erase_if(stored, [&](const StoredKey& one) { return one.key == key; });
        return {};
    }

    Result<std::string> replace_ticket() override {
        if (broken) {
            return Error{"The disk is full."};
        }
        return "ticket-" + std::to_string(++tickets);
    }

    std::vector<StoredKey> stored{{{"ssh-ed25519", "SHA256:laptop"}, "2026-01-02"},
                                  {{"ssh-rsa", "SHA256:phone"}, "2026-03-04"}};
    int tickets = 0;
    bool broken = false;
};

class AccountScreenTest : public testing::Test {
protected:
    AccountScreenTest() { stage.show(account_screen(account)); }

    void press(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            stage.press(key);
        }
    }

    MemoryAccount account;
    test::Stage stage;
};

TEST_F(AccountScreenTest, RemovesTheChosenKeyAndWarnsAboutTheLast) {
    EXPECT_TRUE(stage.shows("2026-03-04  SHA256:phone"));
    press({Key::down, Key::enter, Key::right, Key::enter});
    ASSERT_EQ(account.stored.size(), 1);
    EXPECT_EQ(account.stored[0].key.fingerprint, "SHA256:laptop");
    EXPECT_FALSE(stage.shows("SHA256:phone"));
    press({Key::up, Key::enter});
    EXPECT_TRUE(stage.shows("It is your only key"));
}

TEST_F(AccountScreenTest, EnterAloneChangesNothing) {
    press({Key::enter, Key::enter, Key::up, Key::enter, Key::enter});
    EXPECT_EQ(account.stored.size(), 2);
    EXPECT_EQ(account.tickets, 0);
}

TEST_F(AccountScreenTest, ShowsTheNewTicketEvenOnTheSmallestScreen) {
    stage.resize({40, 16});
    press({Key::up, Key::enter, Key::right, Key::enter});
    EXPECT_TRUE(stage.shows("ticket-1"));
}

TEST_F(AccountScreenTest, SaysWhyATicketWasNotReplaced) {
    account.broken = true;
    press({Key::up, Key::enter, Key::right, Key::enter});
    EXPECT_TRUE(stage.shows("The disk is full."));
}

TEST(AccountDialogue, RemovesAKeyAndReplacesTheTicketOnceConfirmed) {
    MemoryAccount account;
    std::istringstream typed("1\nn\n2\ny\nt\nn\nticket\ny\n\n");
    std::ostringstream shown;
    lines::Console console(typed, shown);
    EXPECT_EQ(lines::converse([&] { account_dialogue(console, account); }),
              lines::Ending::finished);
    EXPECT_THAT(shown.str(), HasSubstr("2) Remove SHA256:phone, ssh-rsa, added 2026-03-04"));
    EXPECT_THAT(shown.str(), HasSubstr("Your new ticket: ticket-1\n"));
    ASSERT_EQ(account.stored.size(), 1);
    EXPECT_EQ(account.stored[0].key.fingerprint, "SHA256:laptop");
}

}  // namespace
}  // namespace arcade::account
