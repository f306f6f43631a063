#include <gtest/gtest.h>

#include "tests/ui/connect/screens/tutor_stage.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/puzzle.hpp"

namespace arcade::connect {
namespace {

constexpr Shape five_by_four{4, 4, 5};

void open_analysis(TutorStage& stage, std::string_view moves, Shape shape = five_by_four) {
    stage.show(analysis_screen(Analysis(*parse_position(moves, shape)), stage.connect_services()));
    stage.settle();
}

TEST(AnalysisScreen, ShowsValuesTheBestLineAndTheReason) {
    TutorStage stage({80, 24}, bare_terminal);
    open_analysis(stage, "3344");
    stage.press(Key::left);
    EXPECT_EQ(stage.picture(), R"(
 ANALYSIS                                                           Move 4 of 4

                O                                  O to move. O can win in 2.
      lose     win    lose    lose    lose
      in 8    in 2    in 8    in 8    in 8         BEST LINE
    |       |       |       |       |       |      B A E
    |       |       |       |       |       |
 4  |   .   |   .   |   .   |   .   |   .   |      IF YOU PLAY B win in 2
    |       |       |       |       |       |      This wins in 2. After b1, O
    |       |       |       |       |       |      has two threats at once, on
    |       |       |       |       |       |      a1 and e1, and X can block
 3  |   .   |   .   |   .   |   .   |   .   |      only one.
    |       |       |       |       |       |
    |       |       |       |       |       |
    |       |       | .###. | .###. |       |
 2  |   .   |   .   | # X # | #[X]# |   .   |
    |       |       | '###' | '###' |       |
    |       |       |       |       |       |        MOVES
    |       |       |  .-.  |  .-.  |       |         1.C   2.C   3.D   4.D
 1  |  a1   |  b1   | (>O<) | (>O<) |  e1   |
    |       |       |  '-'  |  '-'  |       |
   -----A-------B-------C-------D-------E-----

 <> aim  Enter drop  Tab threats  ^ back  v next  ? help  Esc menu
)");
}

TEST(AnalysisScreen, BranchesReturnsAndIsKept) {
    TutorStage stage;
    open_analysis(stage, "3344");
    stage.press(Key::up);
    stage.drop('a');
    EXPECT_TRUE(stage.shows("Variation 1, move 4 of 4"));
    stage.press(kit::key('r'));
    EXPECT_TRUE(stage.shows("Move 3 of 4"));
    stage.press(kit::key('v'));
    stage.press(Key::escape);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("HOME"));
    stage.show(analysis_screen(Analysis::recall(stage.archive), stage.connect_services()));
    EXPECT_TRUE(stage.shows("Variation 1, move 4 of 4"));
}

TEST(AnalysisScreen, AsksBeforeClearingMoves) {
    TutorStage stage;
    open_analysis(stage, "3344");
    stage.press(kit::key('n'));
    EXPECT_TRUE(stage.shows("Clear the board?"));
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Move 4 of 4"));
}

TEST(AnalysisScreen, ShowsThreatsOnTheBoard) {
    TutorStage stage;
    open_analysis(stage, "112244");
    EXPECT_FALSE(stage.shows("dead"));
    stage.press(Key::tab);
    EXPECT_TRUE(stage.shows("Threats: Red c1, odd;"));
    const std::string picture = stage.picture();
    EXPECT_NE(picture.find("dead"), picture.rfind("dead"))
        << "Once in words, and once in its cell.";
}

TEST(AnalysisScreen, TakesAPositionPastedOrTypedAndKeepsItsOwnAfterABadOne) {
    TutorStage stage;
    open_analysis(stage, "33");
    stage.paste("1. c c\n2. d d\n3. b e\n4. a\n");
    EXPECT_TRUE(stage.shows("Red wins!"));
    stage.paste("c1 c3");
    EXPECT_TRUE(stage.shows("cannot")) << stage.picture();
    EXPECT_TRUE(stage.shows("Move 7 of 7"));
    stage.type("oq");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("is not a column"));
    stage.press(Key::backspace);
    stage.type("c c d");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Move 3 of 3"));
}

