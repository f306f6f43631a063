#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/money.hpp"
#include "engine/core/unicode.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/services.hpp"
#include "ui/lobby/chat_panel.hpp"
#include "ui/tables/control/hosted_table.hpp"

namespace arcade::hosted {

/// What the screens of all shared tables do alike: following the table a move at a time, sitting
/// down and leaving, the countdown, the chat and the menu. The controller is a HostedTable.
template <class Controller>
class TableScreen : public kit::Screen {
public:
    using Room = typename Controller::Room;
    using Table = typename Controller::Table;

    TableScreen(Room entered, const kit::Services& services)
        : controller_(std::move(entered), services),
          chat_(room().hub(), services.preferences, room().id()) {}

    [[nodiscard]] std::string_view help_page() const final {
        if (chat_.typing()) {
            return {};
        }
        return room().in_contest() ? "contest" : table_help_page();
    }

    [[nodiscard]] kit::Rect room_for_notices(kit::Rect /*area*/) const final { return {}; }

    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const final {
        const Millis left = room().time_left().value_or(0);
        return left > 0 ? std::optional(kit::until_clock_changes(left)) : std::nullopt;
    }

    kit::Transition update(kit::Millis now) final {
        if (controller_.has_cashed_out() && room().in_contest()) {
            return kit::Transition::pop();
        }
        if (controller_.has_cashed_out()) {
            return {.pops = 1,
                    .notice = "You leave with " + to_string(controller_.pool()) + ".",
                    .notice_is_brief = true};
        }
        // After a long look at a menu, only the latest moves are worth animating.
        constexpr std::size_t longest_backlog = 12;
        for (std::size_t backlog = controller_.refresh();
             backlog > longest_backlog || (backlog > 0 && now >= animation_end());
             backlog = controller_.refresh()) {
            const typename Table::Move move = controller_.show_next().value();
            note_seat_events();
            show(move, now);
        }
        if (now >= animation_end()) {
            if (room().is_called_away()) {
                return kit::Transition::pop();
            }
            remark_ = pending_remark_;
            board_ = room().in_contest() ? std::optional(room().board()) : std::nullopt;
        }
        const std::string said = chat_.update();
        kit::Transition next = kit::Transition::mention(shows_chat() ? "" : said);
        next.pushed = follow_controller(now);
        return next;
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) final {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> keys;
        if (room().in_contest() && table().is_closed()) {
            keys.push_back({{kit::Key::enter},
                            "Enter",
                            "leader board",
                            "See how the contest stands",
                            [](kit::Key) { return kit::Transition::pop(); },
                            true});
        } else if (room().is_seated()) {
            keys = seat_bindings();
        } else {
            kit::add_bindings(keys, controller_.actions());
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
    /// Called at the end of every update. It returns a screen to open, if there is one.
    virtual kit::ScreenPtr follow_controller(kit::Millis now) = 0;
    /// The keys of a guest who has a seat. Tab, Esc and Q are taken.
    virtual std::vector<kit::Binding> seat_bindings() = 0;
    /// If there is no room for it, each new line comes as a notice.
    [[nodiscard]] virtual bool shows_chat() const = 0;

    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] const Controller& controller() const { return controller_; }
    [[nodiscard]] const Room& room() const { return controller_.room(); }
    /// As far as it has been shown.
    [[nodiscard]] const Table& table() const { return controller_.table(); }
    [[nodiscard]] const ChatPanel& chat() const { return chat_; }
    /// On who last came or went: "bo sits down." A long one stops at its comma.
    [[nodiscard]] std::string remark(int width) const {
        const std::size_t comma = remark_.find(',');
        return width_of(remark_) > width && comma != std::string::npos
                   ? remark_.substr(0, comma) + "."
                   : remark_;
    }

    /// "bo leads with $1,010", while a contest's table is in play. Otherwise empty.
    [[nodiscard]] std::string contest_lead() const {
        return board_ && !board_->is_over ? board_->lead() : "";
    }

    /// In a contest, the round and the leader take the place of the game's title and detail.
    [[nodiscard]] kit::Header with_contest(kit::Header header) const {
        if (board_) {
            header.title = board_->stage();
            header.detail = contest_lead();
        }
        return header;
    }

    /// What a contest's table waits for between deals, or how it has ended. Otherwise empty.
    [[nodiscard]] std::string contest_status() const {
        if (!board_ || table().rounds().to_act()) {
            return {};
        }
        if (table().is_closed()) {
            return board_->outcome();
        }
        const std::string left = ": " + std::to_string(seconds_left().value_or(0)) + "s";
        const std::optional<Seat> bettor = table().to_bet();
        if (!bettor) {
            return "Nobody is playing" + left;
        }
        return (bettor == room().seat() ? "Your bet"
                                        : table().seating().name(*bettor) + " to bet") +
               left;
    }

    [[nodiscard]] std::optional<Millis> seconds_left() const {
        const std::optional<Millis> left = room().time_left();
        return left ? std::optional((*left + second - 1) / second) : std::nullopt;
    }

private:
    /// It is held back until the animation ends, since going broke would give away the result.
    void note_seat_events() {
        const std::vector<SeatEvent>& events = table().seat_events();
        pending_remark_ = events.empty() ? "" : describe(events.back(), table().seating());
    }

    kit::ScreenPtr menu() {
        const kit::Choice stay{"Back to the table", [] { return kit::Transition{}; }};
        std::vector<kit::Choice> choices = kit::choices_of(controller_.actions());
        choices.insert(choices.begin(), stay);
        chat_.add_mute_choice(choices, choices.end() - (controller_.may_cash_out() ? 1 : 0));
        const char* const way_out = room().is_seated() ? "Step away, keeping the seat" : "Leave";
        choices.push_back({room().in_contest() ? "Leader board" : way_out, kit::Transition::pop});
        return kit::popup_screen({.title = "Menu",
                                  .paragraphs = {"The table does not wait."},
                                  .choices = std::move(choices),
                                  .escape = stay});
    }

    Controller controller_;
    ChatPanel chat_;
    std::string remark_;
    std::string pending_remark_;
    /// A contest's, held back like the remark.
    std::optional<TableBoard> board_;
};

}  // namespace arcade::hosted
