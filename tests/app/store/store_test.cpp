#include <cstdlib>
#include <filesystem>
#include <limits>
#include <thread>

#include <unistd.h>

#include "app/store/json.hpp"
#include "engine/connect/game.hpp"
#include "tests/app/store/helpers.hpp"

namespace arcade::store {
namespace {

using namespace std::string_literals;

/// A finished game in which each letter is a move that wins, loses, draws or settles nothing.
void play_out(Archive& archive, std::string_view outcomes, Summary summary = {}) {
    const auto journal = archive.begin({.kind = "k"}, summary);
    std::size_t ply = 0;
    for (const char outcome : outcomes) {
        summary.results.wins += outcome == 'W' ? 1 : 0;
        summary.results.losses += outcome == 'L' ? 1 : 0;
        summary.results.draws += outcome == 'D' ? 1 : 0;
        summary.finished = true;
        ASSERT_TRUE(journal->append(ply++, {&outcome, 1}, {&summary, 1}));
    }
}

TEST_F(StoreTest, CreatesNothingUntilThereIsSomethingToKeep) {
    Store nested(folder / "a/b/", "ada");
    EXPECT_FALSE(nested.latest_unfinished(""));
    EXPECT_TRUE(nested.recall("settings").empty());
    EXPECT_FALSE(nested.open(GameId{1}));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));

    nested.remember("settings", {{"theme", "arcade"}});
    EXPECT_EQ(nested.warning(), "");
    EXPECT_EQ(std::filesystem::status(folder / "a/b").permissions(),
              std::filesystem::perms::owner_all);
    EXPECT_EQ(Store(folder / "a/b", "ada").recall("settings"), (Fields{{"theme", "arcade"}}));
}

TEST_F(StoreTest, ChangesItsPlayerOnlyOnceAllIsSaved) {
    play_out(store, "W");
    Store(folder.path(), "cy").remember("settings", {{"name", "Cyril"}});
    ASSERT_TRUE(store.change_player("bo"));
    EXPECT_TRUE(store.list({}).empty());
    play_out(store, "LL");
    EXPECT_EQ(another_copy().totals().at(0).results, (Results{.wins = 1}));
    EXPECT_EQ(store.recall_for_all("settings"),
              (NamedFields{{"ada", {}}, {"bo", {}}, {"cy", {{"name", "Cyril"}}}}));

    Store unsaved(folder / "arcade.db/below", "ada");
    unsaved.remember("settings", {{"name", "Ada"}});
    EXPECT_FALSE(unsaved.change_player("bo"));
    EXPECT_EQ(unsaved.recall("settings").at("name"), "Ada");
}

TEST_F(StoreTest, AMoveIsOnTheDiskAsSoonAsItIsPlayed) {
    DiceSession session({Money::dollars(250)}, Seed{std::numeric_limits<std::uint64_t>::max()},
                        store);
    for (int i = 0; i < 3; ++i) {
        roll(session, 1);
        EXPECT_EQ(resume_dice(another_copy()).game().rounds(), session.game().rounds());
    }
}

TEST_F(StoreTest, ANewGameIsWrittenOnceItIsOnTheScreen) {
    const DiceSession session({}, Seed{7}, store);
    EXPECT_FALSE(another_copy().latest_unfinished(""));
    store.flush();
    EXPECT_TRUE(another_copy().latest_unfinished(""));
}

TEST_F(StoreTest, AGameWithoutMovesNeverHidesOneThatWasPlayed) {
    after_rolls(store, 2);
    const DiceSession untouched({}, Seed{7}, store);
    for (const char* const kind : {"", "dice"}) {
        EXPECT_EQ(moves_in(store, store.latest_unfinished(kind).value()), 2);
    }
    ASSERT_TRUE(resume_dice(store).play(dice::Move::cash_out()));
    EXPECT_EQ(moves_in(store, store.latest_unfinished("").value()), 0);
}

