// What is kept of a damaged file.

#include "app/store/rescue.hpp"

#include <filesystem>

#include "app/store/database.hpp"
#include "tests/app/store/bad_disks.hpp"
#include "tests/app/store/helpers.hpp"
#include "tests/support/damage.hpp"

namespace arcade::store {
namespace {

using test::contents_of;

class Rescued : public StoreTest {
protected:
    void use_fixture(const std::string& name) const {
        test::write_file(file(), test::read_file("tests/app/store/fixtures/" + name + ".db"));
    }

    void upgrade() const {
        Database database(file(), SQLite::OPEN_READWRITE);
        migrate(database, {});
    }

    void zero_page(int page) const {
        test::write_file(file(), test::with_page_zeroed(test::read_file(file()), page));
    }

    /// Enough for several levels of pages, and a preference that needs overflow pages.
    void add_many_games() const {
        behind_its_back().exec(R"(
            CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM c LIMIT 3000) SELECT i FROM c;
            INSERT INTO games SELECT i, -i * 1000003, 'dice', '{}', i << 50 FROM n;
            INSERT INTO seats SELECT i, 0, 'bo', i, '{}', 1, 1, 0, 0, 0, 0, '{}', '{}', 1, 'dice' FROM n;
            INSERT INTO moves SELECT i, key, value FROM n, json_each('["H100", "L100", "S0"]');
            INSERT INTO preferences VALUES ('bo', 'long', json_object('text', hex(randomblob(9000)))))");
    }
};

TEST_F(Rescued, AFileOfAnyVersionLosesNothingWithItsHeaderAndSchema) {
    for (const char* name :
         {"version-1", "version-2", "version-3", "version-4", "version-5", "hosted-version-3"}) {
        use_fixture(name);
        upgrade();
        const auto sound = contents_of(file());
        use_fixture(name);
        zero_page(1);
        EXPECT_EQ(rescue_games(file(), {}).games_broken, 0) << name;
        EXPECT_EQ(contents_of(file()), sound) << name;
    }
}

TEST_F(Rescued, TheRootOfAnyTableOrIndexCostsNoMoreThanThatPageHeld) {
    use_fixture("hosted-version-3");
    upgrade();
    add_many_games();
    const std::string bytes = test::read_file(file());
    const auto sound = contents_of(file());
    for (const auto& [name, root] : test::root_pages(file())) {
        test::write_file(file(), test::with_page_zeroed(bytes, root));
        const Rescue rescue = rescue_games(file(), {});
        EXPECT_EQ(find_damage(file(), Check::indexes, {}), std::nullopt) << name;
        EXPECT_TRUE(test::read_file(folder / rescue.set_aside_as) ==
                    test::with_page_zeroed(bytes, root));
        EXPECT_GT(rescue.games_kept, 2950) << name;
        for (const auto& [table, rows] : contents_of(file())) {
            const bool closes_games =
                (name == "moves" || name == "seats") && (table == "seats" || table == "rooms");
            EXPECT_TRUE(table == name || closes_games || rows == sound.at(table))
                << name << " cost " << table;
        }
    }
}

TEST_F(Rescued, NoIndexLooksLikeATable) {
    play_an_earlier_run(1);
    // A table WITHOUT ROWID is stored as the index of its key, with all of its columns.
    const std::string alike = behind_its_back().execAndGet(R"(
        WITH shapes AS (
            SELECT indexes.name, wr AND origin = 'pk' AS is_table, (
                SELECT group_concat(coalesce(type, '') = 'TEXT') FROM (
                    SELECT columns.type FROM pragma_index_xinfo(indexes.name) AS parts
                    LEFT JOIN pragma_table_info(tables.name) AS columns USING (cid)
                    ORDER BY seqno)) AS shape
            FROM pragma_table_list AS tables, pragma_index_list(tables.name) AS indexes)
        SELECT group_concat(one.name || ' and ' || other.name)
        FROM shapes AS one JOIN shapes AS other USING (shape)
        WHERE one.is_table AND one.name <> other.name)");
    EXPECT_EQ(alike, "");
}

TEST_F(Rescued, RatingsAndTheirLeaderboardStandInForEachOther) {
    for (const char* lost : {"ratings", "scores"}) {
        use_fixture("hosted-version-3");
        zero_page(test::root_pages(file()).at(lost));
        rescue_games(file(), {});
        EXPECT_EQ(behind_its_back()
                      .execAndGet("SELECT max(score) FROM scores WHERE board = 'rating'")
                      .getInt(),
                  1732);
        EXPECT_EQ(behind_its_back().execAndGet("SELECT round(max(value)) FROM ratings").getInt(),
                  1732);
    }
}

TEST_F(Rescued, WhatIsOnlyInTheLogIsKeptAndWhatWasDeletedStaysSo) {
    play_an_earlier_run(1);
    add_many_games();
    behind_its_back().exec(
        "PRAGMA secure_delete = OFF; DELETE FROM moves WHERE game >= 1000; "
        "DELETE FROM seats WHERE game >= 1000; DELETE FROM games WHERE id >= 1000");
    after_rolls(store, 5);
    const auto sound = contents_of(file());
    rescue_games(file(), {});
    EXPECT_EQ(contents_of(file()), sound);
}

TEST_F(Rescued, SoloPlayIsSavedAgainWhicheverRootIsLost) {
    play_an_earlier_run(3);
    const std::string bytes = test::read_file(file());
    for (const auto& [name, root] : test::root_pages(file())) {
        test::write_file(file(), test::with_page_zeroed(bytes, root));
        Store next = another_copy();
        const DiceSession session = after_rolls(next, 2);
        next.remember("settings", {{"theme", "arcade"}});
        EXPECT_FALSE(next.has_unsaved()) << name << ": " << next.warning();
        EXPECT_EQ(resume_dice(another_copy()).game().rounds(), session.game().rounds()) << name;
    }
}

TEST_F(Rescued, AGameThatHasLostItsMovesIsNeitherResumedNorMisread) {
    play_an_earlier_run(3);
    zero_page(test::root_pages(file()).at("moves"));
    EXPECT_EQ(rescue_games(file(), {}).games_broken, 1);
    EXPECT_FALSE(store.latest_unfinished(""));
    EXPECT_FALSE(store.record(store.list({}).at(0).id));
    EXPECT_EQ(store.totals().at(0).sums.at("rolls"), 3);
}

TEST_F(Rescued, WithoutRoomTheFileStaysAsItWas) {
    play_an_earlier_run(3);
    zero_page(test::root_pages(file()).at("moves"));
    const std::string damaged = test::read_file(file());
    {
        const FullDisk full(4096);
        EXPECT_THROW(rescue_games(file(), {}), std::runtime_error);
    }
    EXPECT_TRUE(test::read_file(file()) == damaged);
    EXPECT_FALSE(std::filesystem::exists(file() + ".damaged-1"));
}

TEST_F(Rescued, AnyGarbageLeavesASoundFile) {
    use_fixture("hosted-version-3");
    const std::string bytes = test::read_file(file());
    Random random(Seed{22});
    for (int trial = 0; trial < 40; ++trial) {
        std::string spoilt = bytes;
        for (int count = 0; count < 300; ++count) {
            // Most of a page's structure is at its start, and its records are at its end.
            const int place = 4096 * (1 + random.below(static_cast<int>(bytes.size() / 4096) - 1));
            spoilt[place + random.below(260) - 230] = static_cast<char>(random.below(256));
        }
        test::write_file(file(), spoilt.substr(0, spoilt.size() - random.below(9000)));
        rescue_games(file(), {});
        ASSERT_EQ(find_damage(file(), Check::indexes, {}), std::nullopt) << trial;
    }
}

}  // namespace
}  // namespace arcade::store
