// What every earlier release saved must open, and replay to what that release made of it.

#include "app/store/schema.hpp"
#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"
#include "engine/connect/game.hpp"
#include "tests/app/store/helpers.hpp"

namespace arcade::store {
namespace {

template <Playable Game>
Summary summary_after(const Record& record) {
    const Result<Game> game = replay<Game>(record);
    return game ? game->summary() : Summary{.headline = game.error().message};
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
    const std::vector<Listing> games = tester.list(std::nullopt, 100);
    EXPECT_GE(games.size(), 8);
    std::map<std::string, std::int64_t> wins;
    std::map<std::string, std::int64_t> winnings;
    for (const Listing& game : games) {
        const Summary summary = replayed(tester.open(game.id)->record);
        EXPECT_EQ(summary.headline, game.headline);
        EXPECT_EQ(summary.finished, game.finished);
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

}  // namespace
}  // namespace arcade::store