TEST_F(StoreTest, NorDoesOneThatOnlyTheComputerHasMovedIn) {
    after_rolls(store, 2);
    Session<connect::Game> opened({.computer_side = connect::Side::o}, Seed{1}, store);
    ASSERT_TRUE(opened.play(connect::Move::drop({3})));
    EXPECT_EQ(store.latest_unfinished("").value().kind, "dice");
    ASSERT_TRUE(opened.play(connect::Move::drop({3})));
    EXPECT_EQ(store.latest_unfinished("").value().kind, "connect4");
}

TEST_F(StoreTest, ADeletedGameLeavesTheHistoryButNotTheTotals) {
    after_rolls(store, 2);
    const GameId id = store.list({}).at(0).id;
    EXPECT_FALSE(another_copy("bob").erase(id));
    ASSERT_TRUE(store.erase(id));
    EXPECT_TRUE(store.list({}).empty());
    EXPECT_FALSE(store.latest_unfinished(""));
    EXPECT_EQ(store.totals().at(0).games, 1);
}

TEST_F(StoreTest, ALocalFileHasAWriteAheadLogOnlyDuringPlay) {
    {
        Store playing = another_copy();
        after_rolls(playing, 1);
        EXPECT_TRUE(std::filesystem::exists(file() + "-wal"));
    }
    EXPECT_EQ(behind_its_back().execAndGet("PRAGMA journal_mode").getString(), "delete");
}

TEST_F(StoreTest, AFileOnANetworkNeverHasOne) {
    EXPECT_EQ(disk_holding("/proc"), Disk::network);
    behind_its_back().exec("PRAGMA journal_mode = WAL");
    Store remote(folder.path(), "ada", {.disk = Disk::network});
    after_rolls(remote, 2);
    EXPECT_FALSE(std::filesystem::exists(file() + "-shm"));
    EXPECT_EQ(behind_its_back().execAndGet("PRAGMA journal_mode").getString(), "delete");
    EXPECT_EQ(store.totals().at(0).sums.at("rolls"), 2);
}

TEST_F(StoreTest, AnNfsClientWaitsWhileTheServerPlaysWithALog) {
    Store remote(folder.path(), "ada", {.disk = Disk::network});
    DiceSession session = after_rolls(remote, 1);
    remote.file()->set_wait(DataFile::Wait{5});
    {
        Store server = another_copy();
        after_rolls(server, 2);
        roll(session, 1);
        EXPECT_EQ(remote.warning(), "Not saving: another program has locked the saved data.");
    }
    EXPECT_EQ(remote.totals().at(0).sums.at("rolls"), 4);
}

TEST_F(StoreTest, ContinuesTheUnfinishedGamePlayedLast) {
    DiceSession first = after_rolls(store, 1);
    const Summary summary;
    ASSERT_TRUE(store.begin({.kind = "other"}, summary)->append(0, "x", {&summary, 1}));
    EXPECT_EQ(store.latest_unfinished("").value().kind, "other");
    EXPECT_EQ(store.latest_unfinished("dice").value().summary, first.game().summary());
    roll(first, 1);
    EXPECT_EQ(store.latest_unfinished("").value().kind, "dice");
    ASSERT_TRUE(first.play(dice::Move::cash_out()));
    EXPECT_EQ(store.latest_unfinished("").value().kind, "other");
    EXPECT_FALSE(store.latest_unfinished("dice"));
}

TEST_F(StoreTest, ListsGamesWithMovesAPageAtATime) {
    for (const int rolls : {1, 0, 2, 3}) {
        after_rolls(store, rolls);
    }
    const std::vector<Listing> page = store.list({.count = 2});
    ASSERT_EQ(page.size(), 2);
    EXPECT_EQ(moves_in(store, page[0]), 3);
    EXPECT_EQ(page[0].played.size(), "2026-12-25 14:03"s.size());
    const std::vector<Listing> rest = store.list({.before = page[1].id});
    ASSERT_EQ(rest.size(), 1);
    EXPECT_EQ(moves_in(store, rest[0]), 1);
    EXPECT_TRUE(store.list({.kind = "other"}).empty());
}

