#include <atomic>
#include <latch>
#include <semaphore>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "app/games/connect/resources.hpp"
#include "app/host/accounts/name.hpp"
#include "app/host/guest/request.hpp"
#include "app/host/guest/search_queue.hpp"
#include "app/host/system/guest_link.hpp"
#include "engine/connect/notation.hpp"
#include "engine/dice/game.hpp"
#include "engine/hosted/limits.hpp"
#include "tests/app/host/hub/fixture.hpp"

namespace arcade::app {
namespace {

using Guests = hosted::HostedTest;

constexpr dice::Move a_dollar_on_high{Money::dollars(1), dice::Call::high};

TEST(GuestRequest, TakesOnlyTheListedCommands) {
    const auto parse = [](std::string_view command) {
        return Request::parse(command, [](std::string_view typed) {
            return host::Name::parse(typed).map(
                [](const host::Name& name) { return name.spelling(); });
        });
    };
    EXPECT_EQ(parse("")->kind, Request::Kind::home);
    EXPECT_EQ(parse(" WHO ")->kind, Request::Kind::who);
    EXPECT_EQ(parse("play  Zoë 5+3 first ")->subject, "Zoë 5+3 first");
    for (const char* command : {"sh", "play", "watch a b", "play --data-dir", "who;id", "who\nid",
                                "history --player bo", "dice --seed 1", "watch $(id)"}) {
        EXPECT_THAT(parse(command).error().message, testing::HasSubstr("play OTHER")) << command;
    }
}

TEST_F(Guests, OthersSeeWhichGameAGuestPlaysAlone) {
    {
        const Session<dice::Game> session({}, Seed{1}, store_of("ada"));
        EXPECT_EQ(guest("bo").guests(9).front().where,
                  (hosted::Location{hosted::Place::solo, "dice"}));
    }
    EXPECT_EQ(guest("bo").guests(9).front().where.place, hosted::Place::home);
}

TEST_F(Guests, PastTheLimitOfStoredGamesANewOneIsRefusedUntilOneIsDeleted) {
    ASSERT_TRUE(Session<dice::Game>({}, Seed{1}, store_of("ada")).play(a_dollar_on_high));
    SQLite::Database(folder / "arcade.db", SQLite::OPEN_READWRITE, 5000)
        .exec("WITH RECURSIVE n(i) AS (SELECT 100000 UNION ALL SELECT i + 1 FROM n LIMIT " +
              std::to_string(hosted::limits::solo_games - 1) +
              ") INSERT INTO seats SELECT i, 0, 'ada', 1, '{}', 1, 1, 0, 0, 0, 0, '{}', '{}', 1, "
              "'dice' FROM n; UPDATE totals SET games = (SELECT count(*) FROM seats)");
    EXPECT_THAT(
        Session<dice::Game>({}, Seed{1}, store_of("ada")).play(a_dollar_on_high).error().message,
        testing::HasSubstr("5,000 games"));
    EXPECT_TRUE(Session<dice::Game>({}, Seed{1}, store_of("bo")).play(a_dollar_on_high));
    ASSERT_TRUE(store_of("ada").erase(GameId{1}));
    EXPECT_TRUE(Session<dice::Game>({}, Seed{1}, store_of("ada")).play(a_dollar_on_high));
}

TEST_F(Guests, AGameThatHasReachedItsLimitTakesNoMoreMoves) {
    const std::unique_ptr<Journal> journal = store_of("ada").begin({"dice", {}, {}, {}}, {});
    const Summary summary;
    EXPECT_THAT(
        journal->append(hosted::limits::moves_in_a_game, "H100", {&summary, 1}).error().message,
        testing::HasSubstr("20,000 moves"));
}

TEST_F(Guests, GamesThatWereNeverPlayedDoNotPileUp) {
    for (int count = 0; count < 30; ++count) {
        const Session<dice::Game> unplayed({}, Seed{1}, store_of("ada"));
        store_of("ada").flush();
    }
    EXPECT_EQ(
        SQLite::Database(folder / "arcade.db").execAndGet("SELECT count(*) FROM games").getInt(),
        11);
}

TEST(SearchQueue, RunsOnlySoManySearchesAtOnceAtLowPriority) {
    const test::Folder folder;
    test::write_file(host::search_queue_file(folder.path()), "");
    const connect::SearchQueue queue = search_queue(folder.path());
    std::latch all_started(searches_at_once);
    std::counting_semaphore<> may_end(0);
    std::vector<std::jthread> searches;
    searches.reserve(searches_at_once);
    for (int count = 0; count < searches_at_once; ++count) {
        searches.emplace_back(
            queue, [&] { all_started.count_down(), may_end.acquire(); }, std::stop_token());
    }
    all_started.wait();

    std::atomic<bool> place_given_up = false;
    bool waited = false;
    int niceness = 0;
    std::jthread next(
        queue, [&] { waited = place_given_up, niceness = getpriority(PRIO_PROCESS, 0); },
        std::stop_token());
    const std::stop_source impatient;
    impatient.request_stop();
    queue([] { ADD_FAILURE() << "It was stopped while it waited."; }, impatient.get_token());

    place_given_up = true;
    may_end.release(searches_at_once);
    next.join();
    EXPECT_TRUE(waited);
    EXPECT_EQ(niceness, 19);
}

TEST(SearchQueue, MakesNoDifferenceToTheComputersMoves) {
    const test::Folder folder;
    test::write_file(host::search_queue_file(folder.path()), "");
    const auto queued = make_computer(search_queue(folder.path()));
    const auto alone = make_computer();
    connect::Board board = *connect::parse_position("445326117765", {});
    for (int move = 0; move < 6 && !board.over(); ++move) {
        const auto choice = alone->choose(board, connect::Level::perfect, Seed{3});
        ASSERT_EQ(queued->choose(board, connect::Level::perfect, Seed{3}), choice);
        ASSERT_TRUE(board.drop(choice->column));
    }
}

}  // namespace
}  // namespace arcade::app
