#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/connect/progress/trophies.hpp"
#include "engine/connect/tutor/puzzle_trainer.hpp"
#include "engine/core/session.hpp"
#include "engine/core/text.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view o_wins = "A B A B A B A";
constexpr std::string_view x_wins = "A B A B A B C B";

using Ids = std::vector<std::string_view>;

Ids ids_of(const std::vector<Trophy>& trophies) {
    Ids ids(trophies.size());
    std::ranges::transform(trophies, ids.begin(), &Trophy::id);
    return ids;
}

class Ladder : public testing::Test {
protected:
    static void go_on(Session<Game>& session, std::string_view moves) {
        for (const std::string_view word : split(moves, " ")) {
            ASSERT_TRUE(session.play(*Game::decode_move(word))) << word;
        }
    }

    Session<Game> play(const Options& options, std::string_view moves) {
        Session<Game> session(options, Seed{}, kept);
        go_on(session, moves);
        return session;
    }

    LadderProgress progress() { return LadderProgress::current(kept, kept); }

    test::MemoryArchive kept;
};

TEST_F(Ladder, RatesEachUnassistedGameOnceInOrder) {
    play({.computer = Level::crab}, o_wins);
    play({.computer = Level::fox}, "D D resign");
    const Rating expected =
        after_game(after_game({opponent_at(Level::crab).rating().value},
                              opponent_at(Level::crab).rating(), GameResult::win),
                   opponent_at(Level::fox).rating(), GameResult::loss);
    for (int asked = 0; asked < 2; ++asked) {
        EXPECT_NEAR(progress().rating().rating.value, expected.value, 0.001);
        EXPECT_EQ(progress().rating().history.size(), 3U);
    }
    EXPECT_EQ(progress().suggested(), Level::giraffe);
}

TEST_F(Ladder, KeepsAssistedWinsApartAndOtherGamesOut) {
    play({}, "hint " + std::string(o_wins));
    play({}, "G G undo " + std::string(o_wins));
    play({.start = *parse_position("12", {})}, "A B A B A");
    play({.start = Board({4, 7, 8})}, o_wins);
    play({.computer = std::nullopt}, o_wins);
    play({}, "D D abandon");
    EXPECT_TRUE(progress().rating().history.empty());
    EXPECT_EQ(progress().against(Level::casual).text(), "3 assisted wins");
    EXPECT_EQ(progress().suggested(), Level::beginner);
}

TEST_F(Ladder, CountsAnOldGameThatIsFinishedLater) {
    Session<Game> old = play({}, "A B A B");
    play({}, x_wins);
    EXPECT_EQ(progress().against(Level::casual).rated, (Results{.losses = 1}));
    go_on(old, "A B A");
    EXPECT_EQ(progress().against(Level::casual).rated, (Results{.wins = 1, .losses = 1}));
}

TEST_F(Ladder, KeepsADeletedLossAndCountsTheGameThatTakesItsId) {
    play({}, o_wins);
    play({}, x_wins);
    const Rating after_loss = progress().rating().rating;
    kept.games.pop_back();
    EXPECT_NEAR(progress().rating().rating.value, after_loss.value, 0.001);
    play({}, o_wins);
    EXPECT_EQ(progress().against(Level::casual).rated, (Results{.wins = 2, .losses = 1}));
}

TEST_F(Ladder, ARatedGameThatIsDeletedUnfinishedIsOneLoss) {
    play({}, o_wins);
    for (const auto& [moves, losses] : {std::pair{"", 0}, {"A B", 1}}) {
        play({}, moves);
        EXPECT_EQ(progress().against(Level::casual).rated.losses, 0);
        ASSERT_TRUE(kept.erase(GameId{std::ssize(kept.games) - 1}));
        EXPECT_EQ(progress().against(Level::casual).rated.losses, losses);
    }
    play({.start = Board({4, 6, 8})}, "A B");
    EXPECT_EQ(progress().against(Level::casual).rated.losses, 1);
    ASSERT_TRUE(kept.erase(GameId{std::ssize(kept.games) - 1}));
    EXPECT_EQ(progress().against(Level::casual).rated, (Results{.wins = 1, .losses = 1}));
}

TEST_F(Ladder, SuggestsNothingAboveTheTop) {
    play({.computer = Level::perfect}, o_wins);
    EXPECT_EQ(progress().suggested(), Level::perfect);
}

TEST_F(Ladder, TrophiesAreForWhatWasDoneUnassisted) {
    const auto earned = [this](const Options& options, std::string_view moves) {
        return ids_of(trophies_earned(play(options, moves).game()));
    };
    EXPECT_EQ(earned({.computer = Level::beginner}, o_wins), Ids{"first-win"});
    EXPECT_EQ(earned({}, "C C D D E F B"), (Ids{"first-win", "halfway", "quick", "fork"}));
    EXPECT_EQ(earned({.computer = Level::beginner}, "A A B B D D E E C"),
              (Ids{"first-win", "overkill"}));
    EXPECT_EQ(earned({}, "hint " + std::string(o_wins)), Ids{});
    EXPECT_EQ(earned({.computer = Level::perfect}, x_wins), Ids{});
    EXPECT_EQ(earned({.computer = std::nullopt, .score = {.o = 1}, .best_of = 3}, o_wins),
              Ids{"champion"});
}

TEST_F(Ladder, PuzzleTrophiesNeedACleanSolve) {
    const TrophySet set = trophy_set(asset("connect/puzzles.txt"));
    PuzzleTrainer trainer(*parse_puzzles(asset("connect/puzzles.txt")), kept, Day{1});
    trainer.miss(300);
    trainer.solve(300);
    EXPECT_EQ(ids_of(set.earned_elsewhere(kept)), Ids{});
    trainer.solve(trainer.suggested(PuzzleTheme::block));
    EXPECT_EQ(ids_of(set.earned_elsewhere(kept)), Ids{});
    trainer.solve(trainer.suggested(PuzzleTheme::defence));
    trainer.finish_rush(10);
    EXPECT_EQ(ids_of(set.earned_elsewhere(kept)), (Ids{"rush", "defender"}));
}

}  // namespace
}  // namespace arcade::connect