TEST_F(StoreTest, TotalsAreTheSumOfTheGames) {
    after_rolls(store, 4);
    DiceSession second = resume_dice(store);
    roll(second, 3);
    const Summary a = second.game().summary();
    const Summary b = after_rolls(store, 2).game().summary();
    const DiceSession never_played({largest_amount}, Seed{1}, store);

    const Totals totals = another_copy().totals().at(0);
    EXPECT_EQ(totals.games, 2);
    EXPECT_EQ(totals.results.wins, a.results.wins + b.results.wins);
    EXPECT_EQ(totals.results.wins + totals.results.losses, 9);
    EXPECT_EQ(totals.sums.at("staked"), 900);
    EXPECT_EQ(totals.sums.at("won"), a.sums.at("won") + b.sums.at("won"));
    EXPECT_EQ(totals.peaks.at("pool"), std::max(a.peaks.at("pool"), b.peaks.at("pool")));
}

TEST_F(StoreTest, StreaksRunAcrossGames) {
    const auto streaks = [&] {
        const Totals totals = store.totals().at(0);
        return std::pair<int, int>(totals.streak, totals.best_streak);
    };
    play_out(store, "LW-W");
    play_out(store, "-W", {.assisted = true});
    EXPECT_EQ(streaks(), std::pair(3, 3));
    play_out(store, "LL");
    EXPECT_EQ(streaks(), std::pair(-2, 3));
    play_out(store, "WD");
    EXPECT_EQ(streaks(), std::pair(0, 3));
    EXPECT_EQ(store.totals().at(0).assisted_games, 1);
}

TEST_F(StoreTest, HugeSumsDoNotWrapRound) {
    for (int i = 0; i < 3; ++i) {
        play_out(store, "W", {.sums = {{"won", std::numeric_limits<std::int64_t>::max()}}});
    }
    EXPECT_EQ(store.totals().at(0).sums.at("won"), 1'000'000'000'000'000'000);
}

TEST_F(StoreTest, NamesAreTextAndKeepPlayersApart) {
    const std::array names = {"Robert'); DROP TABLE games;--"s,
                              R"("%_\)"s,
                              "漢字 🎲"s,
                              "\033[2J\n"s,
                              "\xFF\xFE"s,
                              "ada\0lovelace"s,
                              "007"s,
                              "7"s,
                              ""s};
    for (int i = 0; i < std::ssize(names); ++i) {
        Store theirs = another_copy(names[i]);
        after_rolls(theirs, i + 1);
    }
    for (int i = 0; i < std::ssize(names); ++i) {
        EXPECT_EQ(resume_dice(another_copy(names[i])).game().rounds().size(), i + 1);
        EXPECT_EQ(another_copy(names[i]).totals().at(0).games, 1);
    }
    EXPECT_TRUE(store.list({}).empty());
    EXPECT_FALSE(store.open(GameId{1}));
}

TEST_F(StoreTest, PreferencesAreTextToo) {
    const Fields awkward{{"name", "\"O'Neil\"\n\033[2J 漢"}, {"a=b", ""}};
    store.remember("settings", {{"name", "old"}});
    store.remember("settings", awkward);
    store.remember("broken", {{"name", "a\xFF"}});
    EXPECT_EQ(another_copy().recall("settings"), awkward);
    EXPECT_EQ(another_copy().recall("broken"), (Fields{{"name", "a\uFFFD"}}));
    EXPECT_TRUE(another_copy("bob").recall("settings").empty());
}

TEST_F(StoreTest, TwoCopiesCannotBothAdvanceOneGame) {
    DiceSession here = after_rolls(store, 1);
    DiceSession there = resume_dice(another_copy());
    roll(there, 1);
    for (int attempt = 0; attempt < 2; ++attempt) {
        const Status refused = here.play(dollar_on_high);
        ASSERT_FALSE(refused);
        EXPECT_EQ(refused.error().message, "This game has gone on in another window.");
    }
    roll(there, 1);
    EXPECT_EQ(resume_dice(store).game().rounds(), there.game().rounds());
    EXPECT_EQ(store.totals().at(0).sums.at("rolls"), 3);
    EXPECT_EQ(store.warning(), "");
}

