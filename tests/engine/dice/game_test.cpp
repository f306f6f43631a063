#include "engine/dice/game.hpp"

#include <gtest/gtest.h>

#include "tests/support/conformance.hpp"
#include "tests/support/fairness.hpp"

namespace arcade::dice {
namespace {

constexpr Money ten = Money::dollars(10);

TEST(DiceCall, EveryRollPaysByTheRules) {
    for (int i = 0; i < 36; ++i) {
        const Roll roll{1 + i / 6, 1 + i % 6};
        const int total = roll.first + roll.second;
        EXPECT_EQ(winnings(Call::low, ten, roll), total < 7 ? ten : -ten);
        EXPECT_EQ(winnings(Call::high, ten, roll), total > 7 ? ten : -ten);
        EXPECT_EQ(winnings(Call::sevens, ten, roll), total == 7 ? Money::dollars(40) : -ten);
    }
}

TEST(DiceCall, TheHouseKeepsASixthOfEveryCall) {
    EXPECT_EQ(winning_rolls(Call::low), 15);
    EXPECT_EQ(winning_rolls(Call::sevens), 6);
    EXPECT_EQ(winning_rolls(Call::high), 15);
    for (const Call call : all_calls) {
        EXPECT_EQ(winnings_over_all_rolls(call, ten), -ten * 6);
    }
}

TEST(DiceCall, IsReadAsPeopleTypeIt) {
    for (const char* text : {"h", "H", " High\r", "over"}) {
        EXPECT_EQ(*parse_call(text), Call::high) << text;
    }
    for (const char* text : {"l", "L", "LOW", "under"}) {
        EXPECT_EQ(*parse_call(text), Call::low) << text;
    }
    for (const char* text : {"s", "S", "sevens", "Seven", "7"}) {
        EXPECT_EQ(*parse_call(text), Call::sevens) << text;
    }
    for (const char* text : {"", "x", "hl", "8"}) {
        EXPECT_FALSE(parse_call(text)) << text;
    }
}

TEST(DiceGame, RollsArePinnedAndPaid) {
    Game game({}, Seed{3});
    ASSERT_TRUE(game.play({ten, Call::low}));
    ASSERT_TRUE(game.play({ten, Call::high}));
    ASSERT_TRUE(game.play({ten, Call::high}));
    ASSERT_TRUE(game.play({ten, Call::sevens}));
    EXPECT_EQ(game.rounds()[0].roll, (Roll{1, 5}));
    EXPECT_EQ(game.rounds()[3].roll, (Roll{1, 6}));
    EXPECT_EQ(verdict(game.rounds()[2]), "You lost!");
    EXPECT_EQ(verdict(game.rounds()[3]), "You won $40!");
    EXPECT_EQ(game.pool(), Money::dollars(130));
    EXPECT_EQ(game.summary().results, (Results{.wins = 2, .losses = 2}));
    EXPECT_EQ(lookup(game.summary().sums, "staked"), 4000);
    EXPECT_EQ(lookup(game.summary().sums, "won"), 3000);
    EXPECT_EQ(lookup(game.summary().peaks, "pool"), 13000);
}

TEST(DiceGame, TheDiceAreFair) {
    Game game({largest_amount}, Seed{1});
    std::map<int, int> rolls;
    for (int i = 0; i < 36'000; ++i) {
        ASSERT_TRUE(game.play({ten, Call::low}));
        ++rolls[game.rounds().back().roll.first * 10 + game.rounds().back().roll.second];
    }
    EXPECT_TRUE(test::looks_uniform(rolls, 36));
    EXPECT_EQ(rolls.begin()->first, 11);
    EXPECT_EQ(rolls.rbegin()->first, 66);
}

TEST(DiceGame, FirstRollsAreFairAcrossSmallSeeds) {
    std::map<int, int> rolls;
    for (std::uint64_t seed = 0; seed < 7200; ++seed) {
        Game game({}, Seed{seed});
        ASSERT_TRUE(game.play({ten, Call::low}));
        ++rolls[game.rounds()[0].roll.first * 10 + game.rounds()[0].roll.second];
    }
    EXPECT_TRUE(test::looks_uniform(rolls, 36));
}

TEST(DiceGame, ARefusedBetDoesNotUseARoll) {
    Game game({}, Seed{3});
    EXPECT_FALSE(game.play({-ten, Call::low}));
    EXPECT_FALSE(game.play({Money::from_cents(10'001), Call::low}));
    ASSERT_TRUE(game.play({ten, Call::low}));
    EXPECT_EQ(game.rounds()[0].roll, (Roll{1, 5}));
}

TEST(DiceGame, EndsOnCashingOutOrGoingBroke) {
    Game kept({}, Seed{3});
    ASSERT_TRUE(kept.play(Move::cash_out()));
    EXPECT_EQ(kept.headline(), "Cashed out $100 after 0 rolls");
    EXPECT_FALSE(kept.play({ten, Call::low}));

    Game lost({ten}, Seed{3});
    ASSERT_TRUE(lost.play({ten, Call::high}));
    EXPECT_EQ(lost.pool(), Money{});
    EXPECT_EQ(lost.headline(), "Broke after 1 roll");
    EXPECT_FALSE(lost.play(Move::cash_out()));
}

TEST(DiceGame, Conforms) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        test::expect_conformance<Game>({}, Seed{seed}, [](const Game&, Random& random) {
            return Move{Money::from_cents(125) * (random.below(50) - 5),
                        all_calls[random.below(3)]};
        });
    }
}

TEST(DiceGame, DamagedRecordsAreRefused) {
    for (const char* pool : {"", "0", "-5", "100000000001", "ten"}) {
        EXPECT_FALSE(Game::decode_options({{"pool", pool}})) << pool;
    }
    for (const char* word : {"", "H", "X100", "H1.5", "H-100", "H10001"}) {
        EXPECT_FALSE(replay<Game>({"dice", Game::encode(Options{}), Seed{}, {word}})) << word;
    }
}

TEST(DiceSession, OnlyOneCopyAdvancesAGame) {
    test::MemoryArchive archive;
    Session<Game> first({}, Seed{3}, archive);
    Result<Session<Game>> second = Session<Game>::resume(*archive.open(GameId{0}));
    ASSERT_TRUE(second->play({ten, Call::low}));
    EXPECT_FALSE(first.play({ten, Call::high}));
    EXPECT_TRUE(first.closed());
    EXPECT_FALSE(second->closed());
    EXPECT_TRUE(first.game().rounds().empty());
    EXPECT_EQ(archive.games[0].record.moves, std::vector<std::string>{"L1000"});
}

TEST(DiceGame, RoundsTheExpectedWinningsOnlyOnce) {
    Game game({Money::dollars(1000)}, Seed{1});
    for (const Call call : all_calls) {
        ASSERT_TRUE(game.play({Money::dollars(10), call}));
    }
    EXPECT_EQ(game.summary().sums.at("expected"), -500);
}

}  // namespace
}  // namespace arcade::dice
