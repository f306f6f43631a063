#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/connect/study/accuracy_history.hpp"
#include "tests/support/rated_matches.hpp"
#include "tests/ui/lines/dialogues.hpp"
#include "ui/connect/lines/dialogues.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class TutorInLines : public testing::Test {
protected:
    static connect::Board small(std::string_view moves) {
        return *connect::parse_position(moves, {4, 4, 5});
    }

    std::string say(const std::function<void(const connect::LineServices&)>& dialogue,
                    const Answers& answers, lines::ConsoleOptions options = {}) {
        const auto with_services = [&](lines::Console& console) {
            SeedSequence seeds(Seed{1});
            const lines::Services lent{
                {.archive = saved, .preferences = saved, .seeds = seeds}, console, false, [this] {
                    return time;
                }};
            dialogue({lent, {lent, computer, &matches}});
        };
        options.pictures = false;
        return talk(with_services, answers, std::move(options)).text;
    }

    std::string run(const connect::Destination& activity, const Answers& answers,
                    lines::ConsoleOptions options = {}) {
        return say(std::bind_front(connect::run_dialogue, activity), answers, std::move(options));
    }

    std::string play(std::string_view moves, const Answers& answers) {
        return run(connect::NewGame{{.start = small(moves), .computer = std::nullopt}}, answers);
    }

    std::string review(const Answers& answers) {
        return run(
            connect::ReviewedGame{
                .board = small("3344251"), .names = {"ada", "bo"}, .own_sides = {connect::Side::x}},
            answers);
    }

    std::string puzzles(const Answers& answers) { return say(connect::choose_puzzles, answers); }

    MemoryArchive saved;
    connect::Computer computer{asset("connect/book.bin")};
    GivenMatches matches;
    control::Millis time = 0;
};

TEST_F(TutorInLines, UndoInARatedGameIsALossAndOnlyAPersonIsAsked) {
    const auto play_rated = [&](const Answers& answers, bool piped) {
        return run(connect::NewGame{}, answers, {.end_prompt_lines = piped});
    };
    const auto losses = [&] {
        return connect::LadderProgress::current(saved, saved)
            .against(connect::Level::casual)
            .rated.losses;
    };
    const std::string declined_first =
        play_rated({"d", "undo", "n", "undo", "y", "d", "undo", "resign", "y"}, false);
    EXPECT_THAT(declined_first, HasSubstr("unrated. Undo? (y/n) n\nPlayer O Move? "));
    EXPECT_THAT(declined_first, HasSubstr("Player X wins!"));
    EXPECT_EQ(losses(), 1);
    EXPECT_THAT(play_rated({"d", "undo"}, true), HasSubstr("That counts as a loss. Rating "));
    EXPECT_EQ(losses(), 2);
    play_rated({"d", "Resign"}, true);
    EXPECT_EQ(losses(), 3);
    EXPECT_THAT(play_rated({"d", "resign", "n"}, false),
                HasSubstr("Biscuit wins the game. It counts as a rated loss. Resign? (y/n) "));
    EXPECT_EQ(losses(), 3);
}

TEST_F(TutorInLines, AReplyThatWasNotKeptIsTriedAgainOnlyIfThePlayerSaysSo) {
    const auto mend_at_the_third_question = [&, asked = 0]() mutable {
        if (++asked == 3) {
            saved.games.back().refusal.reset();
        }
    };
    const auto dialogue = [&](const connect::LineServices& services) {
        auto session = services.begin<connect::Game>({.computer_side = connect::Side::o});
        saved.games.back().refusal = Error{"The disk is full."};
        run_dialogue(game_dialogue(std::move(session), services), services);
    };
    EXPECT_THAT(say(dialogue, {"y", "y", "y"}, {.before_asking = mend_at_the_third_question}),
                HasSubstr("The disk is full.\nTry again? (y/n) y\n\nPlayer O played "));
    EXPECT_EQ(saved.games.back().record.moves.size(), 1U);
}

TEST_F(TutorInLines, CommandsListsTheWordsOfEachPrompt) {
    EXPECT_THAT(play("", {"commands"}), HasSubstr("\nrestart: begin the game again.\n"));
    EXPECT_THAT(review({"commands"}), HasSubstr("\nretry: "));
    EXPECT_THAT(puzzles({"number", "1", "commands"}), HasSubstr("\nskip: leave this one.\n"));
}

