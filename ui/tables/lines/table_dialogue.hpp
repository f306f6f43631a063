#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "engine/core/text.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/tables/control/hosted_table.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::hosted {

/// What all shared tables do alike in line mode: telling each move, asking only when the table
/// waits for the guest, and the words that can be typed at any time. The controller is a
/// HostedTable.
template <class Controller>
class TableDialogue {
public:
    using Room = typename Controller::Room;
    using Table = typename Controller::Table;

    TableDialogue(Room entered, Context& context, const lines::Services& services)
        : controller_(std::move(entered), services),
          context_(context),
          console_(services.console),
          chat_(context.hub, services, room().id()) {}
    TableDialogue(const TableDialogue&) = delete;
    TableDialogue& operator=(const TableDialogue&) = delete;
    virtual ~TableDialogue() = default;

    /// Until the guest cashes out or quits, the table closes, or a contest calls them to another.
    void run() {
        introduce();
        if (room().in_contest()) {
            console_.say("This is a contest. Type leaders for the scores.");
            tell_contest_round();
        }
        tell_table();
        const lines::Ending ending = lines::converse([this] { follow(); });
        // Others should not have to wait for somebody who meant to go. The chips stay here for
        // them.
        if (ending == lines::Ending::quit && room().is_seated() &&
            (room().in_contest() || table().seating().seated().size() > 1) &&
            !controller_.cash_out()) {
            console_.say(
                room().in_contest()
                    ? "Your bet stands."
                    : "Your bet stands, and you keep the seat until you have missed two rounds.");
        }
        if (ending != lines::Ending::finished) {
            lines::Console::leave(ending);
        }
    }

protected:
    /// The game and its rules.
    virtual void introduce() = 0;
    [[nodiscard]] virtual Money pool_of(Seat seat) const = 0;
    /// The bets and the cards of the round so far.
    virtual void tell_round() = 0;
    /// `table()` has just taken this move. Who came and went is told for it.
    virtual void tell(const typename Table::Move& move, bool settled_a_round) = 0;
    /// Asks for the bet or the decision that the table waits for, and plays it or cashes out.
    virtual void take_turn() = 0;

    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] const Room& room() const { return controller_.room(); }
    /// As far as it has been told.
    [[nodiscard]] const Table& table() const { return controller_.table(); }
    [[nodiscard]] const std::string& name(Seat seat) const { return table().seating().name(seat); }
    [[nodiscard]] lines::Console& console() const { return console_; }

    /// The words that can be typed at any time.
    lines::Commands commands() {
        lines::Commands of_any_table{
            {"table", "the players, and the round so far", [this] { tell_table(); }},
            {"time", "how long the table will wait", [this] {
                 const std::optional<Millis> left = room().time_left();
                 console_.say(left ? "The table goes on in " + duration_in_words(*left) + "."
                                   : "There is no hurry.");
             }}};
        if (room().in_contest()) {
            of_any_table.push_back({"leaders", "the leader board",
                                    [this] { console_.say(room().board().standings()); }});
        }
        return joined(joined(commands_of(console_, controller_.actions()), of_any_table),
                      chat_.commands());
    }

