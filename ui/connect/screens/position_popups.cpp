
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "engine/connect/notation.hpp"
#include "engine/core/line_reader.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/popup.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Transition;

class PositionEntry final : public kit::Screen {
public:
    explicit PositionEntry(std::function<Status(std::string_view)> load) : load_(std::move(load)) {}

    [[nodiscard]] bool is_popup() const override { return true; }
    [[nodiscard]] kit::Header header(Millis /*now*/) const override { return {}; }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        const kit::Rect box = area.centred({60, 9});
        canvas.fill(box, "popup");
        kit::draw_frame(canvas, box, "popup.frame");
        const kit::Rect inside = box.inset(2, 1);
        canvas.line(inside, "Enter a position", "title", kit::Align::centre);
        kit::draw_paragraph(canvas, inside.below(1).top_rows(2),
                            "Type or paste the moves, such as 4453 or d d e c, a link or a grid.",
                            "dim");
        const kit::Rect field = inside.bottom_rows(3);
        const std::vector<std::string> lines = kit::wrap(text_ + "_", field.width);
        const auto hidden = std::max<std::ptrdiff_t>(0, std::ssize(lines) - field.height);
        canvas.fill(field, "button");
        for (int row = 0; hidden + row < std::ssize(lines); ++row) {
            canvas.rest_cursor(canvas.text(field.row(row).origin(), lines[hidden + row], "title") +
                               kit::Point{-1, 0});
        }
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        return {{{Key::enter},
                 "Enter",
                 "open",
                 "Put the position on the board",
                 [this](Key) { return open(text_); }},
                {{Key::any_character, Key::backspace},
                 "Bksp",
                 "erase",
                 "Erase the last character",
                 [this](Key pressed) {
                     kit::type_text(text_, pressed, longest_line);
                     return Transition{};
                 }},
                {{Key::escape}, "Esc", "cancel", "Leave the board as it is", [](Key) {
                     return Transition::pop();
                 }}};
    }

    /// The field is one line, so text of several is opened as it is, where its lines can be seen.
    void paste(std::string_view text) override {
        if (trim(text).find_first_of("\r\n\t") == std::string_view::npos) {
            kit::paste_text(text_, text, longest_line);
        } else {
            after_paste_ = open(text);
        }
    }

    Transition update(Millis /*now*/) override { return std::exchange(after_paste_, {}); }

private:
    [[nodiscard]] Transition open(std::string_view text) const {
        const Status loaded = load_(text);
        return loaded ? Transition::pop() : Transition::refuse(loaded.error());
    }

    std::function<Status(std::string_view)> load_;
    std::string text_;
    Transition after_paste_;
};

}  // namespace

kit::ScreenPtr position_entry(std::function<Status(std::string_view)> load) {
    return std::make_unique<PositionEntry>(std::move(load));
}

Transition copy_position(const Board& board, CopyAs form) {
    const std::string moves = format_position(board);
    const std::optional<std::string> link = position_link(board);
    const bool as_link = form == CopyAs::link && link;
    kit::Popup popup{.title = as_link ? "Link copied" : "Moves copied",
                     .paragraphs = {moves},
                     .choices = {{"OK", [] { return Transition{}; }}},
                     .in_a_row = true,
                     .widest = 90};
    if (link) {
        popup.paragraphs.push_back(*link);
    }
    popup.paragraphs.emplace_back("If your terminal did not take it, select it here.");
    return {.pushed = kit::popup_screen(std::move(popup)), .clipboard = as_link ? *link : moves};
}

}  // namespace arcade::connect
