#include "ui/kit/entry_popup.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/core/text.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {
namespace {

class EntryScreen final : public Screen {
public:
    explicit EntryScreen(EntryPopup popup) : popup_(std::move(popup)) {}

    [[nodiscard]] bool is_popup() const override { return true; }
    [[nodiscard]] Header header(Millis /*now*/) const override { return {}; }

    void draw(Canvas& canvas, Rect area, Millis /*now*/) const override {
        const Rect box = area.centred(popup_.box);
        canvas.fill(box, "popup");
        draw_frame(canvas, box, "popup.frame");
        const Rect inside = box.inset(2, 1);
        canvas.line(inside, popup_.title, "title", Align::centre);
        draw_paragraph(canvas, inside.below(1).top_rows(2), popup_.advice, "dim");
        const Rect field = inside.below(4);
        const std::vector<std::string> lines = wrap(text_ + "_", field.width);
        const auto hidden = std::max<std::ptrdiff_t>(0, std::ssize(lines) - field.height);
        canvas.fill(field, "button");
        for (int row = 0; hidden + row < std::ssize(lines); ++row) {
            canvas.rest_cursor(canvas.text(field.row(row).origin(), lines[hidden + row], "title") +
                               Point{-1, 0});
        }
    }

    std::vector<Binding> bindings(Millis /*now*/) override {
        return {{{Key::enter},
                 "Enter",
                 popup_.action,
                 popup_.description,
                 [this](Key) { return submit(text_); }},
                {{Key::any_character, Key::backspace},
                 "Bksp",
                 "erase",
                 "Erase the last character",
                 [this](Key pressed) {
                     type_text(text_, pressed, popup_.longest);
                     return Transition{};
                 }},
                {{Key::escape}, "Esc", "cancel", "Leave everything as it is", [](Key) {
                     return Transition::pop();
                 }}};
    }

    /// The field is one line, so text of several is sent as it is, where its lines can be seen.
    void paste(std::string_view text) override {
        if (trim(text).find_first_of("\r\n\t") == std::string_view::npos) {
            paste_text(text_, text, popup_.longest);
        } else {
            after_paste_ = submit(text);
        }
    }

    Transition update(Millis /*now*/) override { return std::exchange(after_paste_, {}); }

private:
    [[nodiscard]] Transition submit(std::string_view text) const {
        const Status accepted = popup_.accept(text);
        return accepted ? Transition::pop() : Transition::refuse(accepted.error());
    }

    EntryPopup popup_;
    std::string text_;
    Transition after_paste_;
};

}  // namespace

ScreenPtr entry_screen(EntryPopup popup) {
    return std::make_unique<EntryScreen>(std::move(popup));
}

}  // namespace arcade::kit