TEST_F(TutorInLines, ASwapSaysWhichSideThePlayerNowHas) {
    EXPECT_THAT(run(connect::NewGame{{.swap_rule = true}}, {"d", "undo"}),
                testing::AllOf(HasSubstr("is now the opener.\nYou are now Player X.\n"),
                               HasSubstr("The swap is taken back.\nYou are now Player O.\n")));
}

TEST_F(TutorInLines, TwoPeopleFromTheMenuAreOfferedARematchAndToldThatTheyChangeSides) {
    const auto dialogue = [](connect::LineServices services) {
        services.from_menu = true;
        connect::run_dialogue(connect::NewGame{{.computer = std::nullopt}}, services);
    };
    const Answers answers{"a", "b", "a", "b", "a", "b", "a", ""};
    EXPECT_THAT(say(dialogue, answers, {.end_prompt_lines = false}),
                testing::ContainsRegex(
                    "whoever was Player X is now Player O, and opens.*Player O 0, Player X 1"));
    EXPECT_THAT(say(dialogue, answers, {.end_prompt_lines = true}), Not(HasSubstr("What next?")));
}

TEST_F(TutorInLines, AfterAWinEnterClimbsTheLadderExceptInAScript) {
    Answers moves;
    const auto play_pip = [&](bool piped) {
        const auto dialogue = [](connect::LineServices services) {
            services.asks_what_next = true;
            connect::run_dialogue(connect::NewGame{{.computer = connect::Level::beginner}},
                                  services);
        };
        saved = {};
        return say(dialogue, moves, {.end_prompt_lines = piped});
    };
    // The seed repeats Pip's replies, so each game is the last one with a move more.
    for (connect::Board board; !board.over();) {
        moves.emplace_back(1, computer.choose(board, connect::Level::perfect, {})->column.letter());
        play_pip(false);
        board = replay<connect::Game>(saved.games.back().record)->board();
    }
    EXPECT_THAT(play_pip(false), HasSubstr("Play Echo the parrot (default)"));
    EXPECT_THAT(play_pip(true), HasSubstr("Rematch (default)"));
}

TEST_F(TutorInLines, TheComputerSwapsAndLetsThePlayerSwap) {
    const std::string taken =
        run(connect::NewGame{{.swap_rule = true}}, {"d", "swap", "undo", "a", "resign", "y"});
    EXPECT_THAT(taken, HasSubstr("This game is casual, because it has the swap rule."));
    EXPECT_THAT(taken, HasSubstr("Biscuit takes over the first disc, and is now the opener."));
    EXPECT_THAT(taken, HasSubstr("Only the second player can swap"));
    EXPECT_THAT(taken, HasSubstr("Player X wins!"));
    EXPECT_THAT(run(connect::NewGame{{.computer_side = connect::Side::o, .swap_rule = true}},
                    {"swap", "resign", "y"}),
                testing::AllOf(HasSubstr("You take over the first disc"),
                               HasSubstr("Player X played"), HasSubstr("Player X wins!")));
}

TEST_F(TutorInLines, AHintOnALargeBoardGivesEstimatesAndSaysSo) {
    EXPECT_THAT(run(connect::NewGame{{.start = connect::Board({4, 8, 8})}}, {"hint"}),
                testing::ContainsRegex("chance is ~[0-9]+%, by estimate.\nA: ~[0-9]+%; B.*\n"
                                       "~ marks an estimated chance of winning."));
}