TEST_F(StoreTest, CopiesThatStartTogetherLoseNothing) {
    {
        std::array<std::jthread, 3> copies;
        for (std::jthread& copy : copies) {
            copy = std::jthread([this] {
                Store own = another_copy();
                after_rolls(own, 15);
            });
        }
    }
    const Totals totals = store.totals().at(0);
    EXPECT_EQ(totals.games, 3);
    EXPECT_EQ(totals.sums.at("rolls"), 45);
}

/// Sets a variable for the length of a test.
class Variable {
public:
    Variable(const char* name, const char* value) : name_(name) {
        if (const char* const old = std::getenv(name)) {
            old_ = old;
        }
        setenv(name, value, 1);
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> old_;
};

TEST(Locations, FollowTheXdgSpecification) {
    const Variable home("HOME", "/nowhere/ada");
    const Variable data("XDG_DATA_HOME", "/data");
    const Variable state("XDG_STATE_HOME", "relative/and/so/ignored");
    const Variable login("LOGNAME", "ada");
    EXPECT_EQ(directories().data, "/data/terminal-arcade");
    EXPECT_EQ(directories().state, "/nowhere/ada/.local/state/terminal-arcade");
    EXPECT_EQ(directories("here").data, "here");
    EXPECT_EQ(directories("here").state, "here");
    EXPECT_EQ(login_name(), "ada");
}

TEST(Locations, RootKeepsOutOfAnotherUsersHome) {
    const test::Folder theirs;
    const Variable home("HOME", theirs.path().c_str());
    const Variable data("XDG_DATA_HOME", (theirs / "data").c_str());
    const Variable state("XDG_STATE_HOME", "");
    const bool root = chown(theirs.path().c_str(), 65534, 65534) == 0;
    EXPECT_EQ(directories().data.starts_with(theirs.path()), !root);
    EXPECT_EQ(directories().state.starts_with(theirs.path()), !root);
}

TEST_F(StoreTest, AMovePutsItsGameLastInTheOrderOfPlay) {
    const auto order = [&](LastPlayed first = {}) {
        std::vector<int> games;
        for (const LastPlayed& place : store.played_from(first, 10)) {
            games.push_back(static_cast<int>(place.game));
        }
        return games;
    };
    DiceSession first = after_rolls(store, 1);
    after_rolls(store, 1);
    after_rolls(store, 0);
    after_rolls(store, 1);
    EXPECT_EQ(order(), (std::vector{1, 2, 4}));
    const LastPlayed last = store.played_from({}, 10).back();

    // Even once the games that were last are gone, and when the clock has gone back.
    ASSERT_TRUE(store.erase(GameId{4}));
    ASSERT_TRUE(store.erase(GameId{2}));
    const DiceSession later = after_rolls(store, 1);
    EXPECT_EQ(order(last), (std::vector{4}));
    behind_its_back().exec("UPDATE seats SET recency = recency * 2");
    roll(first, 1);
    EXPECT_EQ(order(), (std::vector{4, 1}));
}

TEST(StoredJson, GivesTheMembersOfTheRightTypeOrNothing) {
    const std::string mixed =
        R"({"z":"last","n":-3,"u":4,"x":1.5,"o":{"in":"no","i":1},"l":["no",2],"a":"\u00e9\"","b":null})";
    EXPECT_EQ(fields_from_json(mixed), (Fields{{"a", "é\""}, {"z", "last"}}));
    EXPECT_EQ(tallies_from_json(mixed), (Tallies{{"n", -3}, {"u", 4}}));
    for (const char* text : {"", R"({"a":"b")", R"({"a":"b"}x)", R"([{"a":"b"}])", R"("a")"}) {
        EXPECT_EQ(fields_from_json(text), Fields{}) << text;
    }
}

}  // namespace
}  // namespace arcade::store
