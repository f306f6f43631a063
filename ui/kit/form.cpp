#include "ui/kit/form.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {
namespace {

constexpr int form_width = 38;
constexpr int value_width = 19;
constexpr int explanation_rows = 3;

void draw_value(Canvas& canvas, Rect row, const Field& field, bool selected) {
    canvas.line(row.inset(1, 0), field.label, selected ? "title" : "text");
    const Rect box = row.right_columns(value_width);
    const std::string_view role = selected ? "selected" : "accent";
    canvas.fill(box, role);
    const Point start = canvas.line(box.inset(1, 0), field.value, role, Align::centre);
    if (selected) {
        canvas.rest_cursor(start);
    }
    if (field.step) {
        canvas.line(box, "◂", selected ? role : "dim");
        canvas.line(box, "▸", selected ? role : "dim", Align::right);
    }
}

void draw_wide_button(Canvas& canvas, Rect row, const Field& field, bool selected, bool plated) {
    const std::string_view unlit = plated ? "button" : "text";
    const std::string_view role = selected ? "selected" : unlit;
    canvas.fill(row, role);
    const Point start = canvas.line(row, field.label, role, Align::centre);
    if (selected) {
        canvas.text(start + Point{-2, 0}, "▸", role);
        canvas.rest_cursor(start);
    }
}

}  // namespace

Field field_of(const control::Setting& setting) {
    Field field = setting.text != nullptr
                      ? text_field(setting.label, *setting.text, setting.longest_text, setting.help)
                      : Field{setting.label, {}, setting.help, setting.step};
    field.value = setting.shown;
    return field;
}

std::vector<Field> fields_of(const control::Settings& settings) {
    std::vector<Field> fields(settings.size());
    std::ranges::transform(settings, fields.begin(), field_of);
    return fields;
}

Field button_field(std::string label, std::string explanation, std::function<Transition()> press) {
    return {.label = std::move(label),
            .explanation = std::move(explanation),
            .press = std::move(press)};
}

Field pool_field(std::string label, AmountEntry& entry, std::string explanation) {
    return {std::move(label),
            entry.text(),
            std::move(explanation),
            [&entry](int step) { entry.step(step, Money::dollars(25), largest_amount); },
            entry.typing_keys(),
            [&entry](Key pressed) { entry.type(pressed); },
            [&entry](std::string_view text) { entry.paste(text); }};
}

Field text_field(std::string label, std::string& text, std::size_t longest,
                 std::string explanation) {
    return {
        .label = std::move(label),
        .value = text,
        .explanation = std::move(explanation),
        .typing_keys = {Key::any_character, Key::backspace},
        .type =
            [&text, longest](Key pressed) {
                if (pressed != Key::space || !text.empty()) {
                    type_text(text, pressed, longest);
                }
            },
        .paste = [&text, longest](std::string_view pasted) { paste_text(text, pasted, longest); }};
}

Transition Form::update(Millis now) {
    fields_ = fields(now);
    if (selected_ < 0 || selected_ >= std::ssize(fields_)) {
        selected_ = next_button(0);
    }
    return {};
}

int Form::next_button(int from) const {
    const auto is_button = [](const Field& field) { return field.press != nullptr; };
    return static_cast<int>(std::find_if(fields_.begin() + from, fields_.end(), is_button) -
                            fields_.begin());
}

