// A scripted learner does each day's ten minutes, and nothing else.

#include "tests/ui/connect/control/learner.hpp"

#include <fmt/core.h>

#include "tests/ui/connect/control/route_fixture.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/game.hpp"
#include "ui/connect/control/opening.hpp"
#include "ui/connect/control/puzzle.hpp"
#include "ui/connect/control/review.hpp"

namespace arcade::connect {
namespace {

using Next = std::optional<Destination>;

/// Takes the learner through each activity, telling it only what a player would see.
class Student {
public:
    explicit Student(Seed seed) : arcade(seed), learner(derive(seed, 1)) {}

    void spend_a_day() {
        RouteController page(arcade.services());
        for (int steps = 0; page.route().next_today(); ++steps) {
            ASSERT_LT(steps, 12) << "Day " << arcade.day << " does not end.";
            const RouteStep step = *page.route().next_today();
            if (step.kind == RouteStep::Kind::lesson) {
                learner.take_lesson(page.route().lesson_of(step).id);
            }
            ASSERT_TRUE(page.take_todays_next());
            for (Next next = page.take_navigation().destination; next;) {
                next = std::visit([this](const auto& activity) { return this->take(activity); },
                                  *next);
            }
            page.refresh();
        }
        learner.sleep();
        ++arcade.day;
    }

    [[nodiscard]] Route route() { return route_of(arcade.services()); }

    StudentsArcade arcade;
    Learner learner;
    /// The moves that it has made, outside its games.
    int answers = 0;

private:
    Next take(const Exercises& exercises) {
        ExerciseController task(exercises, arcade.services());
        const Board board = task.board();
        learner.begin_game();
        ++answers;
        EXPECT_TRUE(task.drop(learner.choose(board)));
        if (!task.solved()) {
            EXPECT_TRUE(task.go_on());
            type_word(task, "hint");
            EXPECT_TRUE(task.drop(task.hinted_column().value()));
        }
        // Where a line ends, the words that follow the right move name the spare cells.
        const std::string& words = task.exercise().explanation;
        std::optional<Cells> spare;
        if (words.starts_with("The line ends here.")) {
            spare = 0;
            for (const Cell cell : cells_named_in(words, {})) {
                *spare |= StandardPosition::of(task.board()).landing(cell.column);
            }
        }
        // Another exercise on a position of the repertoire may take other moves too.
        if (task.exercise().task.ends_with("repertoire.") || board.move_count() > 6) {
            learner.remember(board, task.board().moves().back(), spare);
        }
        return press_enter(task);
    }

    Next take(const ChosenPuzzle& chosen) {
        PuzzleController task(chosen, arcade.services());
        learner.begin_game();
        while (!task.solved()) {
            if (task.failure()) {
                type_word(task, "hint");
                await_player(task);
            }
            ++answers;
            EXPECT_TRUE(task.drop(task.hinted_column().value_or(learner.choose(task.board()))));
            await_player(task);
        }
        return press_enter(task);
    }

    Next take(const OpeningLine& line) {
        OpeningController task(line, arcade.services());
        learner.begin_game();
        for (await_player(task); task.players_turn(); await_player(task)) {
            const Board board = task.board();
            const bool is_in_line = !task.has_ended();
            const Column column =
                task.shown_column() ? *task.shown_column() : learner.choose(board);
            EXPECT_TRUE(task.drop(column));
            answers += is_in_line ? 1 : 0;
            if (is_in_line && task.board() != board) {
                learner.remember(board, column,
                                 task.plan() ? std::optional(task.plan()->spare()) : std::nullopt);
                learner.begin_game();
                std::ignore = learner.choose(board);
            }
        }
        return press_enter(task);
    }

    Next take(const NewGame& game) {
        GameController play(arcade.services().begin_game(game.options), game.start,
                            arcade.services());
        learner.begin_game();
        for (await_player(play); !play.game().finished(); await_player(play)) {
            EXPECT_TRUE(play.drop(learner.choose(play.board())));
        }
        return std::nullopt;
    }

    Next take(const ReviewedGame& game) {
        ReviewController review(game, arcade.services());
        await_player(review);
        EXPECT_TRUE(review.advance());
        return std::nullopt;
    }

    static Next take(const auto& /*other*/) {
        ADD_FAILURE() << "No day's plan leads there.";
        return std::nullopt;
    }
};

TEST(ScriptedLearner, ClimbsInItsFirstDays) {
    Student student(Seed{1});
    for (int day = 0; day < 4; ++day) {
        ASSERT_NO_FATAL_FAILURE(student.spend_a_day());
    }
    EXPECT_GE(student.route().stage(), Level::crab);
    EXPECT_EQ(student.arcade.saved.games.size(), 4U);
}

class SlowLearner : public testing::TestWithParam<int> {};

TEST_P(SlowLearner, GoesFromTheFirstStageToBeatingZero) {
    Student student(static_cast<Seed>(GetParam()));
    std::string days;
    while (!student.route().ladder().has_beaten(Level::perfect)) {
        ASSERT_LT(student.arcade.day, 365) << days << student.route().openings().text();
        const Level stage = student.route().stage();
        ASSERT_NO_FATAL_FAILURE(student.spend_a_day());
        days += student.route().stage() > stage ? fmt::format("{} ", student.arcade.day) : "";
    }
    const Route route = student.route();
    EXPECT_GT(student.learner.forgotten, 0);
    fmt::print(
        "Rungs beaten on days {}and Zero on day {}, in game {}; {} opening moves met, {}; {} "
        "answers a day; {} forgotten\n",
        days, student.arcade.day, route.ladder().against(Level::perfect).rated.total(),
        route.openings().met(), route.openings().text(), student.answers / student.arcade.day,
        student.learner.forgotten);
}

INSTANTIATE_TEST_SUITE_P(SlowSeeds, SlowLearner, testing::Range(101, 110));

}  // namespace
}  // namespace arcade::connect
