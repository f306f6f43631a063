// What a host of format version 3 saved, as its guests find it now.

#include "tests/app/host/hub/fixture.hpp"

#include <gmock/gmock.h>

#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "engine/connect/notation.hpp"
#include "engine/dice/hosted/shared_rounds.hpp"
#include "engine/hosted/table_room.hpp"
#include "ui/lobby/notices.hpp"

namespace arcade::hosted {
namespace {

class HostedFixture : public HostedTest {
protected:
    static constexpr GameId won_match{1};
    static constexpr GameId unfinished_match{2};
    static constexpr GameId dice_table{4};
    static constexpr GameId blackjack_table{5};

    HostedFixture() {
        maintenance.reset();
        test::write_file(folder / "arcade.db",
                         test::read_file("tests/app/store/fixtures/hosted-version-3.db"));
        maintenance.emplace(folder.path(), hooks);
    }
};

TEST_F(HostedFixture, MatchesKeepTheirResultsRatingsAndChatAndGoOn) {
    const connect::MatchRoom won = enter("cy", won_match);
    EXPECT_EQ(connect::format_position(won.match().board()), "4141414");
    EXPECT_EQ(won.rating_text(connect::Side::o), "ada 1662 (+162)");
    EXPECT_EQ(won.record_text(), "ada leads bo 2 to 0.");
    EXPECT_EQ(guest("cy").leaders(rating_board, 1).at(0).score, 1732);
    EXPECT_EQ(describe(guest("ada").missed_results().at(0)), "You beat bo");
    EXPECT_EQ(guest("di").challenges().at(0).challenger, "bo");
    EXPECT_EQ(guest("bo").chat(unfinished_match).at(0).text, "good luck");

    EXPECT_EQ(guest("bo").rooms_of("bo").at(0).to_move, "bo");
    ASSERT_TRUE(enter("bo", unfinished_match).play(connect::MatchMove::Kind::drop, {0}));
    EXPECT_EQ(connect::format_position(enter("cy", unfinished_match).match().board()), "451");
}

TEST_F(HostedFixture, ARatedMatchWithNoClockGetsFourteenDaysAndBothAreTold) {
    const std::vector<std::string> players = guest("bo").rooms_of("bo").at(0).players;
    ASSERT_EQ(players.size(), 2U);
    for (const std::string& name : players) {
        const std::vector<MissedResult> news = guest(name).missed_results();
        const auto told = std::ranges::find(news, unfinished_match, &MissedResult::id);
        ASSERT_NE(told, news.end());
        EXPECT_THAT(describe(*told), testing::EndsWith("was given 14 days a move"));
    }
    const connect::MatchRoom match = enter("di", unfinished_match);
    EXPECT_EQ(match.match().terms().description(), "rated, 14 days a move");
    EXPECT_EQ(duration_in_words(match.time_to_deadline().value()), "14 days");
    EXPECT_EQ(guest("di").challenges().at(0).terms.description(), "rated, 14 days a move");
}

TEST_F(HostedFixture, TablesKeepTheirChipsAndTheRoundGoesOn) {
    const auto dice = Room<dice::SharedTable>::enter(guest("bo"), dice_table);
    EXPECT_EQ(dice->get()->game().rounds().purse(Seat{1}).pool(), Money::dollars(975));

    auto table = TableRoom<blackjack::SharedTable>::enter(guest("ada"), blackjack_table, "");
    const blackjack::SeatView view = table->shown().rounds().view(table->seat());
    EXPECT_EQ(view.hand().total().best(), 10);
    EXPECT_EQ(view.chips(), Money::dollars(960));
    EXPECT_TRUE(table->play(blackjack::CasinoMove::act(blackjack::Action::stand)));
    EXPECT_EQ(guest("cy").rooms_of("cy").at(0).to_move, "cy");
}

}  // namespace
}  // namespace arcade::hosted
