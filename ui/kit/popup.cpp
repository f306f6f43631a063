#include "ui/kit/popup.hpp"

#include "engine/core/text.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {
namespace {

constexpr int large_button_rows = 3;

class PopupScreen final : public Screen {
public:
    explicit PopupScreen(Popup popup) : popup_(std::move(popup)) {
        std::erase(popup_.paragraphs, "");
    }

    [[nodiscard]] bool is_popup() const override { return true; }
    [[nodiscard]] Header header(Millis /*now*/) const override { return {}; }

    [[nodiscard]] Size size_in(Size room) const { return lay_out(room).size; }

    void resize(Size area) override {
        const Layout layout = lay_out(room_in(area));
        in_a_row_ = layout.in_a_row || is_strip(place({0, 0, area.width, area.height}, layout));
    }

    void draw(Canvas& canvas, Rect area, Millis /*now*/) const override {
        const Layout layout = lay_out(room_in(area.size()));
        const Rect box = place(area, layout);
        canvas.fill(box, "popup");
        if (is_strip(box)) {
            draw_strip(canvas, box);
            return;
        }
        draw_frame(canvas, box, "popup.frame");
        const int spare_rows = box.height - layout.size.height - (large_button_rows - 1);
        const Rect inside = box.inset(2, 1 + std::max(0, spare_rows) / 2);
        const Rect below_title = inside.below(
            draw_paragraph(canvas, inside, popup_.title, popup_.title_role, Align::centre));
        for (int i = 0; i < std::ssize(layout.lines); ++i) {
            canvas.line(below_title.row(i), layout.lines[i], "text", Align::centre);
        }
        if (!layout.in_a_row) {
            draw_column(canvas, inside.bottom_rows(std::min(count(), inside.height - 1)));
        } else if (spare_rows >= 0) {
            draw_large_row(canvas, inside.bottom_rows(large_button_rows));
        } else {
            draw_row(canvas, box.inset(1, 1).bottom_rows(1).centred({row_width(), 1}));
        }
    }

    std::vector<Binding> bindings(Millis /*now*/) override {
        std::vector<Binding> table{
            {{Key::up, Key::down, Key::left, Key::right, Key::tab},
             in_a_row_ ? "←→" : "↑↓",
             count() > 1 ? "choose" : "",
             "Move to another choice",
             [this](Key pressed) {
                 selected_ = cycle(selected_, direction_of(pressed), count());
                 return Transition{};
             }},
            bind(popup_.choices[selected_], {Key::enter, Key::space}, "Enter")};
        for (const Choice& choice : popup_.choices) {
            if (choice.shortcut != 0) {
                table.push_back(
                    bind(choice, {key(choice.shortcut)}, upper_case({&choice.shortcut, 1})));
                // The footer has just said that Enter does it.
                if (&choice == &popup_.choices[selected_]) {
                    table.back().action.clear();
                }
            }
        }
        table.push_back(bind(popup_.escape, {Key::escape, key('q')}, "Esc"));
        return table;
    }

private:
    struct Layout {
        std::vector<std::string> lines;
        bool in_a_row = false;
        Size size;
    };

    [[nodiscard]] int count() const { return static_cast<int>(popup_.choices.size()); }

    [[nodiscard]] Binding bind(const Choice& choice, std::vector<Key> keys,
                               std::string label) const {
        const auto close_and_act = [&choice](Key) {
            Transition transition = choice.act();
            ++transition.pops;
            return transition;
        };
        std::string verb = choice.verb.empty() ? lower_case(choice.label) : choice.verb;
        return {std::move(keys),           std::move(label), std::move(verb),
                capitalised(choice.label), close_and_act,    popup_.guarded};
    }

    [[nodiscard]] int row_width() const {
        int width = 0;
        for (const Choice& choice : popup_.choices) {
            width += width_of(choice.label) + 2;
        }
        return width;
    }

    [[nodiscard]] bool goes_in_a_row(int area_width) const {
        return popup_.in_a_row && row_width() <= std::min(popup_.widest, area_width) - 2;
    }

    [[nodiscard]] Size room_in(Size area) const { return popup_.room ? popup_.room(area) : area; }

    [[nodiscard]] Rect place(Rect area, const Layout& layout) const {
        return popup_.place ? popup_.place(area, layout.size) : area.centred(layout.size);
    }

    [[nodiscard]] static bool is_strip(Rect box) { return box.height <= Popup::strip_rows; }