private:
    /// Once, as each round begins.
    void tell_contest_round() {
        const TableBoard board = room().board();
        if (!board.is_over && std::exchange(round_told_, board.round) != board.round) {
            console_.say(board.stage() + (board.round > 1 ? ": " + board.lead() : "") + ".");
        }
        if (const std::optional<Seat> bettor = table().to_bet();
            std::exchange(bettor_told_, bettor) != bettor && bettor && bettor != room().seat()) {
            console_.say(name(*bettor) + " is to bet.");
        }
    }

    void tell_table() {
        const std::vector<Seat> seated = table().seating().seated();
        for (const Seat seat : seated) {
            if (seat != room().seat()) {
                const std::string chips = to_string(pool_of(seat));
                const std::string standing = table().standing(seat, pool_of(seat));
                console_.say(
                    name(seat) + " is at the table with " + chips +
                    (standing == chips ? "." : ": " + standing + ", having bought in again."));
            }
        }
        if (seated == std::vector{room().seat()}) {
            console_.say("You are alone at the table so far.");
        }
        tell_round();
    }

    void follow() {
        const NewsTeller teller = [this] { return tell_news(); };
        for (tell_news();
             !controller_.has_cashed_out() && !table().is_closed() && !room().is_called_away();
             tell_news()) {
            if (!room().is_seated()) {
                console_.say(room().in_contest() && !room().may_sit()
                                 ? "You are watching."
                                 : "You are watching. Type sit for a seat, or quit.");
                watch(teller);
            } else if (room().is_awaited()) {
                tell_time_left();
                with_news(context_, console_, teller, [this] { take_turn(); });
            } else {
                with_news(context_, console_, teller, [this] { await_turn(); });
            }
        }
        // A contest has its own last words.
        if (!room().in_contest()) {
            has_ever_sat() ? say_goodbye(console_, controller_.pool())
                           : console_.say("The table has closed.");
        }
    }

    /// Whoever came to play, and has lost their seat, goes when their input ends.
    void watch(const NewsTeller& teller) {
        if (!has_ever_sat()) {
            listen_as_watcher(context_, console_, teller,
                              [this](std::string_view line) { hear(line); });
            return;
        }
        with_news(context_, console_, teller, [this] {
            console_.listen([this](std::string_view line) {
                hear(line);
                return lines::Console::Heard::keep_listening;
            });
        });
    }

    [[nodiscard]] bool has_ever_sat() const {
        return static_cast<std::size_t>(room().seat()) < table().seating().names().size();
    }

    void tell_time_left() {
        if (const std::optional<Millis> left = room().time_left()) {
            console_.say(capitalised(duration_in_words(*left)) + " left.");
        }
    }

    /// Whether what the guest is being asked, or is waiting for, has changed.
    bool tell_news() {
        const auto situation = [this] {
            const bool seated = room().is_seated();
            return std::tuple(
                seated, room().is_awaited(), seated ? table().rounds().rounds_settled() : 0,
                seated && table().rounds().to_act(), table().is_closed(), room().is_called_away());
        };
        const auto before = situation();
        const bool was_hurried = table().deadline().has_value();
        bool timed_out = false;
        for (std::int64_t settled = table().rounds().rounds_settled();
             const auto move = controller_.show_next();) {
            tell_move(*move, std::exchange(settled, table().rounds().rounds_settled()) !=
                                 table().rounds().rounds_settled());
            timed_out =
                timed_out || (move->kind == Table::Move::Kind::timeout && room().is_seated());
        }
        chat_.tell_news();
        const bool changed = timed_out || situation() != before;
        if (!changed && !was_hurried && room().is_awaited()) {
            tell_time_left();
        }
        return changed;
    }

    /// A seat that is lost in a round is lost after its result.
    void tell_move(const typename Table::Move& move, bool settled_a_round) {
        const auto tell_events = [this](bool afterwards) {
            for (const SeatEvent& event : table().seat_events()) {
                if ((event.kind > SeatEvent::Kind::timed_out) == afterwards) {
                    console_.say(describe(event, table().seating()));
                }
            }
        };
        tell_events(false);
        tell(move, settled_a_round);
        tell_events(true);
        if (room().in_contest()) {
            tell_contest_round();
        }
    }

    void await_turn() {
        console_.listen(
            [this](std::string_view line) {
                if (!run_command(console_, commands(), line)) {
                    console_.say("It is not your turn. Type table, time, say TEXT, mute or quit.");
                }
                return lines::Console::Heard::keep_listening;
            },
            [this](std::string_view line) { return !is_command(commands(), line); });
    }

    void hear(std::string_view line) {
        if (!run_command(console_, commands(), line)) {
            console_.say("You have no seat. Type sit, table, time, say TEXT, mute or quit.");
        }
    }

    Controller controller_;
    Context& context_;
    lines::Console& console_;
    ChatDialogue chat_;
    int round_told_ = 0;
    std::optional<Seat> bettor_told_;
};

}  // namespace arcade::hosted
