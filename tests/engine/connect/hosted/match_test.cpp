#include "engine/connect/hosted/match.hpp"

#include <gtest/gtest.h>

#include "engine/connect/hosted/match_text.hpp"
#include "engine/connect/shape_format.hpp"
#include "engine/core/session.hpp"
#include "engine/hosted/timed_word.hpp"

namespace arcade::connect {
namespace {

using Kind = MatchMove::Kind;
using hosted::second;
using hosted::TimeControl;

constexpr Seat ada{0};
constexpr Seat bo{1};

MatchOptions options_with(TimeControl time = {}, Shape shape = {}) {
    return {{{"connect4", encode_shape(shape), true, time}, {"ada", "bo"}, 1000}, shape};
}

MatchMove drop_in(Seat seat, int column, hosted::Millis time = 0) {
    return {seat, Kind::drop, Column{column}, time};
}

TEST(Match, OnlyThePlayerWhoseTurnItIsCanDrop) {
    Match match(options_with(), {});
    EXPECT_EQ(match.play(drop_in(bo, 0)).error().message, "It is not your turn: ada is to move.");
    EXPECT_FALSE(match.play(drop_in(Seat{2}, 0)));
    EXPECT_FALSE(match.play(drop_in(hosted::host_seat, 0)));
    EXPECT_FALSE(match.play({Seat{2}, Kind::resign}));
    EXPECT_TRUE(match.play(drop_in(ada, 3)));
    EXPECT_EQ(describe(drop_in(ada, 3), match), "ada played d1.");
    EXPECT_FALSE(match.play(drop_in(ada, 3)));
}

TEST(Match, APlayerMayResignOutOfTurn) {
    Match match(options_with(), {});
    ASSERT_TRUE(match.play({bo, Kind::resign}));
    EXPECT_EQ(verdict(match, *match.result()), "ada wins!");
    EXPECT_EQ(headline(match, "bo"), "Lost to ada by resignation");
    EXPECT_EQ(match.summaries()[0].results, (Results{.wins = 1}));
    EXPECT_EQ(match.summaries()[1].results, (Results{.losses = 1}));
    EXPECT_FALSE(match.play(drop_in(ada, 0)));
}

TEST(Match, AnOfferOfATieStandsUntilTheOpponentDrops) {
    Match match(options_with(), {});
    ASSERT_TRUE(match.play({ada, Kind::draw}));
    EXPECT_FALSE(match.play({ada, Kind::draw}));
    ASSERT_TRUE(match.play(drop_in(ada, 0)));
    EXPECT_EQ(match.draw_offered_by(), Side::o);

    Match declined = match;
    ASSERT_TRUE(declined.play(drop_in(bo, 0)));
    ASSERT_TRUE(declined.play({bo, Kind::draw}));
    EXPECT_FALSE(declined.result());

    ASSERT_TRUE(match.play({bo, Kind::draw}));
    EXPECT_EQ(verdict(match, *match.result()), "It's a tie!");
    EXPECT_EQ(match.summaries()[1].results, (Results{.draws = 1}));
}

TEST(Match, AClockStartsOnceBothHaveMovedAndGainsItsIncrement) {
    Match match(options_with(TimeControl::clock(1, 2)), {});
    ASSERT_TRUE(match.play(drop_in(ada, 0, 500 * second)));
    EXPECT_EQ(match.room_state().deadline, 545 * second);
    ASSERT_TRUE(match.play(drop_in(bo, 0, 900 * second)));
    EXPECT_EQ(match.room_state().deadline, 960 * second);
    ASSERT_TRUE(match.play(drop_in(ada, 0, 910 * second)));
    EXPECT_EQ(match.time_left(Side::o, 915 * second), 52 * second);
    EXPECT_EQ(match.time_left(Side::x, 915 * second), 55 * second);

    EXPECT_FALSE(match.play(match.timeout(970 * second - 1)));
    EXPECT_FALSE(match.play({ada, Kind::timeout, {}, 970 * second}));
    EXPECT_EQ(match.play(drop_in(bo, 0, 970 * second)).error().message, "bo has run out of time.");
    ASSERT_TRUE(match.play(match.timeout(971 * second)));
    EXPECT_EQ(headline(match, "ada"), "Beat bo on time");
    EXPECT_EQ(match.time_left(Side::x, 2000 * second), 0);
    EXPECT_FALSE(match.room_state().deadline);
}

TEST(Match, DaysForAMoveRunFromTheStartAndAreNeverSavedUp) {
    Match match(options_with(TimeControl::days(3)), {});
    EXPECT_EQ(match.room_state().deadline, 1000 + 3 * hosted::day);
    ASSERT_TRUE(match.play(drop_in(ada, 0, hosted::day)));
    ASSERT_TRUE(match.play(drop_in(bo, 0, 2 * hosted::day)));
    EXPECT_EQ(match.room_state().deadline, 5 * hosted::day);
}

TEST(Match, TheNotationIsPinned) {
    EXPECT_EQ(Match::encode(drop_in(bo, 3, 51234)), "1@51234:D");
    EXPECT_EQ(Match::encode(MatchMove{ada, Kind::resign, {}, 7}), "0@7:resign");
    EXPECT_EQ(Match::encode(MatchMove{hosted::host_seat, Kind::timeout, {}, 9}), "host@9:timeout");
    for (const char* word : {"D", "0@1:", "0@-1:D", "@1:D", "0@1:undo", "-1@1:D", "0:1@D"}) {
        EXPECT_FALSE(Match::decode_move(word)) << word;
    }
}

TEST(Match, WhateverIsTriedTheRecordReplaysToTheSameMatch) {
    Random random(Seed{12});
    int finished = 0;
    for (int game = 0; game < 300; ++game) {
        const MatchOptions options =
            options_with(random.pick(hosted::usual_time_controls), {3, 4, 5});
        Match match(options, {});
        Record record{"connect4", Match::encode(options), {}, {}};
        for (hosted::Millis now = 0; now < 400 * second; now += random.below(9000)) {
            const MatchMove move{
                Seat{random.below(4) - 1},
                random.chance(85) ? Kind::drop : static_cast<Kind>(random.below(9)),
                Column{random.below(6)}, now};
            if (match.play(move)) {
                record.moves.push_back(Match::encode(move));
            }
        }
        const Result<Match> again = replay<Match>(record);
        ASSERT_TRUE(again) << again.error().message;
        EXPECT_EQ(again->board(), match.board());
        EXPECT_EQ(again->result(), match.result());
        EXPECT_EQ(again->room_state().deadline, match.room_state().deadline);
        finished += match.result() ? 1 : 0;
    }
    EXPECT_GT(finished, 200);
}

TEST(TimeControl, IsReadAsPeopleTypeIt) {
    const std::vector<std::pair<std::string, std::string>> forms{
        {"5+3", "5+3"},     {" 5 + 3 ", "5+3"},         {"5", "5+0"},     {"5 min+3 sec", "5+3"},
        {"30s+2", "30s+2"}, {"120 seconds", "2+0"},     {"3d", "3 days"}, {"1 Day", "1 day"},
        {"None", "none"},   {"3 days a move", "3 days"}};
    for (const auto& [typed, text] : forms) {
        const Result<TimeControl> control = TimeControl::parse(typed);
        ASSERT_TRUE(control) << typed;
        EXPECT_EQ(control->text(), text);
        EXPECT_EQ(*TimeControl::parse(text), *control);
    }
    for (const char* typed :
         {"", "0", "1.5", "5:00", "5+3+1", "-5", "15 days", "181", "3d+1", "2h", "5+"}) {
        EXPECT_FALSE(TimeControl::parse(typed)) << typed;
    }
}

TEST(TimeControl, DurationsAreRoundedUp) {
    EXPECT_EQ(hosted::duration_in_words(0), "0 seconds");
    EXPECT_EQ(hosted::duration_in_words(59'001), "1 minute");
    EXPECT_EQ(hosted::duration_in_words(245'000), "4 minutes 5 seconds");
    EXPECT_EQ(hosted::duration_in_words(3 * hosted::day - 1), "3 days");
    EXPECT_EQ(hosted::duration_in_words(hosted::day + 90 * hosted::minute), "1 day 2 hours");
}

}  // namespace
}  // namespace arcade::connect