TEST_F(TutorInLines, AClockRunsAfterTheFirstMoveAndALateAnswerLoses) {
    EXPECT_THAT(
        run(connect::NewGame{{.computer = std::nullopt, .clock_seconds = 30}}, {"a", "b", "a", "b"},
            {.before_asking = [&] { time += 20'000; }}),
        testing::AllOf(HasSubstr("Player X has 10 seconds left."), HasSubstr("Player O wins!")));
    const connect::Game game = *replay<connect::Game>(saved.games.back().record);
    EXPECT_EQ(game.ended_by(), connect::Move::Kind::time_out);
    EXPECT_EQ(game.board().move_count(), 3);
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
    EXPECT_THAT(text, HasSubstr("HINT\nO can win in 2.\nA: "));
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
    matches.begin_on_clock();
    for (const std::string& text :
         {play("3344", {"hint"}), review({}), puzzles({"1"}),
          run(connect::Analysis(small("3344")), {}), say(connect::today_dialogue, {}),
          run(connect::OpeningLine{}, {})}) {
        EXPECT_THAT(text, HasSubstr("The solver and the"));
        EXPECT_THAT(text, Not(testing::ContainsRegex("win in|Accuracy|Your move")));
    }
    EXPECT_TRUE(saved.games.back().record.moves.empty());
    matches.all.clear();
    const auto begin_match = [this] { matches.begin_on_clock(); };
    EXPECT_THAT(run(connect::Analysis(small("3344")), {"a", "b"}, {.before_asking = begin_match}),
                testing::EndsWith("Analysis? a\nThe solver and the computer are closed during your "
                                  "rated match with bo.\n"));
}

TEST_F(TutorInLines, AReviewSaysWhereToBeginAndPlaysOutAReason) {
    const std::string text = review({"3", "why"});
    EXPECT_THAT(text, HasSubstr("There is most to learn from move 4."));
    EXPECT_THAT(text, testing::ContainsRegex("why\nFrom before move 3: D B C B D D.\n.*"
                                             "Column D, from the bottom: O, O, X.*threat on e4"));
}

TEST_F(TutorInLines, AReviewGivesYouACapitalOnlyAtTheStart) {
    const std::string text =
        run(connect::ReviewedGame{.board = small("3344251"), .names = {"ada", "You"}}, {""});
    EXPECT_THAT(text, HasSubstr("Move 4: You (X) played d2"));
    EXPECT_THAT(text, HasSubstr("you (X) 0%.\nThe turning point is move 4, when you (X) played"));
}

TEST_F(TutorInLines, AReviewLeadsToALesson) {
    const std::string text =
        review({"9", "lesson", "a", "b", "skip", "skip", "next", "lesson", ""});
    EXPECT_THAT(text, HasSubstr("Accuracy: ada (O) 48%, bo (X) 0%.\nThe turning point is move 4, "
                                "when bo (X) played d2."));
    EXPECT_THAT(text, HasSubstr("The moves go from 1 to 7."));
    EXPECT_THAT(text, HasSubstr("Double threats, 1 of 3."));
    EXPECT_THAT(text, HasSubstr("Not that one. This misses a double threat."));
    EXPECT_THAT(text, HasSubstr("Right! That makes two threats at once"));
    EXPECT_THAT(text, HasSubstr("Move 5: ada (O) played b1, a best move."));
    EXPECT_THAT(text, HasSubstr("Move 5 has no fault"));
}

TEST_F(TutorInLines, ASkippedExerciseGivesItsAnswerAndGoesToPractice) {
    const std::string text = say(connect::today_dialogue, {"skip", "c", "e", "b"});
    EXPECT_THAT(text, HasSubstr("skip\nSkipped. The move to find was in column C.\n"));
    EXPECT_THAT(text, HasSubstr("What you missed or skipped will come back in your practice."));
    EXPECT_THAT(puzzles({"mistakes"}), HasSubstr("Practice, 1 of 1."));
}

TEST_F(TutorInLines, AReviewedMistakeComesBackAsAPuzzle) {
    review({"done"});
    const std::string text = puzzles({"mistakes", "hint", "b", "d", "mistakes"});
    EXPECT_THAT(text, HasSubstr("Practice, again, 1 of 1."));
    EXPECT_THAT(text, HasSubstr("You went wrong here in a game."));
    EXPECT_THAT(text, HasSubstr("Hint: play B."));
    EXPECT_THAT(text, HasSubstr("b\nRight! This wins in 9."));
    EXPECT_THAT(text, HasSubstr("mistakes\nNothing is due."));
}

TEST_F(TutorInLines, TodayBeginsAtOnceAndEnterGoesOn) {
    const std::string text =
        say(connect::today_dialogue, {"c", "c", "e", "", "skip", "skip", "skip", "b"});
    EXPECT_THAT(text, testing::StartsWith("\nWinning moves, 1 of 3."));
    EXPECT_THAT(text, HasSubstr("Today: 1 of 5"));
    EXPECT_THAT(text, HasSubstr("Winning moves (done)."));
    EXPECT_THAT(text, HasSubstr("Blocking, 1 of 3."));
}

TEST_F(TutorInLines, BeatingZeroIsToldAtOnce) {
    const auto finish = [&](const connect::LineServices& services) {
        auto session = services.begin<connect::Game>({.computer = connect::Level::perfect});
        for (const char column : std::string_view("DGDGDG")) {
            ASSERT_TRUE(session.play(connect::Move::drop({column - 'A'})));
        }
        run_dialogue(game_dialogue(std::move(session), services), services);
    };
    EXPECT_THAT(say(finish, {"d"}), HasSubstr("*** YOU BEAT ZERO! ***\nZero never errs"));
}

TEST_F(TutorInLines, TheRouteTakesAnyStageByItsOpponent) {
    const std::string text = say(connect::route_dialogue, {"zero", "play", "d"});
    EXPECT_THAT(text, HasSubstr("Win and block, with Pip the chick, rated 824: you are here"));
    EXPECT_EQ(saved.games.at(0).record.options.at("vs"), "perfect");
}

TEST_F(TutorInLines, AnOpeningMoveIsShownWithItsReasonAndAWrongOneIsCorrected) {
    const std::string text = run(connect::OpeningLine{}, {"d", "a", "d"});
    EXPECT_THAT(text, HasSubstr("Opening moves: ready for 0% of games. You are O."));
    EXPECT_THAT(text, HasSubstr("New: play D. This wins in 21."));
    EXPECT_THAT(text, HasSubstr("X plays d2."));
    EXPECT_THAT(text, HasSubstr("a\nNot that one: play D. This wins in 20."));
}

TEST_F(TutorInLines, AReviewSaysWhereThePlayerLeftTheRepertoireAndTeachesThatLine) {
    const connect::ReviewedGame game{.board = *connect::parse_position("4414", {}),
                                     .own_sides = {connect::Side::o}};
    EXPECT_THAT(run(game, {}), Not(HasSubstr("repertoire"))) << "It has not been begun.";
    run(connect::OpeningLine{}, {"d"});
    const std::string text = run(game, {"opening"});
    EXPECT_THAT(text, HasSubstr("O left the repertoire on move 3, where the line goes on in D."));
    EXPECT_THAT(text, HasSubstr("The moves so far: D D."));
}

TEST_F(TutorInLines, TheAnalysisBoardBranchesAndIsKept) {
    const std::string text =
        run(connect::Analysis(small("3344")),
            {"back", "b", "game", "3344", "open 9", "variation", "copy", "done"});
    EXPECT_THAT(text, HasSubstr("Move 4 of 4. O to move. O can win in 2."));
    EXPECT_THAT(text, HasSubstr("Variation 1, move 4 of 4."));
    EXPECT_THAT(text, HasSubstr("type open and its moves"));
    EXPECT_THAT(text, HasSubstr("copy\n3342\n"));
    EXPECT_EQ(connect::Analysis::recall(saved).board(), small("3342"));
}

TEST_F(TutorInLines, TheAnalysisBoardPlaysOnAgainstTheComputer) {
    EXPECT_THAT(run(connect::Analysis(small("33")), {"open 1. c c 2. d d", "play", "perfect", "b"}),
                HasSubstr("Player O played b1."));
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
    EXPECT_THAT(text, HasSubstr("\"0\" will not do."));
    EXPECT_THAT(text, HasSubstr("Now win in 1.\nYour move? " + last + "\nSolved!\n"));
    EXPECT_THAT(text, HasSubstr("Not that one. Column "));
}

TEST_F(TutorInLines, APuzzleAnnouncesItsTrophyAndItsRating) {
    const std::vector<connect::Puzzle> all = *connect::parse_puzzles(asset("connect/puzzles.txt"));
    const auto defence = std::ranges::find(all, connect::PuzzleGoal::hold, &connect::Puzzle::goal);
    EXPECT_THAT(
        puzzles(
            {"number", std::to_string(defence - all.begin() + 1), {defence->solution.letter()}}),
        testing::ContainsRegex("Solved!\nDefence, rated [0-9]+.\nTrophy: Safe hands.\n"
                               "Puzzle rating about [0-9]+\n"));
    EXPECT_THAT(puzzles({"number", "1", "hint"}),
                testing::ContainsRegex("Puzzle rating about [0-9]+\n"));
}

TEST_F(TutorInLines, ARushEndsWithItsTimeOrItsMisses) {
    const auto rush = [&](int seconds, const Answers& answers) {
        return say(connect::choose_puzzles, answers,
                   {.before_asking = [&] { time += seconds * 1000; }});
    };
    EXPECT_THAT(rush(0, {"rush", "hint", "skip", "skip", "skip"}),
                testing::AllOf(HasSubstr("no hints"), HasSubstr("missed 2 of 3"),
                               HasSubstr("You solved 0.")));
    EXPECT_THAT(rush(100, {"rush", "skip", "skip"}),
                HasSubstr("80 seconds left.\nYour move? skip\nTime is up."));
}

}  // namespace
}  // namespace arcade::test
