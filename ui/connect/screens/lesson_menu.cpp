#include <fmt/format.h>

#include "ui/connect/control/exercise.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/form.hpp"

namespace arcade::connect {
namespace {

class LessonMenu final : public kit::Form {
public:
    explicit LessonMenu(ScreenServices services)
        : services_(std::move(services)), course_(course_of(services_.preferences)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Lessons", "Connect Four", course_.progress()};
    }
    [[nodiscard]] std::string_view help_page() const override { return "lessons"; }

    kit::Transition update(kit::Millis now) override {
        course_.refresh();
        return Form::update(now);
    }

private:
    /// The first row is the next lesson, so that Enter alone goes through the course.
    [[nodiscard]] const Lesson& lesson_in(int row) const {
        return course_.lessons()[row == 0 ? course_.next() : row - 1];
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows;
        for (int row = 0; row <= std::ssize(course_.lessons()); ++row) {
            const Lesson& lesson = lesson_in(row);
            rows.push_back(kit::button_field(
                row == 0 ? "Next lesson" : lesson.title + (course_.is_done(lesson) ? " ✓" : ""),
                row == 0 ? fmt::format("{}. {}", lesson.title, lesson.summary) : lesson.summary,
                [this, &lesson] {
                    return kit::Transition::push(
                        exercise_screen({course_.exercises(lesson)}, services_));
                }));
        }
        return rows;
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_scene(canvas, fit_board(area, Shape{}),
                   {.board = lesson_in(selected_row()).exercises.back().board});
    }

    ScreenServices services_;
    Course course_;
};

}  // namespace

kit::ScreenPtr lesson_menu(const ScreenServices& services) {
    return std::make_unique<LessonMenu>(services);
}

}  // namespace arcade::connect
