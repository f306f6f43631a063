#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/study/accuracy_history.hpp"
#include "tests/support/connect_match.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::connect {
namespace {

Column chance_move(const Board& board, Seed seed) {
    return Random(derive(seed, board.move_count())).pick(board.open_columns());
}

class AccuracyCheck : public testing::Test {
protected:
    Review review_of(std::string_view moves, Shape shape = {}) {
        return completed(Review(*parse_position(moves, shape)), computer);
    }

    /// The mean over games. The player meets each opponent in turn, from both sides.
    double mean_accuracy(const Contestant& player, std::span<const Level> opponents, int games) {
        double sum = 0;
        for (int index = 0; index < games; ++index) {
            const Contestant opponent =
                contestant(computer, opponents[index / 2 % opponents.size()]);
            const Seed seed = derive(Seed{27}, index);
            const Side side = index % 2 == 0 ? Side::o : Side::x;
            const Board game = side == Side::o ? play_out(Board{}, player, opponent, seed)
                                               : play_out(Board{}, opponent, player, seed);
            sum += completed(Review(game, side), computer).accuracy(side).percent().value();
        }
        return sum / games;
    }

    static constexpr std::array zero{Level::perfect};
    Computer computer{asset("connect/book.bin")};
};

using ReviewAccuracy = AccuracyCheck;
using SlowReviewAccuracy = AccuracyCheck;

TEST_F(ReviewAccuracy, IsNearZeroForChanceAndFullForPerfectPlay) {
    EXPECT_LT(mean_accuracy(chance_move, zero, 20), 10);
    EXPECT_EQ(mean_accuracy(contestant(computer, Level::perfect), std::array{Level::casual}, 2),
              100);
}

TEST_F(ReviewAccuracy, RisesWithTheRungs) {
    const auto of = [this](Level level) {
        return mean_accuracy(contestant(computer, level), zero, 10);
    };
    const double fourth = of(Level::giraffe);
    const double sixth = of(Level::tortoise);
    EXPECT_LT(of(Level::beginner), fourth);
    EXPECT_LT(fourth, sixth);
    EXPECT_GT(sixth, 50);
}

TEST_F(SlowReviewAccuracy, PutsEveryRungInOrder) {
    constexpr int games = 100;
    const double against_zero = mean_accuracy(chance_move, zero, games);
    RecordProperty("chance against Zero", std::to_string(against_zero));
    EXPECT_LT(against_zero, 10);
    double below = mean_accuracy(chance_move, all_levels, games);
    RecordProperty("chance", std::to_string(below));
    EXPECT_LT(below, 10);
    for (const Level level : all_levels) {
        // The top two are slow, and stand well clear.
        const double mean = mean_accuracy(contestant(computer, level), all_levels,
                                          level >= Level::robot ? games / 5 : games);
        RecordProperty(std::string(name_of(level)), std::to_string(mean));
        EXPECT_GT(mean, below) << name_of(level);
        below = mean;
    }
    EXPECT_EQ(below, 100);
}

TEST_F(ReviewAccuracy, CountsOnlyTheChoicesThatMattered) {
    // X's last move is as good as any.
    const Review review = review_of("4455362");
    EXPECT_EQ(review.accuracy(Side::o).choices(), 4);
    EXPECT_EQ(review.accuracy(Side::x).choices(), 2);
    EXPECT_EQ(review_of("4").accuracy(Side::x).percent(), std::nullopt);
    EXPECT_EQ(accuracy_sentence({.board = Board{}}, review_of("4")),
              "Accuracy: Player O 100%, none for Player X.");
}

TEST_F(ReviewAccuracy, IsMissingWhereNothingCanBeJudged) {
    const Review review = review_of("1818", {4, 7, 8});
    EXPECT_THAT(review.turns(), testing::Each(testing::Field(&Turn::grade, Grade::unknown)));
    EXPECT_EQ(accuracy_sentence({.board = Board{}}, review),
              "There is no accuracy: no choice could be judged.");
    EXPECT_EQ(turn_heading({.board = review.game()}, review.turns().front()),
              "Move 1: Player O played a1, which looks doubtful.");
}

TEST_F(ReviewAccuracy, CountsABlockOnABoardBeyondTheSolver) {
    const Shape wide{4, 14, 10};
    const Review blocked = review_of("AJAJAA", wide);
    EXPECT_EQ(blocked.turn(5)->grade, Grade::best);
    EXPECT_EQ(blocked.accuracy(Side::x).percent(), 100);
    EXPECT_EQ(blocked.accuracy(Side::o).percent(), std::nullopt);
    EXPECT_EQ(review_of("AJAJAB", wide).accuracy(Side::x).percent(), 0);
}

TEST_F(ReviewAccuracy, IsKeptApartFromTheEarlierMeasure) {
    test::MemoryArchive saved;
    const Fields earlier{{"games", "1 2"}, {"history", "71 94"}};
    saved.remember("connect4.accuracy", earlier);
    EXPECT_THAT(accuracy_history(saved), testing::IsEmpty());

    const Review unjudged = review_of("AJAJ", {4, 14, 10});
    keep_accuracy({.board = unjudged.game(), .own_sides = {Side::o}}, unjudged, saved);
    const Review review = review_of("444");
    keep_accuracy({.board = review.game(), .own_sides = {Side::o}}, review, saved);
    EXPECT_THAT(accuracy_history(saved), testing::ElementsAre(100));
    EXPECT_EQ(saved.recall("connect4.accuracy"), earlier);
}

}  // namespace
}  // namespace arcade::connect