    [[nodiscard]] Layout lay_out(Size area) const {
        const int most = std::min(popup_.widest, area.width) - 4;
        Layout layout{.in_a_row = goes_in_a_row(area.width)};
        int width = std::max({width_of(popup_.title), layout.in_a_row ? row_width() - 2 : 0, 18});
        for (const std::string& paragraph : popup_.paragraphs) {
            for (std::string& line : wrap(paragraph, most)) {
                width = std::max(width, width_of(line));
                layout.lines.push_back(std::move(line));
            }
        }
        for (const Choice& choice : popup_.choices) {
            width = std::max(width, width_of(choice.label) + 4);
        }
        const int rows = 2 + wrapped_rows(popup_.title, most) +
                         static_cast<int>(layout.lines.size()) + (layout.in_a_row ? 1 : count());
        const int gap = area.height > Screen::compact_size.height + 2 ? 1 : 0;
        layout.size = {std::min(width, most) + 4, std::min(rows + gap, area.height)};
        return layout;
    }

    void draw_strip(Canvas& canvas, Rect strip) const {
        std::string text = popup_.title;
        for (const std::string& paragraph : popup_.paragraphs) {
            text += popup_.title_alone_in_strip ? "" : ": " + paragraph;
        }
        canvas.line(strip, strip.height > 1 ? text : "", popup_.title_role, Align::centre);
        draw_row(canvas, strip.bottom_rows(1).centred({row_width(), 1}));
    }

    void draw_row(Canvas& canvas, Rect row) const {
        Point point = row.origin();
        for (int i = 0; i < count(); ++i) {
            point = draw_button(canvas, point, popup_.choices[i].label, i == selected_);
        }
    }

    void draw_large_row(Canvas& canvas, Rect area) const {
        const int padding = std::max(0, (area.width + 1 - row_width()) / count() - 1) / 2;
        int x = area.centred({row_width() + count() * (2 * padding + 1) - 1, 1}).x;
        for (int i = 0; i < count(); ++i) {
            const std::string& label = popup_.choices[i].label;
            const Rect plate{x, area.y, width_of(label) + 2 + 2 * padding, area.height};
            canvas.fill(plate, i == selected_ ? "selected" : "button");
            draw_button(canvas, {x + padding, area.y + 1}, label, i == selected_, "button");
            x = plate.right() + 1;
        }
    }

    void draw_column(Canvas& canvas, Rect area) const {
        const int first = first_visible(selected_, count(), area.height);
        for (int i = first; i < std::min(count(), first + area.height); ++i) {
            const bool selected = i == selected_;
            const Rect row = area.row(i - first);
            canvas.fill(row, selected ? "selected" : "popup");
            draw_button(canvas, row.origin(),
                        shorten((selected ? "▸ " : "  ") + popup_.choices[i].label, row.width - 2),
                        selected);
        }
        draw_scroll_marks(canvas, area.inset(-1, 0), first, count());
    }

    Popup popup_;
    int selected_ = 0;
    bool in_a_row_ = false;
};

}  // namespace

ScreenPtr popup_screen(Popup popup) {
    return std::make_unique<PopupScreen>(std::move(popup));
}

Size popup_size(const Popup& popup, Size room) {
    return PopupScreen(popup).size_in(room);
}

ScreenPtr pause_menu(std::vector<Choice> choices) {
    const Choice resume{"Resume", [] { return Transition{}; }};
    choices.insert(choices.begin(), resume);
    choices.push_back({"Save and go home", Transition::home});
    choices.push_back({"Save and quit", Transition::quit});
    return popup_screen({.title = "Paused", .choices = std::move(choices), .escape = resume});
}

Popup result_popup(std::string title, std::vector<std::string> paragraphs,
                   std::vector<Choice> choices) {
    const Choice home{"Home", Transition::home};
    choices.push_back(home);
    return {.title = std::move(title),
            .title_role = "accent",
            .paragraphs = std::move(paragraphs),
            .choices = std::move(choices),
            .escape = home,
            .in_a_row = true,
            .guarded = true};
}

Binding pause_binding(std::function<ScreenPtr()> menu) {
    return {{Key::escape, key('q')},
            "Esc",
            "menu",
            "Pause, for more choices or to leave",
            [menu = std::move(menu)](Key) { return Transition::push(menu()); }};
}

}  // namespace arcade::kit
