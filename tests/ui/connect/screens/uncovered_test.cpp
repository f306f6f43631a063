#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "engine/connect/study/lesson.hpp"
#include "tests/ui/connect/screens/tutor_stage.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/study.hpp"
#include "ui/connect/screens/board/scene.hpp"

// Nothing that arrives by itself covers the board or its letters.

namespace arcade::connect {
namespace {

constexpr std::array<kit::Size, 10> windows{{{40, 16},
                                             {40, 24},
                                             {45, 18},
                                             {50, 25},
                                             {50, 30},
                                             {60, 16},
                                             {60, 40},
                                             {80, 24},
                                             {120, 40},
                                             {200, 55}}};

constexpr const char* long_chat =
    "bo says: hurry up, the pizza is here and it is getting cold while you think about this one";

/// From column A to column G, and from below the header down to the letters.
kit::Rect board_on(const kit::Canvas& canvas) {
    for (int y = 0; y < canvas.size().height; ++y) {
        for (int x = 0; x < canvas.size().width; ++x) {
            for (int pitch = 1; x + 6 * pitch < canvas.size().width; ++pitch) {
                int letters = 0;
                while (letters < 7 && canvas.at({x + letters * pitch, y}).glyph ==
                                          static_cast<char32_t>(U'A' + letters)) {
                    ++letters;
                }
                if (letters == 7) {
                    return {x, 1, 6 * pitch + 1, y};
                }
            }
        }
    }
    return {};
}

bool are_alike_in(kit::Rect area, const kit::Canvas& first, const kit::Canvas& second) {
    for (int y = area.y; y < area.bottom(); ++y) {
        if (!std::ranges::equal(first.row(y).subspan(area.x, area.width),
                                second.row(y).subspan(area.x, area.width))) {
            return false;
        }
    }
    return true;
}

std::vector<std::function<kit::ScreenPtr(const ScreenServices&)>> screens_with_a_board() {
    const Board late = *parse_position("31734534514355441", {});
    const auto to = [](const Destination& destination) {
        return std::bind_front(screen_for, destination);
    };
    return {
        to(NewGame{{.start = late}}),
        to(NewGame{{.start = late, .computer = std::nullopt, .clock_seconds = 60},
                   {.hints_on = true}}),
        to(lesson_exercises(study_material().lessons.front())),
        to(OpeningLine{}),
        to(ReviewedGame{.board = late}),
        [late](const ScreenServices& services) {
            return analysis_screen(Analysis::of_game(late, 17, services.preferences), services);
        },
        std::bind_front(replay_screen, PastGame{{.board = late}}),
        std::bind_front(best_line_screen, BestLine{.moves = {Column{1}}, .retry = {.start = late}}),
        [](const ScreenServices& services) {
            return puzzle_screen(
                {std::make_shared<PuzzleTrainer>(study_material().puzzles, services.preferences,
                                                 services.today())},
                services);
        }};
}

TEST(Uncovered, ByANoticeOnAnyScreenAtAnySize) {
    for (const auto& open : screens_with_a_board()) {
        TutorStage stage;
        stage.settings.pace = kit::Pace::none;
        stage.show(open(stage.connect_services()));
        for (const kit::Size window : windows) {
            stage.resize(window);
            stage.stack.apply({.ends_notice = true});
            const kit::Canvas before = stage.canvas();
            const kit::Rect board = board_on(before);
            ASSERT_FALSE(board.empty()) << stage.picture();
            stage.stack.apply(kit::Transition::mention(long_chat));
            EXPECT_TRUE(stage.shows("bo says:")) << stage.picture();
            EXPECT_TRUE(are_alike_in(board, before, stage.canvas())) << stage.picture();
        }
    }
}

TEST(Uncovered, ByAChallengeOrAWarning) {
    for (const auto& open : screens_with_a_board()) {
        TutorStage stage({40, 16});
        stage.settings.pace = kit::Pace::none;
        stage.show(open(stage.connect_services()));
        const kit::Canvas before = stage.canvas();
        for (const bool is_warning : {false, true}) {
            stage.stack.post({long_chat, is_warning});
            EXPECT_TRUE(stage.shows("bo says:"));
            EXPECT_TRUE(are_alike_in(board_on(before), before, stage.canvas())) << stage.picture();
        }
    }
}

TEST(Uncovered, ByTheResultOrItsCelebrationWhateverTheNames) {
    const std::array<Options, 3> players{
        {{.computer = Level::beginner},
         {.computer = std::nullopt, .best_of = 3},
         {.computer = std::nullopt,
          .names = {"山田太郎山田太郎山田太郎山田太郎", "🎲🎲🎲🎲🎲🎲🎲🎲 bo"}}}};
    for (const Shape shape : {Shape{}, {4, 8, 9}, {4, 6, 12}}) {
        for (Options options : players) {
            options.start = *parse_position("a b a b a b", shape);
            for (const kit::Size window : windows) {
                TutorStage stage(window);
                stage.show(screen_for(NewGame{options}, stage.connect_services()));
                stage.press(kit::key('a'));
                stage.tap(Key::enter);
                const Board won = *parse_position("a b a b a b a", shape);
                const BoardLayout layout =
                    lay_out({0, 1, window.width, window.height - 2}, shape, least_rows_below).board;
                const kit::Appearance appearance;
                kit::Canvas alone(window, appearance);
                alone.fill(alone.bounds(), "page");
                draw_scene(alone, layout, {won});
                for (int second = 0; second < 3; ++second) {
                    stage.wait(1000);
                    EXPECT_TRUE(are_alike_in(layout.in_play(), alone, stage.canvas()))
                        << stage.picture();
                    EXPECT_TRUE(stage.shows(" win") && stage.shows("Review")) << stage.picture();
                }
            }
        }
    }
}

TEST(Uncovered, TheMatchScoreByAResultInTheHeader) {
    TutorStage stage({40, 16});
    stage.start("ababab");
    stage.drop('a');
    for (const char* const text : {"Red wins!", "● Red", "won 1", "● Yellow", "won 0"}) {
        EXPECT_TRUE(stage.shows(text)) << stage.picture();
    }
}

}  // namespace
}  // namespace arcade::connect
