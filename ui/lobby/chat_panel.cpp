#include "ui/lobby/chat_panel.hpp"

#include <deque>
#include <ranges>

#include "engine/core/text.hpp"
#include "engine/hosted/limits.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::hosted {

using kit::Key;
using kit::Transition;

/// A name of wide letters would leave no room for what is said.
constexpr int widest_speaker = 20;

ChatPanel::ChatPanel(Hub& hub, Preferences& preferences, GameId room)
    : chat_(hub, preferences, room) {
    update();
}

std::string ChatPanel::update() {
    std::string newest;
    for (const ChatLine& line : chat_.take_lines()) {
        if (!chat_.is_own(line)) {
            newest = kit::shorten(line.speaker, widest_speaker) + " says: " + line.text;
        }
    }
    return newest;
}

void ChatPanel::draw(kit::Canvas& canvas, kit::Rect area) const {
    constexpr kit::Size least{8, 2};
    constexpr std::string_view invitation = "Tab to say hello";
    const std::vector<ChatLine>& lines = chat_.lines();
    if (!area.size().holds(least) || !chat_.is_offered() ||
        (lines.empty() && area.width < width_of(invitation))) {
        return;
    }
    canvas.line(area, "CHAT", "heading");
    const kit::Rect list = area.below(1);
    if (chat_.muted() || lines.empty()) {
        canvas.line(list, chat_.muted() ? "Muted" : invitation, "dim");
        return;
    }
    struct Row {
        std::string text;
        /// Given for a line's first row. The others are indented, so that none can pass for one.
        const ChatLine* start;
    };
    const auto speaker = [&](const ChatLine& line) {
        return kit::shorten(line.speaker, list.width - 2);
    };
    std::deque<Row> rows;
    for (auto line = lines.rbegin(); line != lines.rend() && std::ssize(rows) < list.height;
         ++line) {
        const auto pieces = kit::wrap(speaker(*line) + ": " + line->text, list.width - 1);
        for (const std::string& piece : std::views::reverse(pieces)) {
            rows.push_front({piece, &piece == pieces.data() ? &*line : nullptr});
        }
    }
    const int hidden = std::max(0, static_cast<int>(rows.size()) - list.height);
    for (int index = hidden; index < std::ssize(rows); ++index) {
        const Row& row = rows[index];
        const kit::Rect place = list.row(index - hidden);
        canvas.line(place, (row.start != nullptr ? "" : " ") + row.text, "text");
        if (row.start != nullptr) {
            canvas.line(place, speaker(*row.start), chat_.is_own(*row.start) ? "dim" : "info");
        }
    }
}

void ChatPanel::draw_entry(kit::Canvas& canvas, kit::Rect area) const {
    if (!typing_) {
        return;
    }
    const kit::Rect row = area.bottom_rows(1);
    canvas.fill(row, "popup");
    const kit::Point start = canvas.text(row.origin(), " Say: ", "accent");
    std::string_view shown = entry_;
    for (int excess = width_of(shown) - (row.right() - start.x - 2); excess > 0;) {
        const std::string_view first = first_graphemes(shown, 1);
        excess -= width_of(first);
        shown.remove_prefix(first.size());
    }
    const kit::Point end = canvas.text(start, shown, "text");
    canvas.text(end, " ", "selected");
    canvas.rest_cursor(end);
}

kit::Binding ChatPanel::start_binding() {
    return {
        {Key::tab}, "Tab", chat_.is_offered() ? "chat" : "", "Type a line of chat", [this](Key) {
            const Status allowed = chat_.may_speak();
            typing_ = static_cast<bool>(allowed);
            return Transition::report(allowed);
        }};
}

std::vector<kit::Binding> ChatPanel::typing_bindings() {
    return {{{Key::any_character, Key::backspace},
             "",
             "",
             "",
             [this](Key pressed) {
                 kit::type_text(entry_, pressed, limits::chat_length);
                 return Transition{};
             }},
            {{Key::enter}, "Enter", "send", "", [this](Key) { return send(); }},
            {{Key::escape, Key::tab}, "Esc", "stop typing", "", [this](Key) {
                 typing_ = false;
                 return Transition{};
             }}};
}

void ChatPanel::paste(std::string_view text) {
    if (typing_) {
        kit::paste_text(entry_, text, limits::chat_length);
    }
}

kit::Choice ChatPanel::mute_choice() {
    return {chat_.muted() ? "Unmute chat" : "Mute chat", [this] {
                chat_.set_muted(!chat_.muted());
                return Transition{.notice = chat_.muted() ? "Chat is muted." : "Chat is on."};
            }};
}

void ChatPanel::add_mute_choice(std::vector<kit::Choice>& menu,
                                std::vector<kit::Choice>::iterator place) {
    if (chat_.is_offered()) {
        menu.insert(place, mute_choice());
    }
}

/// A line that is refused is kept, to be sent again.
Transition ChatPanel::send() {
    typing_ = false;
    const Status said = trim(entry_).empty() ? Status{} : chat_.say(entry_);
    if (said) {
        entry_.clear();
    }
    return Transition::report(said);
}

}  // namespace arcade::hosted
