// What a guest does costs the same on a host with ten times the data and the guests.

#include <sqlite3.h>

#include "app/host/hub/file_desk.hpp"
#include "app/host/hub/presence_rows.hpp"
#include "app/store/query.hpp"
#include "engine/dice/hosted/shared_rounds.hpp"
#include "engine/hosted/chat.hpp"
#include "engine/hosted/table_room.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/host_history.hpp"
#include "ui/lobby/notices.hpp"

namespace arcade::hosted {
namespace {

/// Of SQLite's virtual machine, in every connection that is opened while a StepCounter lives.
std::int64_t steps_taken = 0;

class StepCounter {
public:
    StepCounter() { sqlite3_auto_extension(reinterpret_cast<void (*)()>(&watch)); }
    StepCounter(const StepCounter&) = delete;
    StepCounter& operator=(const StepCounter&) = delete;
    ~StepCounter() { sqlite3_reset_auto_extension(); }

private:
    static int watch(sqlite3* connection, char** /*error*/, const void* /*routines*/) {
        const auto count = [](unsigned, void*, void* statement, void*) {
            steps_taken += sqlite3_stmt_status(static_cast<sqlite3_stmt*>(statement),
                                               SQLITE_STMTSTATUS_VM_STEP, 1);
            return 0;
        };
        return sqlite3_trace_v2(connection, SQLITE_TRACE_PROFILE, count, nullptr);
    }
};

/// A host with a history, at which all those guests are in their matches.
class GrownHost : public HostedTest {
public:
    using Costs = std::map<std::string, std::int64_t>;

    explicit GrownHost(int guests) {
        maintenance.reset();
        test::add_host_history(folder.path(), guests);
        restart_host();
        EXPECT_TRUE(guest("ada0").shared_file().write([](Transaction& change) {
            change.database.exec(
                "INSERT INTO presence SELECT game * 2 + seat, player, 5, 'Connect Four', game "
                "FROM seats WHERE NOT finished");
            presence_rows::recount(change.database);
        }));
        // The first to leave in a minute has the host look through all the chat.
        maintenance->guest_left("bo0");
        pass(second);
    }

    /// Each includes what the host then does about it.
    Costs visit() {
        measure("signing in", [this] { sign_in("bo0"); });
        guest("cy");
        measure("the lobby", [this] { read_lobby(guest("ada0")); });
        measure("chat in the lobby", [this] { EXPECT_TRUE(guest("ada0").say(no_room, "hello")); });
        play_match();
        measure("a table", [this] { EXPECT_TRUE(join_table<dice::SharedTable>(guest("bo0"))); });
        measure("a solo game", [this] { EXPECT_TRUE(store_of("ada0").begin({"dice"}, {})); });
        measure("the history",
                [this] { EXPECT_EQ(store_of("ada0").list({.count = 20}).size(), 20); });
        measure("a tournament's page",
                [this] { EXPECT_TRUE(FileDesk(guest("ada0")).find("cup")); });
        measure("leaving", [this] {
            connections.erase("bo0");
            maintenance->guest_left("bo0");
        });
        return costs_;
    }

private:
    void TestBody() override {}

    void measure(const std::string& what, const std::function<void()>& work) {
        steps_taken = 0;
        work();
        pass(2 * second);
        costs_[what] = steps_taken;
    }

    void sign_in(const std::string& name) {
        Notices notices(guest(name));
        EXPECT_NE(notices.banner() + notices.home_note(), "");
    }

    static void read_lobby(Hub& hub) {
        EXPECT_EQ(hub.busy_rooms(40).size(), 40);
        EXPECT_EQ(hub.guests(40).size(), 40);
        EXPECT_EQ(hub.leaders(rating_board, 10).size(), 10);
        EXPECT_EQ(hub.chat(no_room).size(), 50);
        EXPECT_GT(hub.guest_count(), 40);
        EXPECT_TRUE(hub.challenges().empty() && hub.missed_results().empty());
    }

    void play_match() {
        using Kind = connect::MatchMove::Kind;
        GameId id{};
        measure("a challenge", [&] {
            EXPECT_TRUE(guest("ada0").play_with({"bo0", connect::usual_terms()}));
            id = guest("bo0").play_with({"ada0", connect::usual_terms()})->match.value();
        });
        std::vector<connect::MatchRoom> rooms;
        measure("entering a match", [&] {
            for (const char* name : {"bo0", "ada0", "cy"}) {
                rooms.push_back(enter(name, id));
            }
        });
        const auto follow = [&] {
            for (const char* name : {"bo0", "ada0", "cy"}) {
                guest(name);
            }
            for (connect::MatchRoom& room : rooms) {
                static_cast<void>(room.take_news());
            }
        };
        for (const int seat : {0, 1}) {
            measure("a move", [&] {
                EXPECT_TRUE(rooms[seat].play(Kind::drop, {3}));
                follow();
            });
        }
        measure("chat in a match", [&] {
            EXPECT_TRUE(guest("ada0").say(id, "hello"));
            EXPECT_EQ(guest("bo0").chat(id).size(), 1);
        });
        measure("a match's end", [&] {
            EXPECT_TRUE(rooms[0].play(Kind::resign));
            follow();
        });
    }

    Costs costs_;
};

TEST(Growth, TenTimesTheDataAndTheGuestsTakeNoMoreOfSqlitesSteps) {
    const StepCounter counter;
    const GrownHost::Costs usual = GrownHost(100).visit();
    const GrownHost::Costs grown = GrownHost(1000).visit();
    for (const auto& [what, steps] : usual) {
        EXPECT_GT(steps, 0) << what;
        EXPECT_LE(grown.at(what), steps + steps / 20) << what << " took " << steps;
    }
}

}  // namespace
}  // namespace arcade::hosted
