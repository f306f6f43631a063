#include <filesystem>

#include <gmock/gmock.h>

#include "app/store/schema.hpp"
#include "tests/app/store/bad_disks.hpp"
#include "tests/app/store/helpers.hpp"

namespace arcade::store {
namespace {

using test::read_file;
using test::write_file;

/// Leaves the header and the schema alone, so that the file still opens.
std::string spoil_the_tables(const std::string& path) {
    std::string bytes = read_file(path);
    std::fill(bytes.begin() + 4096, bytes.end(), 'x');
    write_file(path, bytes);
    return bytes;
}

TEST_F(StoreTest, MovesThatAFullDiskRefusedAreWrittenOnceThereIsRoom) {
    DiceSession session = after_rolls(store, 2);
    {
        const FullDisk full;
        roll(session, 10);
        store.remember("settings", {{"theme", "arcade"}});
        EXPECT_EQ(store.warning(), "Not saving: the disk is full or failing.");
        EXPECT_EQ(store.recall("settings").at("theme"), "arcade");
    }
    EXPECT_EQ(resume_dice(another_copy()).game().rounds().size(), 2);
    roll(session, 1);
    EXPECT_EQ(store.warning(), "");
    EXPECT_EQ(resume_dice(another_copy()).game().rounds(), session.game().rounds());
    EXPECT_EQ(another_copy().recall("settings").at("theme"), "arcade");

    Store untroubled = another_copy("bob");
    after_rolls(untroubled, 13);
    const Totals late = store.totals().at(0);
    const Totals prompt = untroubled.totals().at(0);
    EXPECT_EQ(
        std::tie(late.games, late.results, late.streak, late.best_streak, late.sums),
        std::tie(prompt.games, prompt.results, prompt.streak, prompt.best_streak, prompt.sums));
}

TEST_F(StoreTest, AFullDiskCanStillBeRead) {
    play_an_earlier_run(2);
    const FullDisk full;
    EXPECT_EQ(resume_dice(store).game().rounds().size(), 2);
}

TEST_F(StoreTest, ThereIsALastTryAtTheEnd) {
    {
        Store ending = another_copy();
        const FullDisk full;
        after_rolls(ending, 3);
    }
    EXPECT_EQ(resume_dice(store).game().rounds().size(), 3);
}

TEST_F(StoreTest, OnAReadOnlyDiskLeavingAGameStillUndoesNothing) {
    play_an_earlier_run(1);
    {
        const ReadOnlyDisk read_only(folder);
        DiceSession session = resume_dice(store);
        EXPECT_EQ(store.warning(), "");
        roll(session, 2);
        EXPECT_EQ(store.warning(), "Not saving: " + file() + " is read-only.");
        EXPECT_EQ(store.open(store.list({}).at(0).id)->record.moves.size(), 3);

        DiceSession continued = resume_dice(store);
        EXPECT_EQ(continued.game().rounds(), session.game().rounds());
        ASSERT_TRUE(continued.play(dice::Move::cash_out()));
        EXPECT_FALSE(session.play(dollar_on_high));
        EXPECT_FALSE(store.latest_unfinished(""));
    }
    EXPECT_TRUE(store.list({}).at(0).summary.finished);
    EXPECT_EQ(store.warning(), "");
}

TEST_F(StoreTest, SaysWhyThereIsNowhereToSave) {
    write_file(folder / "file", "");
    const ReadOnlyDisk read_only(folder);
    for (const auto& [directory, warning] : std::map<std::string, std::string>{
             {"", "there is no home directory; choose one with --data-dir"},
             {folder.path(), "cannot write to " + folder.path() + " (Permission denied)"},
             {folder / "new/data", "cannot create " + folder / "new/data" + " (Permission denied)"},
             {folder / "file", "cannot write to " + folder / "file" + " (Not a directory)"}}) {
        Store nowhere(directory, "ada");
        after_rolls(nowhere, 2);
        EXPECT_EQ(nowhere.warning(), "Not saving: " + warning + ".");
        EXPECT_EQ(resume_dice(nowhere).game().rounds().size(), 2);
    }
}

TEST_F(StoreTest, UnsavedMovesNeverReplaceAnotherCopys) {
    DiceSession here = after_rolls(store, 1);
    {
        const FullDisk full;
        roll(here, 3);
    }
    DiceSession there = resume_dice(another_copy());
    ASSERT_TRUE(there.play({Money::dollars(2), dice::Call::low}));
    EXPECT_FALSE(here.play(dollar_on_high));
    EXPECT_EQ(resume_dice(store).game().rounds(), there.game().rounds());
}

TEST_F(StoreTest, PlayGoesOnWhileAnotherProgramHoldsTheLock) {
    DiceSession session = after_rolls(store, 1);
    store.file()->set_wait(DataFile::Wait{5});
    {
        SQLite::Database holder = behind_its_back();
        holder.exec("BEGIN EXCLUSIVE");
        roll(session, 5);
        EXPECT_EQ(store.warning(), "Not saving: another program has locked the saved data.");
        EXPECT_EQ(
            store.finish().error().message,
            "5 moves could not be saved, and are lost: another program has locked the saved data.");
    }
    EXPECT_EQ(store.totals().at(0).sums.at("rolls"), 6);
}

TEST_F(StoreTest, PreferencesThatCouldNotBeReadAreNotReplaced) {
    another_copy().remember("puzzles", {{"first", "solved"}, {"second", "helped"}});
    {
        SQLite::Database holder = behind_its_back();
        holder.exec("BEGIN EXCLUSIVE");
        store.file()->set_wait(DataFile::Wait{5});
        EXPECT_EQ(store.recall("puzzles"), Fields{});
        store.remember("puzzles", {{"second", "solved"}});
        store.remember("puzzles", {{"third", "solved"}});
    }
    EXPECT_EQ(store.recall("puzzles"),
              (Fields{{"first", "solved"}, {"second", "solved"}, {"third", "solved"}}));
    EXPECT_EQ(another_copy().recall("puzzles"), store.recall("puzzles"));
}

TEST_F(StoreTest, DataFromANewerVersionIsLeftUntouched) {
    DiceSession session = after_rolls(store, 1);
    behind_its_back().exec("PRAGMA user_version = " + std::to_string(schema_version + 1));
    const auto contents = [&] { return read_file(file()) + read_file(file() + "-wal"); };
    const std::string newer = contents();
    roll(session, 1);
    {
        Store later = another_copy();
        EXPECT_FALSE(later.latest_unfinished(""));
        EXPECT_EQ(later.warning(),
                  "Not saving: the saved data is from a newer version of the arcade.");
        EXPECT_EQ(store.warning(), later.warning());
        after_rolls(later, 2);
        later.remember("settings", {});
    }
    EXPECT_TRUE(contents() == newer);
}

TEST_F(StoreTest, EachDamagedFileIsSetAsideUnderItsOwnName) {
    play_an_earlier_run(1);
    const std::string sound = read_file(file());
    const std::array casualties = {std::string("This is no database."), sound.substr(0, 5000),
                                   spoil_the_tables(file())};
    for (std::size_t i = 0; i < casualties.size(); ++i) {
        write_file(file(), casualties[i]);
        Store next = another_copy();
        EXPECT_FALSE(next.latest_unfinished(""));
        after_rolls(next, 2);
        EXPECT_EQ(next.warning(), "Damaged saved data was set aside as arcade.db.damaged-" +
                                      std::to_string(i + 1) + ". What could be read is kept.");
        EXPECT_EQ(resume_dice(another_copy()).game().rounds().size(), 2);
    }
    for (std::size_t i = 0; i < casualties.size(); ++i) {
        EXPECT_TRUE(read_file(file() + ".damaged-" + std::to_string(i + 1)) == casualties[i]) << i;
    }
}

TEST_F(StoreTest, DamageFoundDuringPlayCostsNeitherCopyItsGame) {
    Store other = another_copy();
    DiceSession there = after_rolls(other, 2);
    DiceSession here = after_rolls(store, 5);
    behind_its_back().exec("PRAGMA wal_checkpoint(TRUNCATE)");
    const std::string damaged = spoil_the_tables(file());

    roll(here, 1);
    EXPECT_EQ(resume_dice(another_copy()).game().rounds(), here.game().rounds());
    // Its id in the old file now belongs to the other game.
    roll(there, 1);
    EXPECT_EQ(resume_dice(another_copy()).game().rounds(), there.game().rounds());
    EXPECT_EQ(store.totals().at(0).sums.at("rolls"), 9);
    EXPECT_TRUE(read_file(file() + ".damaged-1") == damaged);
    EXPECT_FALSE(std::filesystem::exists(file() + ".damaged-2"));
}

TEST_F(StoreTest, DamageFoundJustAfterResumingKeepsTheGame) {
    play_an_earlier_run(4);
    const DiceSession session = resume_dice(store);
    store.flush();
    behind_its_back().exec("UPDATE format SET version = version; PRAGMA wal_checkpoint(TRUNCATE)");
    spoil_the_tables(file());
    EXPECT_EQ(store.totals().at(0).sums.at("rolls"), 4);
    EXPECT_EQ(
        store.warning(),
        "Damaged saved data was set aside as arcade.db.damaged-1. What could be read is kept.");
    EXPECT_EQ(resume_dice(another_copy()).game().rounds(), session.game().rounds());
}

TEST_F(StoreTest, ACommandThatOnlyReadsMovesNothing) {
    play_an_earlier_run(1);
    const std::string damaged = spoil_the_tables(file());
    {
        Store reader(folder.path(), "ada", {.purpose = Purpose::reading});
        EXPECT_TRUE(reader.totals().empty());
        EXPECT_EQ(reader.warning(), file() + " is damaged.");
    }
    EXPECT_TRUE(read_file(file()) == damaged);
    EXPECT_FALSE(std::filesystem::exists(file() + ".damaged-1"));
}

TEST_F(StoreTest, ACommandThatOnlyReadsRemembersDamageThatLaterReadsMiss) {
    play_an_earlier_run(1);
    constexpr std::size_t page_size = 4096;
    const int page = behind_its_back()
                         .execAndGet("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
                         .getInt();
    test::write_file(file(),
                     read_file(file()).replace((page - 1) * page_size, page_size, page_size, 'x'));
    Store reader(folder.path(), "ada", {.purpose = Purpose::reading});
    EXPECT_FALSE(reader.record(GameId{1}));
    EXPECT_EQ(reader.list({}).size(), 1U);
    EXPECT_EQ(reader.warning(), file() + " is damaged.");
}

TEST_F(StoreTest, UnexpectedTablesAreNotDamage) {
    behind_its_back().exec("CREATE TABLE games (title TEXT)");
    const std::string foreign = read_file(file());
    after_rolls(store, 1);
    EXPECT_THAT(store.warning(), testing::HasSubstr(file() + " is not the arcade's data (no such"));
    EXPECT_TRUE(read_file(file()) == foreign);
}

TEST_F(StoreTest, AGameThatHasLostAMoveIsRefusedRatherThanMisread) {
    play_an_earlier_run(3);
    behind_its_back().exec("DELETE FROM moves WHERE ply = 1");
    EXPECT_FALSE(store.open(store.list({}).at(0).id));
}

TEST_F(StoreTest, TheLogNeverCrowdsOutMovesThatWouldFit) {
    {
        const FullDisk small(256 * 1024);
        after_rolls(store, 200);
        EXPECT_EQ(store.warning(), "");
    }
    EXPECT_EQ(resume_dice(another_copy()).game().rounds().size(), 200);
}

TEST_F(StoreTest, ADamagedFileThatCannotBeMovedStaysAsItIs) {
    write_file(file(), "This is no database.");
    const ReadOnlyDisk read_only(folder);
    after_rolls(store, 1);
    EXPECT_EQ(store.warning(),
              "Not saving: " + file() + " is damaged (it cannot be set aside: Permission denied).");
    EXPECT_EQ(read_file(file()), "This is no database.");
}

TEST_F(StoreTest, TheGamePlayedLastIsResumedEvenAfterAClockThatWasFast) {
    play_an_earlier_run(1);
    behind_its_back().exec("UPDATE seats SET played = played + 3600000000000");
    play_an_earlier_run(2);
    EXPECT_EQ(resume_dice(store).game().rounds().size(), 2);
}

TEST_F(StoreTest, AGameOutlivesTheRemovalOfItsFolder) {
    DiceSession session = after_rolls(store, 2);
    std::filesystem::remove_all(folder.path());
    roll(session, 1);
    EXPECT_EQ(resume_dice(another_copy()).game().rounds(), session.game().rounds());
}

}  // namespace
}  // namespace arcade::store