void Form::draw(Canvas& canvas, Rect area, Millis now) const {
    constexpr Size least_preview{30, 14};
    const int form_rows = static_cast<int>(fields_.size()) + explanation_rows + 3;
    Rect form = area;
    Rect preview;
    if (const Page large = lay_out_page(area, {160, 38}); large.large()) {
        const Rect left = large.body.left_columns(std::max(form_width + 8, large.body.width / 3));
        const Rect right = large.body.right_columns(large.body.width - left.width - 1);
        draw_title(canvas, large, header(now).title);
        draw_frame(canvas, left, "outline");
        draw_frame(canvas, right, "outline");
        form = inside_frame(left);
        preview = inside_frame(right);
    } else if (area.width >= form_width + least_preview.width + 6) {
        const Rect page =
            area.centred({std::max(80, area.width * 4 / 5), std::max(22, area.height * 5 / 6)});
        form = page.inset(2, 0).left_columns(std::max(form_width, page.width / 3));
        preview =
            page.inset(2, page.height > 16 ? 1 : 0).right_columns(page.width - form.width - 7);
    } else if (area.height >= form_rows + least_preview.height) {
        form = area.bottom_rows(form_rows);
        preview = area.top_rows(area.height - form_rows);
        preview = preview.inset(2, preview.height >= least_preview.height + 2 ? 1 : 0);
        if (preview.bottom() == form.y && footnote().empty()) {
            form = form.below(1);
        }
    }
    if (preview.width > 0) {
        const Canvas::Clip clip(canvas, preview);
        draw_preview(canvas, preview, now);
    }
    draw_fields(canvas, form.centred({std::clamp(form.width - 2, form_width, 46), form.height}));
}

void Form::draw_fields(Canvas& canvas, Rect area) const {
    const std::string note = footnote();
    const int count = static_cast<int>(fields_.size());
    const int note_rows = note.empty() ? 0 : std::min(2, wrapped_rows(note, area.width - 2));
    const int text_rows = explanation_rows + note_rows;
    const int pitch = 2 * count + text_rows + 2 <= area.height ? 2 : 1;
    // Without blank lines between all rows, there is still one before the buttons.
    const auto line_of = [&](int index) {
        return index * pitch + (pitch == 1 && index >= next_button(0) ? 1 : 0);
    };
    const int lines = line_of(count - 1) + 1;
    area = area.centred({area.width, lines + 1 + text_rows});
    const Rect list = area.top_rows(std::min(lines, area.height - text_rows));
    const int first = first_visible(line_of(selected_), lines, list.height);
    for (int i = 0; i < count; ++i) {
        const Canvas::Clip clip(canvas, list);
        const Rect row = list.row(line_of(i) - first);
        if (fields_[i].press) {
            // With no blank line between them, many plates would run together.
            draw_wide_button(canvas, row, fields_[i], i == selected_,
                             pitch > 1 || count - next_button(0) <= 2);
        } else {
            draw_value(canvas, row, fields_[i], i == selected_);
        }
    }
    draw_scroll_marks(canvas, list.inset(-1, 0), first, lines);
    Rect text = area.bottom_rows(text_rows).inset(1, 0);
    draw_paragraph(canvas, text.top_rows(note_rows), note, "title");
    text = text.below(note_rows);
    draw_paragraph(canvas, text, fields_[selected_].explanation, "dim");
}

std::vector<Binding> Form::bindings(Millis /*now*/) {
    const Field& button = fields_[next_button(selected_)];
    std::vector<Binding> table{{{Key::up, Key::down, Key::tab},
                                "↑↓",
                                "choose",
                                "Move to another row",
                                [this](Key pressed) {
                                    selected_ = cycle(selected_, direction_of(pressed),
                                                      static_cast<int>(fields_.size()));
                                    return Transition{};
                                }}};
    add_value_bindings(table);
    table.push_back({{Key::enter, Key::space},
                     "Enter",
                     lower_case(button.label.substr(0, 1)) + button.label.substr(1),
                     button.label,
                     [press = button.press](Key) { return press(); }});
    table.push_back(back_binding());
    return table;
}

void Form::add_value_bindings(std::vector<Binding>& table) const {
    const Field& field = fields_[selected_];
    if (field.step) {
        // A button's value names what its arrows change.
        table.push_back({{Key::left, Key::right},
                         "←→",
                         "change",
                         "Change: " + (field.press ? field.value : field.label),
                         [step = field.step](Key pressed) {
                             step(direction_of(pressed));
                             return Transition{};
                         }});
    }
    if (field.type) {
        table.push_back({field.typing_keys, field.step ? "0-9" : "A-Z", "type",
                         "Type: " + field.label, [type = field.type](Key pressed) {
                             type(pressed);
                             return Transition{};
                         }});
    }
}

void Form::paste(std::string_view text) {
    if (fields_[selected_].paste) {
        fields_[selected_].paste(text);
    }
}

}  // namespace arcade::kit
