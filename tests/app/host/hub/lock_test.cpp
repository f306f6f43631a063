// A guest of a file that another program keeps locked.

#include <atomic>
#include <chrono>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "tests/app/host/hub/fixture.hpp"

namespace arcade::hosted {
namespace {

using namespace std::chrono_literals;

class Locked : public HostedTest {
protected:
    SQLite::Database stuck{folder / "arcade.db", SQLite::OPEN_READWRITE};
};

TEST_F(Locked, AGuestWhoseArrivalCouldNotBeWrittenIsWokenToTryAgain) {
    app::GuestStore store(folder.path(), "ada", MaintenanceHooks().find_player);
    FileHub& ada = store.hub();
    ada.shared_file().set_patience(1ms);
    stuck.exec("BEGIN IMMEDIATE");
    const std::unique_ptr<Presence> presence = ada.enter_location({Place::lobby});
    stuck.exec("ROLLBACK");
    ASSERT_EQ(ada.guest_count(), 0);

    run_host_until([&] { return is_woken(ada); });
    ada.take_news();
    EXPECT_EQ(ada.guest_count(), 1);
    run_host_until([&] { return maintenance->timeout() < 0; });
}

TEST_F(Locked, ItHoldsAGuestUpOnlyOnce) {
    FileHub& ada = guest("ada");
    ada.shared_file().set_patience(1ms);
    stuck.exec("BEGIN IMMEDIATE");
    ASSERT_FALSE(ada.say(no_room, "one"));

    ada.shared_file().set_patience(2min);
    const auto start = std::chrono::steady_clock::now();
    EXPECT_EQ(ada.guest_count(), 1);
    EXPECT_THAT(ada.say(no_room, "two").error().message, testing::HasSubstr("locked"));
    EXPECT_TRUE(std::chrono::steady_clock::now() - start < 2min);
    stuck.exec("ROLLBACK");
    EXPECT_TRUE(ada.say(no_room, "three"));
}

TEST_F(Locked, ACheckpointHoldsNobodyUpWhileAnotherProgramReads) {
    FileHub& ada = guest("ada");
    stuck.exec("BEGIN; SELECT count(*) FROM games");
    store_of("ada").remember("ballast", {{"text", std::string(40'000'000, 'x')}});
    std::atomic<bool> done = false;
    const std::jthread host([&] {
        run_host_until([&] { return maintenance->timeout() < 0; });
        done = true;
    });
    SQLite::Database writer(folder / "arcade.db", SQLite::OPEN_READWRITE, 2000);
    while (!done) {
        ASSERT_EQ(writer.tryExec("BEGIN IMMEDIATE; ROLLBACK"), 0);
        std::this_thread::yield();
    }

    stuck.exec("COMMIT");
    ASSERT_TRUE(ada.say(no_room, "one"));
    run_host_until([&] { return maintenance->timeout() < 0; });
    SQLite::Statement log(writer, "PRAGMA wal_checkpoint");
    log.executeStep();
    EXPECT_LT(log.getColumn(1).getInt(), 100);
}

}  // namespace
}  // namespace arcade::hosted
