// What every earlier release saved must open, and replay to what that release made of it.

#include "app/store/schema.hpp"
#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"
#include "engine/connect/game.hpp"
#include "tests/app/store/bad_disks.hpp"
#include "tests/app/store/helpers.hpp"

namespace arcade::store {
namespace {

template <Playable Game>
Summary summary_after(const Record& record) {
    const Result<Game> game = replay<Game>(record);
    EXPECT_TRUE(game) << game.error().message;
    return game ? game->summary() : Summary{};
}

Summary replayed(const Record& record) {
    if (record.kind == dice::Game::kind) {
        return summary_after<dice::Game>(record);
    }
    if (record.kind == connect::Game::kind) {
        return summary_after<connect::Game>(record);
    }
    return lookup(record.options, "table") == "house"
               ? summary_after<blackjack::HouseGame>(record)
               : summary_after<blackjack::CasinoGame>(record);
}

class Fixture : public StoreTest, public testing::WithParamInterface<int> {
protected:
    void SetUp() override {
        const std::string bytes = test::read_file("tests/app/store/fixtures/version-" +
                                                  std::to_string(GetParam()) + ".db");
        ASSERT_FALSE(bytes.empty());
        test::write_file(file(), bytes);
        ASSERT_EQ(behind_its_back().execAndGet("PRAGMA user_version").getInt(), GetParam());
    }

    Store tester = another_copy("tester");
};

INSTANTIATE_TEST_SUITE_P(EachVersion, Fixture, testing::Range(1, schema_version + 1));

TEST_P(Fixture, EveryGameReplaysToWhatWasSaved) {
    const std::vector<Listing> games = tester.list({});
    EXPECT_GE(games.size(), 8);
    std::map<Fields, std::int64_t> wins;
    std::map<Fields, std::int64_t> winnings;
    for (const Listing& game : games) {
        const Summary summary = replayed(*tester.record(game.id));
        EXPECT_EQ(summary.category, game.summary.category);
        EXPECT_EQ(summary.results, game.summary.results);
        EXPECT_EQ(summary.finished, game.summary.finished);
        wins[summary.category] += summary.results.wins;
        winnings[summary.category] += lookup(summary.sums, "won");
    }
    const std::vector<Totals> all = tester.totals();
    EXPECT_EQ(all.size(), wins.size());
    for (const Totals& totals : all) {
        EXPECT_EQ(totals.results.wins, wins.at(totals.category));
        EXPECT_EQ(lookup(totals.sums, "won"), winnings.at(totals.category));
    }
    EXPECT_EQ(tester.warning(), "");
}

TEST_P(Fixture, PlayGoesOnFromIt) {
    DiceSession session = resume_dice(tester);
    EXPECT_EQ(session.game().pool(), Money::dollars(80));
    roll(session, 1);
    EXPECT_EQ(resume_dice(another_copy("tester")).game().rounds(), session.game().rounds());
    EXPECT_EQ(another_copy("Zoë O'Neil").recall("settings").at("animation"), "fast");
    EXPECT_EQ(behind_its_back().execAndGet("PRAGMA user_version").getInt(), schema_version);
}

TEST_P(Fixture, OpensAfterADumpHasLostItsPragmas) {
    const std::string command =
        "cd '" + folder.path() +
        "' && mv arcade.db old.db && sqlite3 old.db .dump | sqlite3 arcade.db";
    // NOLINTNEXTLINE(bugprone-command-processor): running a shell command is the purpose
    ASSERT_EQ(std::system(command.c_str()), 0);
    ASSERT_EQ(behind_its_back().execAndGet("PRAGMA user_version").getInt(), 0);
    EXPECT_EQ(resume_dice(tester).game().pool(), Money::dollars(80));
    tester.flush();
    EXPECT_EQ(tester.warning(), "");
    EXPECT_EQ(behind_its_back().execAndGet("PRAGMA user_version").getInt(), schema_version);
}

TEST_P(Fixture, CanBeReadOnAFullOrReadOnlyDiskAndStaysAsItWas) {
    const std::string before = test::read_file(file());
    const auto read_with = [this](rlim_t room) {
        const FullDisk full(room);
        Store reader(folder.path(), "tester", {.purpose = Purpose::reading});
        EXPECT_GE(reader.list({}).size(), 8) << room;
        EXPECT_EQ(reader.warning(), "");
    };
    read_with(0);
    {
        const ReadOnlyDisk read_only(folder);
        EXPECT_EQ(resume_dice(another_copy("tester")).game().pool(), Money::dollars(80));
    }
    EXPECT_EQ(behind_its_back().execAndGet("PRAGMA user_version").getInt(), GetParam());
    EXPECT_TRUE(test::read_file(file()) == before);

    // A migration that needs no more room goes through. One that does leaves no trace.
    for (const rlim_t room : {before.size(), before.size() + 4096}) {
        read_with(room);
        EXPECT_TRUE(test::read_file(file()) == before ||
                    behind_its_back().execAndGet("PRAGMA user_version").getInt() == schema_version);
    }
}

TEST_F(StoreTest, TheRatedWinsOfVersion6EachGetARow) {
    test::write_file(file(), test::read_file("tests/app/store/fixtures/version-6.db"));
    behind_its_back().exec(R"(INSERT INTO preferences VALUES
        ('ada', 'connect4-wins', '{"ABAB":"earlier","DDDD":"7"}'), ('bo', 'connect4-wins', '{"A'))");
    EXPECT_EQ(store.recall("connect4-win/ABAB"), (Fields{{"seed", "earlier"}}));
    EXPECT_EQ(store.recall("connect4-win/DDDD"), (Fields{{"seed", "7"}}));
    EXPECT_EQ(store.recall("connect4-wins"), (Fields{{"earlier", "kept"}}));
    EXPECT_EQ(another_copy("bo").recall("connect4-wins"), Fields{});
}

class LongHistory : public StoreTest {
protected:
    void SetUp() override {
        test::write_file(file(), test::read_file("tests/app/store/fixtures/version-1.db"));
        // Long enough to be noticed, and to spill from SQLite's cache into the file.
        behind_its_back().exec(R"(
            CREATE TEMP TABLE copies AS
                WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter)
                SELECT games.* FROM counter CROSS JOIN games LIMIT 20000;
            UPDATE copies SET id = NULL;
            INSERT INTO games SELECT * FROM copies)");
    }
};

TEST_F(LongHistory, AKillInTheMiddleOfTheUpgradeLeavesTheFileAsItWas) {
    const std::string before = test::read_file(file());
    const auto die_near_the_end = [](int percent) { percent == 90 ? raise(SIGKILL) : 0; };
    EXPECT_EXIT(Store(folder.path(), "tester", {.upgrading = die_near_the_end}).totals(),
                testing::KilledBySignal(SIGKILL), "");
    ASSERT_TRUE(test::read_file(file()) != before);
    EXPECT_EQ(behind_its_back().execAndGet("PRAGMA user_version").getInt(), 1);
    EXPECT_TRUE(test::read_file(file()) == before);

    const int moves = behind_its_back().execAndGet(
        "SELECT sum(length(moves) - length(replace(moves, ' ', '')) + (moves <> '')) FROM games");
    std::vector<int> shown;
    Store(folder.path(), "tester", {.upgrading = [&](int percent) { shown.push_back(percent); }})
        .totals();
    EXPECT_EQ(shown, (std::vector{10, 20, 30, 40, 50, 60, 70, 80, 90, 100}));
    EXPECT_EQ(behind_its_back().execAndGet("SELECT count(*) FROM moves").getInt(), moves);
}

}  // namespace
}  // namespace arcade::store
