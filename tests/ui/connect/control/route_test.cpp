#include <set>

#include "engine/connect/mirror.hpp"
#include "engine/connect/notation.hpp"
#include "tests/ui/connect/control/route_fixture.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/game.hpp"
#include "ui/connect/control/opening.hpp"
#include "ui/connect/control/review.hpp"

namespace arcade::connect {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class OnTheRoute : public testing::Test, protected StudentsArcade {
protected:
    /// Answers the first `right` of them, and takes a hint for the rest. Returns what was asked.
    std::vector<Board> work_through(const Exercises& set, int right = 1000) {
        std::vector<Board> asked;
        for (std::optional<Destination> next = set; next;) {
            ExerciseController task(std::get<Exercises>(*next), services());
            asked.push_back(task.board());
            if (right-- <= 0) {
                type_word(task, "hint");
            }
            EXPECT_TRUE(task.drop(task.exercise().answers.front()));
            next = press_enter(task);
        }
        return asked;
    }

    std::vector<Board> practise(int right = 1000) {
        const Result<Exercises> due = due_exercises(services());
        return due ? work_through(*due, right) : std::vector<Board>{};
    }

    void review(std::string_view moves, Side own, Shape shape = {}) {
        ReviewController review({.board = *parse_position(moves, shape), .own_sides = {own}},
                                services());
        await_player(review);
    }

    /// Plays one line as the repertoire has it, and returns its board.
    Board play_line(OpeningLine& line) {
        OpeningController task(line, services());
        for (await_player(task); task.players_turn() && !task.has_ended(); await_player(task)) {
            const Repertoire& repertoire = study_material().repertoire_of(line.side);
            EXPECT_TRUE(
                task.drop(column_of(repertoire.move_in(StandardPosition::of(task.board()))->move)));
        }
        type_word(task, "next");
        line = std::get<OpeningLine>(task.take_navigation().destination.value());
        return task.board();
    }

    std::vector<std::string> today() {
        const RouteController page(services());
        std::vector<std::string> labels;
        for (const RouteController::Item& item : page.sections().front().items) {
            labels.push_back(item.text.label + (item.done ? " done" : ""));
        }
        return labels;
    }

