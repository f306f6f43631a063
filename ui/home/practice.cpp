#include "engine/core/text.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

class PracticeScreen final : public kit::Screen {
public:
    explicit PracticeScreen(const Context& context) : context_(context) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {.title = "Practice", .status = context_.settings.name};
    }
    [[nodiscard]] std::string_view help_page() const override { return "home"; }

    kit::Transition update(kit::Millis /*now*/) override {
        const kit::Services& services = context_.services;
        entries_.clear();
        int line = 0;
        for (const GameDescription& game : context_.catalogue.games) {
            // A blank line and a heading come before each game's.
            line += game.activities.empty() ? 0 : 2;
            for (const Activity& activity : game.activities) {
                entries_.push_back(
                    {&game, &activity,
                     activity.note ? activity.note(services.archive, services.preferences) : "",
                     line++ - 1});
            }
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        constexpr int list_width = 36;
        const int lines = entries_.back().line + 1;
        const bool with_picture = area.width >= 2 * list_width;
        const kit::Rect page =
            area.centred({with_picture ? 2 * list_width + 4 : list_width, area.height});
        if (with_picture) {
            const kit::Rect picture = page.right_columns(list_width - 2).centred({31, 12});
            const kit::Canvas::Clip clip(canvas, picture);
            entries_[selected_].game->picture(canvas, picture);
        }
        const kit::Rect list = page.left_columns(list_width).centred({list_width, lines});
        const int first = kit::first_visible(entries_[selected_].line, lines, list.height);
        for (int i = 0; i < std::ssize(entries_); ++i) {
            draw_entry(canvas, list.row(entries_[i].line - first), i);
        }
        kit::draw_scroll_marks(canvas, list.inset(-1, 0), first, lines);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        return {{{Key::up, Key::down, Key::tab},
                 "↑↓",
                 "choose",
                 "Move to another row",
                 [this](Key pressed) {
                     selected_ = kit::cycle(selected_, direction_of(pressed),
                                            static_cast<int>(entries_.size()));
                     return kit::Transition{};
                 }},
                {{Key::enter, Key::space},
                 "Enter",
                 "open",
                 "Open what is selected",
                 [this](Key) {
                     return kit::Transition::open(
                         entries_[selected_].activity->screen(context_.services));
                 }},
                kit::back_binding()};
    }

private:
    struct Entry {
        const GameDescription* game;
        const Activity* activity;
        std::string note;
        int line;
    };

    void draw_entry(kit::Canvas& canvas, kit::Rect row, int index) const {
        const Entry& entry = entries_[index];
        const bool selected = index == selected_;
        if (entry.activity == entry.game->activities.data()) {
            canvas.line(row.row(-1), upper_case(entry.game->title), "heading");
        }
        canvas.fill(row, selected ? "selected" : "text");
        const kit::Point end =
            kit::draw_button(canvas, row.origin(), entry.activity->label, selected);
        canvas.line({end.x, row.y, row.right() - end.x - 1, 1}, entry.note,
                    selected ? "selected" : "info", kit::Align::right);
    }

    const Context& context_;
    /// There is at least one.
    std::vector<Entry> entries_;
    int selected_ = 0;
};

}  // namespace

kit::ScreenPtr practice_screen(const Context& context) {
    return std::make_unique<PracticeScreen>(context);
}

}  // namespace arcade::home
