#include <gmock/gmock.h>

#include "engine/connect/hosted/match_text.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "ui/connect/control/hosted/match.hpp"

namespace arcade::hosted {
namespace {

class SwapMatch : public HostedTest {
protected:
    using Kind = connect::MatchMove::Kind;
    using Side = connect::Side;

    /// Ada has dropped the first disc, and bo has taken it over.
    GameId swapped_match(std::string_view terms) {
        const GameId id = pair("ada", "bo", terms_of(terms));
        EXPECT_FALSE(enter("bo", id).play(Kind::swap));
        EXPECT_TRUE(enter("ada", id).play(Kind::drop, {3}));
        EXPECT_FALSE(enter("ada", id).play(Kind::swap));
        EXPECT_TRUE(enter("bo", id).play(Kind::swap));
        return id;
    }
};

TEST_F(SwapMatch, TheTakerIsTheOpenerAndIsRatedForTheWin) {
    const GameId id = swapped_match("swap");
    EXPECT_EQ(guest("ada").rooms_of("ada").at(0).to_move, "ada");
    EXPECT_FALSE(enter("ada", id).play(Kind::swap));
    EXPECT_FALSE(enter("ada", id).play(Kind::abort));
    restart_host();
    for (int turn = 0; turn < 3; ++turn) {
        ASSERT_TRUE(enter("ada", id).play(Kind::drop, {0}));
        ASSERT_TRUE(enter("bo", id).play(Kind::drop, {3}));
    }
    connect::MatchRoom room = enter("bo", id);
    EXPECT_THAT(room.match().players(), testing::ElementsAre("bo", "ada"));
    EXPECT_EQ(room.match().winner_name(), "bo");
    EXPECT_EQ(room.rating_text(Side::o), "bo 1662 (+162)");
    EXPECT_EQ(room.record_text(), "bo leads ada 1 to 0.");
    EXPECT_EQ(headline(room.match(), "ada"), "Lost to bo in 7 moves, with a swap");

    const connect::PastGame past = past_match(room.match(), "ada");
    EXPECT_THAT(past.own_sides, testing::ElementsAre(Side::x));
    EXPECT_EQ(first_disc_heading(past), "Move 1: ada (X) played d1, and bo (O) took it over.");

    const Challenge rematch = *room.offer_rematch();
    EXPECT_TRUE(rematch.terms.swap_rule);
    EXPECT_EQ(who_opens(rematch, "ada"), "bo opens");
}

TEST_F(SwapMatch, EachKeepsTheirOwnClock) {
    const GameId id = swapped_match("1+0 swap");
    pass(20 * second);
    EXPECT_EQ(enter("cy", id).time_left(Side::x), 40 * second);
    EXPECT_EQ(enter("cy", id).time_left(Side::o), minute);
    pass(40 * second);
    const connect::Match match = enter("cy", id).match();
    EXPECT_EQ(cause_of(match, match.result().value()), "ada ran out of time.");
    EXPECT_EQ(guest("cy").leaders(rating_board, 1).at(0).name, "bo");
}

TEST_F(SwapMatch, AnOfferOfATieStaysItsMakers) {
    const GameId id = pair("ada", "bo", terms_of("friendly swap"));
    ASSERT_TRUE(enter("ada", id).play(Kind::drop, {3}));
    ASSERT_TRUE(enter("bo", id).play(Kind::draw));
    ASSERT_TRUE(enter("bo", id).play(Kind::swap));
    EXPECT_FALSE(enter("bo", id).play(Kind::draw));
    ASSERT_TRUE(enter("ada", id).play(Kind::draw));
    EXPECT_TRUE(enter("ada", id).match().result());
}

TEST_F(SwapMatch, ItIsATermInAnyPlaceAndNotWithoutIt) {
    EXPECT_EQ(terms_of("SWAP 8x8 5 + 3").description(), "rated, 5+3, swap rule");
    EXPECT_EQ(terms_of("8x8 5+3 swap"), terms_of("swap 5+3 8x8"));
    const GameId id = pair("ada", "bo");
    ASSERT_TRUE(enter("ada", id).play(Kind::drop, {3}));
    EXPECT_EQ(enter("bo", id).play(Kind::swap).error().message,
              "This game is played without the swap rule.");
}

}  // namespace
}  // namespace arcade::hosted