    static const Lesson& lesson(std::string_view id) {
        return lesson_with(study_material().lessons, id);
    }
};

TEST_F(OnTheRoute, EveryLessonIsOnOneStageAndEveryStageHasEnoughPuzzles) {
    std::multiset<std::string> ids;
    for (const RouteStage& stage : route_stages) {
        for (const std::string_view id : stage.lessons) {
            ids.emplace(id);
        }
        EXPECT_GE(std::ranges::count(study_material().puzzles, stage.theme, &Puzzle::theme),
                  stage.puzzles);
        EXPECT_EQ(&stage_of(stage.rung), &stage);
    }
    std::set<std::string> keys;
    for (const Lesson& each : study_material().lessons) {
        EXPECT_EQ(ids.count(each.id), 1U) << each.id;
        for (const Exercise& exercise : each.exercises) {
            EXPECT_TRUE(keys.insert(exercise.key).second) << exercise.key;
        }
    }
}

TEST_F(OnTheRoute, AMistakeSolvedOnceComesBackAfterGrowingGapsAndSometimesMirrored) {
    const Shape small{4, 4, 5};
    review("3344251", Side::x, small);
    const Board position = *parse_position("334", small);
    std::vector<std::pair<int, Board>> asked;
    for (day = 0; day < 200; ++day) {
        for (const Board& board : practise()) {
            asked.emplace_back(day, board);
        }
        if (day == 5) {
            review("3344251", Side::x, small);
        }
    }
    using testing::Pair;
    const Board image = mirrored(position);
    EXPECT_THAT(asked, ElementsAre(Pair(0, position), Pair(1, image), Pair(4, position),
                                   Pair(12, image), Pair(33, position), Pair(93, image)));
}

TEST_F(OnTheRoute, AReviewKeepsTheMistakesThatThePlayerCanLearnFrom) {
    const auto kept = [this] {
        review("4644466641333332212121", Side::o);
        std::vector<int> moves;
        for (const Board& board : practise()) {
            moves.push_back(board.move_count() + 1);
        }
        return moves;
    };
    EXPECT_THAT(kept(), ElementsAre(21)) << "The missed block that ends the game";
    place_player(saved, Level::perfect);
    EXPECT_THAT(kept(), ElementsAre(19)) << "An odd threat, and never the deep move 3";
}

TEST_F(OnTheRoute, OnlyThePlayersOwnMovesAreKept) {
    ReviewController watched({.board = *parse_position("3344251", {4, 4, 5})}, services());
    await_player(watched);
    EXPECT_THAT(practise(), IsEmpty());
}

TEST_F(OnTheRoute, ALessonAnsweredByHintsIsNotDoneUntilItsPositionsAreFoundUnaided) {
    work_through(lesson_exercises(lesson("winning")), 0);
    EXPECT_FALSE(practice_of(services()).is_done(lesson("winning")));
    // Each is asked once more at the end, the other way round.
    const std::vector<Board> hinted = practise(0);
    ASSERT_EQ(hinted.size(), 6U);
    EXPECT_EQ(hinted[3], mirrored(hinted[0]));
    EXPECT_FALSE(practice_of(services()).is_done(lesson("winning")));
    EXPECT_EQ(practise().size(), 3U);
    EXPECT_TRUE(practice_of(services()).is_done(lesson("winning")));
}

TEST_F(OnTheRoute, WhatRelease2KeptIsKeptAndWhatItLeftUnsolvedIsQueued) {
    const std::vector<Puzzle>& puzzles = study_material().puzzles;
    saved.remember("connect4.lessons", {{"winning", "done"}});
    saved.remember("connect4-puzzles", {{format_position(puzzles[0].board), "solved"},
                                        {format_position(puzzles[1].board), "helped"}});
    saved.remember("connect4.mistakes", {{"next", "3"},
                                         {"0", "4/6/7/47 A D win solved"},
                                         {"1", "4/6/7/44 A D win"},
                                         {"2", "damaged in a way"}});
    EXPECT_THAT(practise(),
                testing::UnorderedElementsAre(puzzles[1].board, *parse_position("44", {})));
    EXPECT_THAT(practise(), IsEmpty());
    EXPECT_TRUE(practice_of(services()).is_done(lesson("winning")));
    EXPECT_EQ(count_solved_puzzles(saved), 2);
}

TEST_F(OnTheRoute, ADayHasItsStepsAndKeepsThemUntilTheNext) {
    EXPECT_THAT(today(), ElementsAre("Winning moves", "Blocking", "Puzzles: winning move",
                                     "Play Pip", "Review the game", "Find your level"));
    work_through(lesson_exercises(lesson("winning")), 2);
    EXPECT_THAT(today(), testing::Contains("Winning moves done"));
    EXPECT_EQ(todays_note(saved, services().today()), "your next step");
    ++day;
    EXPECT_EQ(todays_note(saved, services().today()), "practice is due");
    EXPECT_TRUE(today_is_waiting(saved, saved, services().today()));
    EXPECT_THAT(today(), ElementsAre("Practice", "Blocking", "Puzzles: winning move", "Play Pip",
                                     "Review the game", "Find your level"));
}

TEST_F(OnTheRoute, ADamagedPlanIsMadeAgain) {
    const std::vector<std::string> steps = today();
    for (const char* const plan : {"1 2 1", "1 0", "9 0 0", "1 10 0", "x", "2 0 -1"}) {
        saved.remember("connect4.route", {{"plan", plan}});
        EXPECT_EQ(today(), steps) << plan;
    }
}

TEST_F(OnTheRoute, AStrongPlayerIsPlacedAndSkipsAhead) {
    EXPECT_THAT(today(), testing::Contains("Play Pip"));
    const auto place = [this](int right) {
        const std::size_t asked =
            work_through({placement_test(study_material(), saved, Seed{2})}, right).size();
        return std::pair(asked, rung_of(route_of(services()).stage()));
    };
    EXPECT_EQ(place(0), std::pair(1UL, 1));
    EXPECT_EQ(place(2), std::pair(3UL, 5));
    EXPECT_THAT(today(), testing::IsSupersetOf({"Keeping your threats", "Play Biscuit"}));
    EXPECT_EQ(place(5), std::pair(5UL, 9));
    EXPECT_THAT(today(), testing::IsSupersetOf({"The opener follows up", "Play Cog"}));
    EXPECT_THAT(practise(), IsEmpty());
}

TEST_F(OnTheRoute, ANewLineIsPlayedAgainFromMemoryAndOnlyThenCounts) {
    OpeningLine line;
    const Board first = play_line(line);
    EXPECT_EQ(route_of(services()).openings().learnt(), 0);
    ASSERT_TRUE(line.again);
    EXPECT_EQ(play_line(line).after(first.move_count() - 1), first.after(first.move_count() - 1));
    const Route route = route_of(services());
    EXPECT_EQ(route.openings().learnt(), route.openings().met());
    EXPECT_GT(route.openings().ready(), 0);
    EXPECT_FALSE(line.again);
    EXPECT_NE(play_line(line), first);
}

TEST_F(OnTheRoute, TheSparringPartnerTriesEveryDefence) {
    std::set<Cells> replies;
    std::set<Cells> lines;
    for (OpeningLine line{.sparring = true}; lines.size() < 20;) {
        const bool is_new = !line.again;
        const Board board = play_line(line);
        replies.insert(StandardPosition::of(board.after(2)).key());
        ASSERT_EQ(
            lines.insert(StandardPosition::of(board.after(board.move_count() - 1)).key()).second,
            is_new);
    }
    EXPECT_EQ(replies.size(), 4U) << "The middle, and three pairs of mirror images";
}

TEST_F(OnTheRoute, TheSecondPlayerLearnsEveryDefence) {
    OpeningLine line{.side = Side::x};
    for (int lines = 0; lines < 80; ++lines) {
        play_line(line);
    }
    const OpeningProgress progress = practice_of(services()).opening_progress(Side::x);
    EXPECT_EQ(progress.learnt(), progress.total());
}

TEST_F(OnTheRoute, TheMoveThatLeftTheRepertoireIsQueuedOnceItsStudyHasBegun) {
    review("4", Side::o);
    review("4244", Side::o);
    EXPECT_EQ(route_of(services()).openings().met(), 0);
    practice_of(services()).schedule().recall(opening_key({}));
    review("4244", Side::o);
    EXPECT_THAT(practise(), testing::Contains(testing::AnyOf(*parse_position("42", {}),
                                                             *parse_position("46", {}))));
}

TEST_F(OnTheRoute, TheTrainerIsHelpInAnOpenRatedGame) {
    Session<Game> game = services().begin_game({.computer = Level::perfect});
    ASSERT_TRUE(game.play(Move::drop({3})) && game.play(Move::drop({3})));
    OpeningController task({}, services());
    await_player(task);
    ASSERT_TRUE(task.drop({3}) && task.advance() && task.advance());
    EXPECT_FALSE(task.shown_column());
    EXPECT_EQ(today().front(), "Play Zero");
    EXPECT_TRUE(task.take_navigation().question);
}

TEST_F(OnTheRoute, TodaysGameLeadsToItsReviewWhichEndsTheDay) {
    RouteController page(services());
    for (const RouteStep& step : page.route().todays_steps()) {
        if (step.kind != RouteStep::Kind::game && step.kind != RouteStep::Kind::review) {
            mark_done(saved, step.kind, services().today());
        }
    }
    page.refresh();
    ASSERT_TRUE(page.take_todays_next());
    const auto game = std::get<NewGame>(page.take_navigation().destination.value());
    GameController play(services().begin_game(game.options), game.start, services());
    for (await_player(play); !play.game().finished(); await_player(play)) {
        ASSERT_TRUE(play.drop(computer.oracle().best_move(play.board(), {}).value()));
    }
    ASSERT_TRUE(play.actions().front()());
    const Navigation next = play.take_navigation();
    EXPECT_TRUE(next.leaves);
    EXPECT_EQ(todays_note(saved, services().today()), "your next step");
    ReviewController review(std::get<ReviewedGame>(next.destination.value()), services());
    await_player(review);
    EXPECT_EQ(todays_note(saved, services().today()), "done");
}

TEST_F(OnTheRoute, ARetryIsFollowedByTheSamePositionAndNotByARatedGame) {
    const Board start = *parse_position("445566", {});
    GameController play(services().begin_game({.start = start, .computer = Level::perfect}), {},
                        services());
    ASSERT_TRUE(play.drop({2}) && play.advance());
    ASSERT_TRUE(play.actions().front()());
    EXPECT_EQ(std::get<NewGame>(play.take_navigation().destination.value()).options.start, start);
}

TEST_F(OnTheRoute, BeatingZeroUnaidedLeadsToTheVictoryPage) {
    GameController play(services().begin_game({.computer = Level::perfect}), {}, services());
    for (await_player(play); !play.game().finished(); await_player(play)) {
        ASSERT_TRUE(play.drop(computer.oracle().best_move(play.board(), {}).value()));
    }
    EXPECT_EQ(play.ending()->headline, "You beat Zero!");
    ASSERT_TRUE(play.actions().front()());
    EXPECT_TRUE(std::holds_alternative<Victory>(play.take_navigation().destination.value()));
    EXPECT_EQ(RouteController(services()).standing(), "Zero is beaten");
    EXPECT_THAT(route_of(services()).victory_sentences(),
                testing::Contains(HasSubstr("1 win in 1 rated game")));
}

}  // namespace
}  // namespace arcade::connect
