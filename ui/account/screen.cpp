#include "ui/account/screen.hpp"

#include <algorithm>
#include <memory>

#include "ui/account/wording.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/popup.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::account {
namespace {

kit::Choice closing_choice(std::string label) {
    return {std::move(label), [] { return kit::Transition{}; }};
}

/// A row for each key, and a last one for the ticket.
class AccountScreen final : public kit::Screen {
public:
    explicit AccountScreen(Account& account) : account_(account) { load(); }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {std::string(wording::title)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "keys"; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const kit::Rect page =
            kit::draw_framed_page(canvas, area, wording::title, {78, rows() + 7});
        const kit::Rect list = page.below(kit::draw_paragraph(canvas, page, overview_, "text") + 1);
        const int first = kit::first_visible(selected_, rows(), list.height);
        for (int i = first; i < std::min(rows(), first + list.height); ++i) {
            draw_row(canvas, list.row(i - first), i);
        }
        kit::draw_scroll_marks(canvas, list, first, rows());
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        const bool on_key = selected_ < std::ssize(keys_);
        return {{{Key::up, Key::down},
                 "↑↓",
                 "choose",
                 "Move to another key, or to the ticket",
                 [this](Key pressed) {
                     selected_ = kit::cycle(selected_, direction_of(pressed), rows());
                     return kit::Transition{};
                 }},
                {{Key::enter, Key::space},
                 "Enter",
                 on_key ? "remove" : "replace",
                 "Remove the key, or replace the ticket",
                 [this, on_key](Key) { return on_key ? ask_to_remove() : ask_to_replace(); }},
                kit::back_binding()};
    }

private:
    [[nodiscard]] int rows() const { return static_cast<int>(keys_.size()) + 1; }

    void load() {
        const Result<std::vector<StoredKey>> found = account_.keys();
        keys_ = found ? *found : std::vector<StoredKey>{};
        overview_ = found ? wording::overview(keys_.size()) : found.error().message;
        selected_ = std::min(selected_, rows() - 1);
    }

    void draw_row(kit::Canvas& canvas, kit::Rect row, int index) const {
        const std::string_view role = index == selected_ ? "selected" : "text";
        const std::string text = index < std::ssize(keys_)
                                     ? keys_[index].added + "  " + keys_[index].key.fingerprint
                                     : std::string(wording::replace_ticket);
        canvas.fill(row, role);
        const kit::Point start = canvas.line(row.inset(1, 0), text, role);
        if (index == selected_) {
            canvas.rest_cursor(start);
        }
    }

    kit::Transition ask_to_remove() {
        return kit::Transition::push(kit::popup_screen(
            {.title = "Remove this key?",
             .paragraphs = {wording::describe(keys_[selected_]), wording::removing(keys_.size())},
             .choices = {closing_choice("Keep it"), {"Remove", [this] { return remove_key(); }}},
             .in_a_row = true,
             .widest = 58}));
    }

    kit::Transition remove_key() {
        const Status removed = account_.remove_key(keys_[selected_].key);
        load();
        return {.notice = removed ? std::string(wording::removed) : removed.error().message};
    }

    kit::Transition ask_to_replace() {
        return kit::Transition::push(kit::popup_screen(
            {.title = std::string(wording::replace_ticket) + "?",
             .paragraphs = {std::string(wording::replacing)},
             .choices = {closing_choice("Keep it"), {"Replace", [this] { return replace(); }}},
             .in_a_row = true}));
    }

    kit::Transition replace() {
        return kit::Transition::open(account_.replace_ticket().map([](std::string ticket) {
            return kit::popup_screen(
                {.title = "Your new ticket",
                 .paragraphs = {std::move(ticket), std::string(wording::keep_ticket)},
                 .choices = {closing_choice("I have it")},
                 .guarded = true});
        }));
    }

    Account& account_;
    std::vector<StoredKey> keys_;
    std::string overview_;
    int selected_ = 0;
};

}  // namespace

kit::ScreenPtr account_screen(Account& account) {
    return std::make_unique<AccountScreen>(account);
}

}  // namespace arcade::account
