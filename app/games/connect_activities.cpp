#include "app/games/connect_activities.hpp"

#include "app/games/connect_resources.hpp"
#include "assets/assets.hpp"
#include "engine/connect/study/lesson.hpp"
#include "ui/connect/analysis_screen.hpp"
#include "ui/connect/tutor/lesson_screens.hpp"
#include "ui/connect/tutor/puzzle_screen.hpp"
#include "ui/plain/connect/analysis.hpp"
#include "ui/plain/connect/lessons.hpp"
#include "ui/plain/connect/puzzles.hpp"

namespace arcade::app {

std::vector<Activity> connect_tutor_activities(const std::shared_ptr<connect::Computer>& computer) {
    const auto opener = [&](kit::ScreenPtr (*screen)(const connect::Services&)) {
        return [=](const kit::Services& services) { return screen({services, *computer, today}); };
    };
    return {
        {.label = "Puzzles",
         .short_name = "puzzles",
         .screen = opener(connect::puzzle_menu),
         .dialogue =
             [=](const plain::Services& services) { solve_puzzles(services, *computer, today()); },
         .note =
             [](Archive&, Preferences& preferences) {
                 return connect::PuzzleStanding::recall(preferences).note(today());
             },
         .featured = true},
        {.label = "Lessons",
         .short_name = "lessons",
         .screen = opener(connect::lesson_menu),
         .dialogue = [=](const plain::Services& services) { take_lessons(services, *computer); },
         .note =
             [](Archive&, Preferences& preferences) {
                 return connect::course_progress(asset("connect/lessons.txt"), preferences);
             }},
        {.label = "Analysis board",
         .short_name = "analysis",
         .screen = opener(connect::analysis_screen),
         .dialogue = [=](const plain::Services& services) {
             analyse(connect::Analysis::recall(services.preferences), services, *computer);
         }}};
}

}  // namespace arcade::app
