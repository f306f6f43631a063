#include <algorithm>
#include <array>

#include "ui/connect/control/study.hpp"
#include "ui/connect/screens/board/portrait.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

/// Zero, beaten, between the rest of the ladder, who cheer, under volleys of fireworks.
class VictoryScreen final : public kit::Screen {
public:
    explicit VictoryScreen(const ScreenServices& services)
        : name_(services.game.own_name()),
          sentences_(route_of(services.game).victory_sentences()) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {"You beat Zero!", "", name_};
    }

    [[nodiscard]] std::string_view help_page() const override { return "route"; }
    [[nodiscard]] Millis celebration_end() const override { return volleys_.back().end(); }

    kit::Transition update(Millis now) override {
        if (!std::exchange(has_begun_, true)) {
            for (int index = 0; index < std::ssize(volleys_); ++index) {
                volleys_[index] = {"", now + index * kit::Celebration::length / 2};
            }
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        int text_rows = 0;
        for (const std::string& sentence : sentences_) {
            text_rows += kit::wrapped_rows(sentence, area.width - 2);
        }
        const int scale =
            std::clamp((area.height - text_rows - 3) / (portrait_size.height + 5), 1, 3);
        const int face_rows = scale * portrait_size.height;
        const int spare = area.height - face_rows - text_rows;
        const int title_rows = spare >= 5 ? std::min(spare - 2, 4 * scale + 1) : 1;
        const int gap = spare - title_rows >= 2 ? 1 : 0;
        const kit::Rect page =
            area.centred({area.width, title_rows + face_rows + text_rows + 2 * gap});

        const kit::Rect title = page.top_rows(title_rows);
        if (!kit::draw_large_text(canvas, title, "You beat Zero!")) {
            kit::draw_banner(canvas, title, "You beat Zero!");
        }
        draw_crowd(canvas, page.below(title_rows + gap).top_rows(face_rows), scale);
        kit::Rect words = page.bottom_rows(text_rows).inset(1, 0);
        canvas.rest_cursor(words.origin());
        for (const std::string& sentence : sentences_) {
            words = words.below(kit::draw_paragraph(
                canvas, words, sentence, &sentence == sentences_.data() ? "title" : "info",
                kit::Align::centre));
        }
        // From the middle, the left and the right by turns.
        for (int index = 0; index < std::ssize(volleys_); ++index) {
            const int third = area.width / 3;
            volleys_[index].draw(canvas, area,
                                 {area.x + (index + 1) % 3 * third, area.y, third, area.height / 2},
                                 now);
        }
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        return {{{Key::enter, Key::space},
                 "Enter",
                 "done",
                 "Leave this page",
                 [](Key) { return kit::Transition::pop(); },
                 true},
                kit::back_binding()};
    }

private:
    /// The strongest stand nearest, as many as there is room for.
    static void draw_crowd(kit::Canvas& canvas, kit::Rect area, int scale) {
        const kit::Rect middle = area.centred({scale * portrait_size.width, area.height});
        draw_portrait(canvas, middle, Level::perfect, Mood::sad);
        constexpr int pitch = portrait_size.width + 1;
        const int pairs = std::min((middle.x - area.x) / pitch, 5);
        for (int place = 0; place < std::min<int>(2 * pairs, all_levels.size() - 1); ++place) {
            const int x = place % 2 == 0 ? middle.x - (place / 2 + 1) * pitch
                                         : middle.right() + 1 + place / 2 * pitch;
            draw_portrait(canvas,
                          {x, area.bottom() - portrait_size.height, portrait_size.width,
                           portrait_size.height},
                          all_levels[all_levels.size() - 2 - place], Mood::happy);
        }
    }

    std::string name_;
    std::vector<std::string> sentences_;
    std::array<kit::Celebration, 6> volleys_;
    bool has_begun_ = false;
};

}  // namespace

kit::ScreenPtr victory_screen(const ScreenServices& services) {
    return std::make_unique<VictoryScreen>(services);
}

}  // namespace arcade::connect
