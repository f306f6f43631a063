#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "engine/core/text.hpp"
#include "engine/online/table_room.hpp"
#include "ui/lobby/dialogues.hpp"

namespace arcade::online {

/// What all shared tables do alike in line mode: telling each move, asking only when the table
/// waits for the guest, and the words that can be typed at any time.
template <class Table>
class TableDialogue {
public:
    TableDialogue(TableRoom<Table> room, Context& context, const plain::Services& services)
        : room_(std::move(room)),
          context_(context),
          console_(services.console),
          chat_(context.hub, services, room_.id()) {}
    TableDialogue(const TableDialogue&) = delete;
    TableDialogue& operator=(const TableDialogue&) = delete;
    virtual ~TableDialogue() = default;

    /// Until the guest cashes out or quits, or the table closes.
    void run() {
        introduce();
        tell_table();
        const plain::Ending ending = plain::converse([this] { follow(); });
        // Others should not have to wait for somebody who meant to go. The chips stay here for
        // them.
        if (ending == plain::Ending::quit && room_.is_seated() &&
            table().seating().seated().size() > 1 && !room_.leave()) {
            console_.say(
                "Your bet stands, and you keep the seat until you have missed two rounds.");
        }
        if (ending != plain::Ending::finished) {
            plain::Console::leave(ending);
        }
    }

protected:
    /// The game and its rules.
    virtual void introduce() = 0;
    /// The players, their chips, and the round so far.
    virtual void tell_table() = 0;
    /// `table()` has just taken this move. Who came and went is told for it.
    virtual void tell(const typename Table::Move& move, bool settled_a_round) = 0;
    /// Asks for the bet or the decision that the table waits for, and plays it or cashes out.
    virtual void take_turn() = 0;
    virtual void say_goodbye() = 0;
    virtual plain::Commands own_commands() { return {}; }

    [[nodiscard]] const TableRoom<Table>& room() const { return room_; }
    /// As far as it has been told.
    [[nodiscard]] const Table& table() const { return room_.shown(); }
    [[nodiscard]] plain::Console& console() const { return console_; }

    /// The words that can be typed at any time.
    plain::Commands commands() {
        const plain::Commands of_any_table{
            {"table", "the players, and the round so far", [this] { tell_table(); }},
            {"time", "how long the table will wait", [this] {
                 const std::optional<Millis> left = room_.time_left();
                 console_.say(left ? "The table goes on in " + duration_in_words(*left) + "."
                                   : "There is no hurry.");
             }}};
        return joined(joined(own_commands(), of_any_table), chat_.commands());
    }

    void play(const typename Table::Play& own) { report(room_.play(own)); }
    void cash_out() { cashed_out_ = report(room_.leave()); }

private:
    bool report(const Status& done) {
        if (!done) {
            console_.say(done.error().message);
        }
        return static_cast<bool>(done);
    }

    void follow() {
        const NewsTeller teller = [this] { return tell_news(); };
        for (tell_news(); !cashed_out_ && !table().seating().is_closed(); tell_news()) {
            if (!room_.is_seated()) {
                console_.say("You are watching. Type sit for a seat, or quit.");
                watch(teller);
            } else if (room_.is_awaited()) {
                tell_time_left();
                with_news(context_, console_, teller, [this] { take_turn(); });
            } else {
                with_news(context_, console_, teller, [this] { await_turn(); });
            }
        }
        has_ever_sat() ? say_goodbye() : console_.say("The table has closed.");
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
                return plain::Console::Heard::keep_listening;
            });
        });
    }

    [[nodiscard]] bool has_ever_sat() const {
        return static_cast<std::size_t>(room_.seat()) < table().seating().names().size();
    }

    void tell_time_left() {
        if (const std::optional<Millis> left = room_.time_left()) {
            console_.say(capitalised(duration_in_words(*left)) + " left.");
        }
    }

    /// Whether what the guest is being asked, or is waiting for, has changed.
    bool tell_news() {
        const auto situation = [this] {
            const bool seated = room_.is_seated();
            return std::tuple(seated, room_.is_awaited(),
                              seated ? table().rounds().rounds_settled() : 0,
                              seated && table().rounds().to_act(), table().seating().is_closed());
        };
        const auto before = situation();
        const bool was_hurried = table().deadline().has_value();
        bool timed_out = false;
        for (std::int64_t settled = table().rounds().rounds_settled();
             const auto move = room_.show_next();) {
            tell_move(*move, std::exchange(settled, table().rounds().rounds_settled()) !=
                                 table().rounds().rounds_settled());
            timed_out =
                timed_out || (move->kind == Table::Move::Kind::timeout && room_.is_seated());
        }
        chat_.tell_news();
        const bool changed = timed_out || situation() != before;
        if (!changed && !was_hurried && room_.is_awaited()) {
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
    }

    void await_turn() {
        console_.listen(
            [this](std::string_view line) {
                if (!run_command(console_, commands(), line)) {
                    console_.say("It is not your turn. Type table, time, say TEXT, mute or quit.");
                }
                return plain::Console::Heard::keep_listening;
            },
            [this](std::string_view line) { return !is_command(commands(), line); });
    }

    void hear(std::string_view line) {
        if (lower_case(line) == "sit") {
            report(room_.sit());
        } else if (!run_command(console_, commands(), line)) {
            console_.say("You have no seat. Type sit, table, time, say TEXT, mute or quit.");
        }
    }

    TableRoom<Table> room_;
    Context& context_;
    plain::Console& console_;
    ChatDialogue chat_;
    bool cashed_out_ = false;
};

}  // namespace arcade::online
