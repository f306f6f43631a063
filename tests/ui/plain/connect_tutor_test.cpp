#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/progress/ladder_standing.hpp"
#include "engine/connect/study/accuracy_history.hpp"
#include "tests/ui/plain/dialogues.hpp"
#include "ui/plain/connect/analysis.hpp"
#include "ui/plain/connect/lessons.hpp"
#include "ui/plain/connect/puzzles.hpp"
#include "ui/plain/connect/review.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class TutorInLines : public testing::Test {
protected:
    static connect::Board small(std::string_view moves) {
        return *connect::parse_position(moves, {4, 4, 5});
    }

    std::string say(const std::function<void(const plain::Services&)>& dialogue,
                    const Answers& answers) {
        const auto with_services = [&](plain::Console& console) {
            SeedSequence seeds(Seed{1});
            dialogue({{.archive = saved,
                       .preferences = saved,
                       .seeds = seeds,
                       .may_use_solver =
                           [this] {
                               return solver_uses-- > 0 ? Status{} : Error{"Not during a match."};
                           }},
                      console});
        };
        return talk(with_services, answers, {.pictures = false}).text;
    }

    std::string play(std::string_view moves, const Answers& answers) {
        return say(
            [&](const plain::Services& services) {
                auto session = services.begin<connect::Game>(
                    {.start = small(moves), .computer = std::nullopt});
                plain::play(session, services, computer);
            },
            answers);
    }

    std::string review(const Answers& answers) {
        const connect::ReviewedGame game{
            .board = small("3344251"), .names = {"ada", "bo"}, .own_sides = {connect::Side::x}};
        return say([&](const plain::Services& services) { review_game(game, services, computer); },
                   answers);
    }

    std::string analyse(const connect::Analysis& analysis, const Answers& answers) {
        return say(
            [&](const plain::Services& services) { plain::analyse(analysis, services, computer); },
            answers);
    }

    std::string puzzles(const Answers& answers) {
        return say(
            [&](const plain::Services& services) {
                solve_puzzles(services, computer, Day{20'000});
            },
            answers);
    }

    MemoryArchive saved;
    connect::Computer computer{asset("connect/book.bin")};
    int solver_uses = 1000;
};

TEST_F(TutorInLines, UndoInARatedGameIsALossAndOnlyAPersonIsAsked) {
    const auto play_rated = [&](const Answers& answers, bool piped) {
        const auto dialogue = [&](plain::Console& console) {
            SeedSequence seeds(Seed{1});
            const plain::Services services{{saved, saved, seeds}, console};
            auto session = services.begin<connect::Game>({});
            plain::play(session, services, computer);
        };
        return talk(dialogue, answers, {.end_prompt_lines = piped}).text;
    };
    const auto losses = [&] {
        return connect::LadderStanding::current(saved, saved)
            .against(connect::Level::casual)
            .rated.losses;
    };
    EXPECT_THAT(play_rated({"d", "undo", "n"}, false), HasSubstr("The game is still rated."));
    EXPECT_EQ(losses(), 0);
    EXPECT_THAT(play_rated({"d", "undo", "y", "d", "undo", "resign"}, false),
                HasSubstr("Player X wins!"));
    EXPECT_EQ(losses(), 1);
    EXPECT_THAT(play_rated({"d", "undo"}, true), HasSubstr("That counts as a loss. Rating "));
    EXPECT_EQ(losses(), 2);
    play_rated({"d", "Resign"}, true);
    EXPECT_EQ(losses(), 3);
}

TEST_F(TutorInLines, AClockRunsAfterTheFirstMoveAndALateAnswerLoses) {
    Session<connect::Game> session({.computer = std::nullopt, .clock_seconds = 30}, Seed{1});
    std::chrono::steady_clock::time_point time;
    const auto dialogue = [&](plain::Console& console) {
        plain::play(console, session, computer, {.now = [&] { return time; }});
    };
    const auto think = [&] { time += std::chrono::seconds(20); };
    EXPECT_THAT(
        talk(dialogue, {"a", "b", "a", "b"}, {.before_asking = think}).text,
        testing::AllOf(HasSubstr("Player X has 10 seconds left."), HasSubstr("Player O wins!")));
    EXPECT_EQ(session.game().ended_by(), connect::Move::Kind::time_out);
    EXPECT_EQ(session.game().board().move_count(), 3);
}

TEST_F(TutorInLines, AReviewNamesLessonsByTitleAndKeepsTheAccuracyOnce) {
    EXPECT_THAT(review({}), HasSubstr("Lesson: Double threats."));
    review({});
    EXPECT_EQ(connect::accuracy_history(saved).size(), 1U);
}

TEST_F(TutorInLines, HintsGiveValuesAndReasonsAndMarkTheGame) {
    EXPECT_THAT(play("3344", {"hint z"}), HasSubstr("\"z\" is not a column."));
    EXPECT_TRUE(saved.games.back().record.moves.empty());
    const std::string text = play("3344", {"HINT", "hint a", "b", "e", "a"});
    EXPECT_THAT(text, HasSubstr("HINT\nO can win in 2.\nA "));
    EXPECT_THAT(
        text,
        HasSubstr(
            "If you play B: This wins in 2. After b1, O has two threats at once, on a1 and e1"));
    EXPECT_THAT(text, HasSubstr("If you play A: This misses a double threat."));
    EXPECT_THAT(text,
                testing::EndsWith("The winning line is a1, b1, c1 and d1.\nPlayer O wins!\n"));
    EXPECT_THAT(saved.games.back().record.moves, testing::ElementsAre("hint", "B", "E", "A"));
}

TEST_F(TutorInLines, NothingUsesTheSolverWhileItIsRefused) {
    solver_uses = 0;
    const std::string lesson =
        say([&](const plain::Services& services) { take_lessons(services, computer); }, {"1"});
    for (const std::string& text : {play("3344", {"hint"}), review({}),
                                    analyse(connect::Analysis(small("3344")), {}), lesson}) {
        EXPECT_THAT(text, HasSubstr("Not during a match."));
        EXPECT_THAT(text, Not(testing::ContainsRegex("win in|Accuracy|Your move")));
    }
    EXPECT_TRUE(saved.games.back().record.moves.empty());
    solver_uses = 1;
    EXPECT_THAT(analyse(connect::Analysis(small("3344")), {"a", "b"}),
                testing::EndsWith("Analysis? a\nNot during a match.\n"));
}

TEST_F(TutorInLines, AReviewLeadsToALesson) {
    const std::string text =
        review({"9", "lesson", "a", "b", "skip", "skip", "next", "lesson", ""});
    EXPECT_THAT(text, HasSubstr("Accuracy: ada (O) 75%, bo (X) 66%.\nThe turning point is move 4, "
                                "when bo (X) played d2."));
    EXPECT_THAT(text, HasSubstr("The moves go from 1 to 7."));
    EXPECT_THAT(text, HasSubstr("Double threats, 1 of 3."));
    EXPECT_THAT(text, HasSubstr("Not that one. This misses a double threat."));
    EXPECT_THAT(text, HasSubstr("Right! That makes two threats at once"));
    EXPECT_THAT(text, HasSubstr("Move 5: ada (O) played b1, a best move."));
    EXPECT_THAT(text, HasSubstr("Move 5 has no fault"));
}

TEST_F(TutorInLines, AReviewedMistakeComesBackAsAPuzzle) {
    review({"done"});
    const std::string text = puzzles({"mistakes", "hint", "b", "mistakes", "b", "mistakes"});
    EXPECT_THAT(text, HasSubstr("Your mistakes: 1 waiting"));
    EXPECT_THAT(text, HasSubstr("you played D here"));
    EXPECT_THAT(text, HasSubstr("Hint: play B."));
    EXPECT_THAT(text, HasSubstr("b\nRight! This wins in 9."));
    EXPECT_THAT(text, HasSubstr("mistakes\nNone is waiting."));
}

TEST_F(TutorInLines, TheAnalysisBoardBranchesAndIsKept) {
    const std::string text =
        analyse(connect::Analysis(small("3344")),
                {"back", "b", "game", "3344", "open 9", "variation", "copy", "done"});
    EXPECT_THAT(text, HasSubstr("Move 4 of 4. O to move. O can win in 2."));
    EXPECT_THAT(text, HasSubstr("Variation 1, move 4 of 4."));
    EXPECT_THAT(text, HasSubstr("type open and its moves"));
    EXPECT_THAT(text, HasSubstr("copy\n3342\n"));
    EXPECT_EQ(connect::Analysis::recall(saved).board(), small("3342"));
}

TEST_F(TutorInLines, TheAnalysisBoardPlaysOnAgainstTheComputer) {
    EXPECT_THAT(
        analyse(connect::Analysis(small("33")), {"open 1. c c 2. d d", "play", "perfect", "b"}),
        HasSubstr("Player O played B, 1 high."));
    EXPECT_EQ(saved.games.back().record.options.at("moves"), "3344");
    EXPECT_EQ(saved.games.back().record.options.at("vs"), "perfect");
}

TEST_F(TutorInLines, APuzzleIsPlayedToItsEnd) {
    const connect::Puzzle puzzle = connect::parse_puzzles(asset("connect/puzzles.txt"))->front();
    const connect::Column defence =
        answer_puzzle_move(puzzle.board, puzzle.solution, 2, computer, {}).value().defence.value();
    connect::Board board = puzzle.board;
    ASSERT_TRUE(board.drop(puzzle.solution) && board.drop(defence));
    const std::string first{puzzle.solution.letter()};
    const std::string last{computer.oracle().best_move(board, {}).value().letter()};
    const std::string text =
        puzzles({"number", "0", "1", first, last, "number", "1", first == "A" ? "G" : "A", "skip"});
    EXPECT_THAT(text, HasSubstr("\"0\" is not a puzzle."));
    EXPECT_THAT(text,
                HasSubstr("Now win in 1.\nYour move? " + last + "\nSolved!\n\nPuzzles: 1 of "));
    EXPECT_THAT(text, HasSubstr("Not that one. Column "));
}

TEST_F(TutorInLines, ARushEndsWithItsTimeOrItsMisses) {
    connect::PuzzleTrainer trainer(*connect::parse_puzzles(asset("connect/puzzles.txt")), saved,
                                   Day{20'000});
    int seconds = 0;
    const auto rush = [&](int pace, const Answers& answers) {
        return say(
            [&](const plain::Services& services) {
                play_rush(services.console, trainer, Seed{1}, [&] { return seconds += pace; });
            },
            answers);
    };
    EXPECT_THAT(rush(0, {"hint", "skip", "skip", "skip"}),
                testing::AllOf(HasSubstr("no hints"), HasSubstr("missed 2 of 3"),
                               HasSubstr("You solved 0.")));
    EXPECT_THAT(rush(100, {"skip"}), HasSubstr("80 seconds left.\nYour move? skip\nTime is up."));
}

}  // namespace
}  // namespace arcade::test
