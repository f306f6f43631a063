#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/money.hpp"
#include "engine/core/unicode.hpp"
#include "engine/online/table_room.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/lobby/chat_panel.hpp"

namespace arcade::online {

/// What the screens of all shared tables do alike: following the table a move at a time, sitting
/// down and leaving, the countdown, the chat and the menu.
template <class Table>
class TableScreen : public kit::Screen {
public:
    TableScreen(TableRoom<Table> room, Preferences& preferences)
        : room_(std::move(room)), chat_(room_.hub(), preferences, room_.id()) {}

    [[nodiscard]] std::string_view help_page() const final {
        return chat_.typing() ? "" : table_help_page();
    }

    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const final {
        const Millis left = room_.time_left().value_or(0);
        return left > 0 ? std::optional(kit::until_clock_changes(left)) : std::nullopt;
    }

    kit::Transition update(kit::Millis now) final {
        // After a long look at a menu, only the latest moves are worth animating.
        constexpr std::size_t longest_backlog = 12;
        for (std::size_t backlog = room_.refresh();
             backlog > longest_backlog || (backlog > 0 && now >= animation_end());
             backlog = room_.refresh()) {
            const typename Table::Move move = room_.show_next().value();
            note_seat_events();
            show(move, now);
        }
        if (now >= animation_end()) {
            remark_ = pending_remark_;
            settle(now);
        }
        const std::string said = chat_.update();
        return kit::Transition::mention(shows_chat() ? "" : said);
    }

    std::vector<kit::Binding> bindings(kit::Millis now) final {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> keys;
        if (room_.is_seated()) {
            keys = seat_bindings(now);
        } else if (table().seating().free_chairs() > 0 && !table().seating().is_closed()) {
            keys.push_back({{kit::Key::enter},
                            "Enter",
                            "sit down",
                            "Take a seat",
                            [this](kit::Key) { return kit::Transition::report(room_.sit()); },
                            true});
        }
        // It keeps its place in a crowded footer.
        keys.insert(keys.begin() + std::min<std::ptrdiff_t>(std::ssize(keys), 2),
                    chat_.start_binding());
        keys.push_back({{kit::Key::escape, kit::key('q')},
                        "Esc",
                        "menu",
                        "Leave, or mute the chat",
                        [this](kit::Key) { return kit::Transition::push(menu()); }});
        return keys;
    }

    void paste(std::string_view text) final { chat_.paste(text); }

protected:
    [[nodiscard]] virtual std::string_view table_help_page() const = 0;
    /// `table()` has just taken this move. Here its animation starts.
    virtual void show(const typename Table::Move& move, kit::Millis now) = 0;
    /// Called at every update while nothing moves.
    virtual void settle(kit::Millis /*now*/) {}
    /// The keys of a guest who has a seat. Tab, Esc and Q are taken.
    virtual std::vector<kit::Binding> seat_bindings(kit::Millis now) = 0;
    virtual std::vector<kit::Choice> menu_choices() { return {}; }
    /// What the guest would leave with.
    [[nodiscard]] virtual Money holdings() const = 0;
    /// If there is no room for it, each new line comes as a notice.
    [[nodiscard]] virtual bool shows_chat() const = 0;

    [[nodiscard]] TableRoom<Table>& room() { return room_; }
    [[nodiscard]] const TableRoom<Table>& room() const { return room_; }
    /// As far as it has been shown.
    [[nodiscard]] const Table& table() const { return room_.shown(); }
    [[nodiscard]] const ChatPanel& chat() const { return chat_; }
    /// On who last came or went: "bo sits down." A long one stops at its comma.
    [[nodiscard]] std::string remark(int width) const {
        const std::size_t comma = remark_.find(',');
        return width_of(remark_) > width && comma != std::string::npos
                   ? remark_.substr(0, comma) + "."
                   : remark_;
    }

    [[nodiscard]] std::optional<Millis> seconds_left() const {
        const std::optional<Millis> left = room_.time_left();
        return left ? std::optional((*left + second - 1) / second) : std::nullopt;
    }

    kit::Transition cash_out() {
        const Status left = room_.leave();
        return left ? kit::Transition{.pops = 1,
                                      .notice = "You leave with " + to_string(holdings()) + ".",
                                      .notice_is_brief = true}
                    : kit::Transition::report(left);
    }

private:
    /// It is held back until the animation ends, since going broke would give away the result.
    void note_seat_events() {
        const std::vector<SeatEvent>& events = table().seat_events();
        pending_remark_ = events.empty() ? "" : describe(events.back(), table().seating());
    }

    kit::ScreenPtr menu() {
        const kit::Choice stay{"Back to the table", [] { return kit::Transition{}; }};
        std::vector<kit::Choice> choices = menu_choices();
        choices.insert(choices.begin(), stay);
        choices.push_back(chat_.mute_choice());
        if (room_.is_seated() && !table().rounds().has_stake(room_.seat())) {
            choices.push_back({"Cash out and leave", [this] { return cash_out(); }});
        }
        choices.push_back(
            {room_.is_seated() ? "Step away, keeping the seat" : "Leave", kit::Transition::pop});
        return kit::dialog_screen({.title = "Menu",
                                   .paragraphs = {"The table does not wait."},
                                   .choices = std::move(choices),
                                   .escape = stay});
    }

    TableRoom<Table> room_;
    ChatPanel chat_;
    std::string remark_;
    std::string pending_remark_;
};

}  // namespace arcade::online