TEST(AnalysisScreen, CopiesThePositionAndShowsAllOfIt) {
    const std::string moves = "4364351345327144733456676556275677111";
    TutorStage stage({40, 16});
    open_analysis(stage, moves, {});
    stage.press(kit::key('u'));
    EXPECT_EQ(stage.stack.take_clipboard(), "https://connect4.gamesolver.org/?pos=" + moves);
    EXPECT_TRUE(stage.shows("https://connect4.gamesolver.org/?pos"));
    EXPECT_FALSE(stage.shows("…")) << stage.picture();
    stage.press(Key::enter);
    stage.press(kit::key('m'));
    EXPECT_EQ(stage.stack.take_clipboard(), moves);
}

TEST(AnalysisScreen, PlaysOnAsTheSideToMove) {
    TutorStage stage;
    open_analysis(stage, "334");
    stage.press(kit::key('p'));
    stage.press(Key::enter);
    EXPECT_EQ(stage.archive.games.at(0).record.options.at("moves"), "334");
    EXPECT_EQ(stage.archive.games.at(0).record.options.at("computer"), "o");
}

TEST(TutorScreens, CloseAsSoonAsTheSolverIsRefused) {
    const Board game = *parse_position("3344", five_by_four);
    TutorStage any;
    for (const Destination& activity :
         std::vector<Destination>{Analysis(game), ReviewedGame{.board = game},
                                  Exercises{{.exercises = {{game, "Win.", {Column{1}}}}}},
                                  ChosenPuzzle{puzzle_trainer(any.connect_services().game)}}) {
        TutorStage stage;
        stage.show(screen_for(activity, stage.connect_services()));
        stage.settle();
        EXPECT_FALSE(stage.shows("HOME"));
        stage.matches.begin_on_clock();
        stage.wait(1);
        EXPECT_TRUE(stage.shows("HOME"));
        EXPECT_TRUE(stage.shows("The solver and the"));
    }
}

TEST(LessonScreens, ExplainAWrongMoveAndAreFinishedWithArrowsAndEnter) {
    TutorStage stage;
    stage.show(today_screen(stage.connect_services()));
    stage.wait(1);
    // Without waiting for the solver, which has no book here.
    const auto press = [&](std::initializer_list<Key> keys) {
        for (const Key pressed : keys) {
            stage.tap(pressed);
            stage.wait(2000);
        }
    };
    press({Key::enter});
    EXPECT_TRUE(stage.shows("Not that one."));
    press({Key::enter, Key::left, Key::enter});
    EXPECT_TRUE(stage.shows("Right!"));
    press({Key::enter, Key::up, Key::enter, Key::enter, Key::right, Key::enter, Key::enter});
    EXPECT_TRUE(stage.shows("What you missed or skipped will come back")) << stage.picture();
    EXPECT_TRUE(stage.shows("▸ Blocking"));
}

TEST(OwnMistakesScreen, SetsWhatAReviewFound) {
    TutorStage stage;
    EXPECT_FALSE(due_exercises(stage.connect_services().game));
    stage.show(
        review_screen({.board = *parse_position("3344251", five_by_four), .own_sides = {Side::x}},
                      stage.connect_services()));
    stage.settle();
    stage.show(
        exercise_screen(*due_exercises(stage.connect_services().game), stage.connect_services()));
    EXPECT_TRUE(stage.shows("You are Yellow."));
    stage.drop('d');
    EXPECT_TRUE(stage.shows("This allows a double"));
    stage.press(Key::enter);
    stage.drop('b');
    EXPECT_TRUE(stage.shows("This wins in 9."));
    EXPECT_TRUE(due_exercises(stage.connect_services().game)) << "It was not the first try.";
}

}  // namespace
}  // namespace arcade::connect
