#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/matches/fault_tally.hpp"
#include "engine/connect/matches/openings.hpp"
#include "engine/connect/matches/referee.hpp"
#include "engine/connect/matches/strength.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"

namespace arcade::connect {
namespace {

class FixedPlayer final : public Player {
public:
    explicit FixedPlayer(Result<Choice> reply) : reply_(std::move(reply)) {}
    Result<Choice> choose(const Board& /*board*/, const std::stop_token& /*stop*/) override {
        return reply_;
    }

private:
    Result<Choice> reply_;
};

std::optional<RefereedGame> fixed_game(const Result<Choice>& o, const Result<Choice>& x,
                                       const std::stop_token& stop = {}) {
    return referee(*parse_position("77", {}),
                   {std::make_shared<FixedPlayer>(o), std::make_shared<FixedPlayer>(x)}, stop);
}

TEST(Referee, PlaysFromTheOpeningToTheEnd) {
    const RefereedGame game = fixed_game(Choice{{0}}, Choice{{1}}).value();
    EXPECT_EQ(format_position(game.board), "771212121");
    EXPECT_EQ(game.winner(), Side::o);
    EXPECT_FALSE(game.forfeit);
}

TEST(Referee, GivesAForfeitToTheOtherSide) {
    const RefereedGame silent = fixed_game(Choice{{0}}, Error{"fell asleep"}).value();
    EXPECT_EQ(silent.winner(), Side::o);
    EXPECT_EQ(silent.forfeit, "fell asleep");

    const RefereedGame full = fixed_game(Choice{{0}}, Choice{{0}}).value();
    EXPECT_EQ(format_position(full.board), "77111111");
    EXPECT_EQ(full.winner(), Side::x);
    EXPECT_THAT(full.forfeit.value(), testing::HasSubstr("is full"));
}

TEST(Referee, CountsNothingOnceStopped) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(fixed_game(Error{"was stopped"}, Choice{{1}}, stop.get_token()));
}

TEST(Openings, DifferAndAreTiesOnTheClassicBoard) {
    Oracle oracle(asset("connect/book.bin"));
    const Openings openings({}, 60, Seed{1}, oracle);
    ASSERT_EQ(openings.count(), 60);
    std::set<std::string> seen;
    for (int index = 0; index < openings.count(); ++index) {
        const Board board = openings.at(index);
        EXPECT_TRUE(seen.insert(format_position(board)).second);
        EXPECT_THAT(board.move_count(), testing::AnyOf(2, 4));
        EXPECT_EQ(oracle.forecast(board, {}), Forecast{}) << format_position(board);
    }
    EXPECT_EQ(openings.at(60), openings.at(0));
}

TEST(Openings, LeaveAGameToPlayOnAnyBoard) {
    Oracle oracle("");
    for (const Shape shape : {Shape{2, 1, 2}, {2, 6, 7}, {3, 3, 3}, {4, 20, 1}, {5, 20, 26}}) {
        const Openings openings(shape, 50, Seed{2}, oracle);
        for (int index = 0; index < 50; ++index) {
            const Board board = openings.at(index);
            ASSERT_FALSE(board.over());
            for (const Column column : board.open_columns()) {
                EXPECT_FALSE(board.wins_with(board.to_move(), column)) << format_position(board);
            }
        }
    }
    EXPECT_EQ(Openings({5, 20, 26}, 50, Seed{2}, oracle).count(), 50);
}

WinsAndLosses& against(LadderResults& results, Level level) {
    return results[static_cast<int>(level)];
}

TEST(StrengthEstimate, FollowsTheScaleOfRatings) {
    LadderResults results;
    against(results, Level::casual) = {.wins = 7000, .draws = 1000, .losses = 2000};
    // Three quarters of the points are a lead of 400 log10(3).
    EXPECT_NEAR(StrengthEstimate(results).rating(), 1500 + 191, 1);
    EXPECT_NEAR(rating_lead(0.75), 190.85, 0.01);
}

TEST(StrengthEstimate, StaysFiniteAtEitherEnd) {
    Random random(Seed{1});
    LadderResults wins;
    against(wins, Level::perfect).wins = 100'000;
    EXPECT_GT(StrengthEstimate(wins).range()[0], 3000);
    EXPECT_EQ(StrengthEstimate(wins).next_opponent(random), Level::perfect);
    LadderResults losses;
    against(losses, Level::beginner).losses = 200;
    EXPECT_LT(StrengthEstimate(losses).range()[1], 400);
    EXPECT_EQ(StrengthEstimate(losses).next_opponent(random), Level::beginner);
}

TEST(StrengthEstimate, FindsASimulatedPlayerWithinItsRange) {
    constexpr int players = 40;
    Random random(Seed{3});
    int inside = 0;
    for (int player = 0; player < players; ++player) {
        const int truth = 800 + random.below(1500);
        LadderResults results;
        for (int batch = 0; batch < 4; ++batch) {
            const StrengthEstimate estimate(results);
            for (int game = 0; game < 10 << batch; ++game) {
                const Level level = estimate.next_opponent(random);
                const double odds = std::pow(10, (truth - opponent_at(level).strength) / 400.0);
                const bool wins = random.below(10'000) < 10'000 * odds / (1 + odds);
                ++(wins ? against(results, level).wins : against(results, level).losses);
            }
        }
        const auto [low, high] = StrengthEstimate(results).range();
        inside += low <= truth && truth <= high ? 1 : 0;
        EXPECT_LT(high - low, 150) << "Its opponents were badly chosen, at " << truth;
    }
    EXPECT_GE(inside, 35);
}

TEST(FaultTally, CountsOneSidesMoves) {
    Computer computer(asset("connect/book.bin"));
    // X does not block column 1, and O then passes its win by before taking it.
    const Board game = *parse_position("121317561", {});
    const FaultTally o = FaultTally::of_game(game, Side::o, computer, {});
    EXPECT_EQ(o.moves(), 5);
    EXPECT_FALSE(o.faults().contains(Fault::missed_block));
    const FaultExample& example = o.faults().at(Fault::missed_win).example;
    EXPECT_EQ(example.moves, "121317");
    EXPECT_EQ(example.played.number(), 5);
    EXPECT_EQ(example.better, std::vector{Column{0}});

    FaultTally x = FaultTally::of_game(game, Side::x, computer, {});
    x.add(FaultTally(x));
    EXPECT_EQ(x.moves(), 8);
    EXPECT_EQ(x.faults().at(Fault::missed_block).count, 4);
    EXPECT_EQ(FaultTally::of_game(game.after(1), Side::x, computer, {}).accuracy().percent(),
              std::nullopt);
}

}  // namespace
}  // namespace arcade::connect
