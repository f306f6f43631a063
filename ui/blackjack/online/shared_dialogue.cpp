#include <algorithm>

#include <fmt/format.h>

#include "engine/blackjack/hosted/advice_mark.hpp"
#include "engine/blackjack/hosted/shared_narration.hpp"
#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/review/comments.hpp"
#include "ui/blackjack/online/hosting.hpp"
#include "ui/plain/blackjack/cards.hpp"
#include "ui/plain/blackjack/casino_table.hpp"
#include "ui/plain/blackjack/reference.hpp"
#include "ui/tables/lines/stakes.hpp"
#include "ui/tables/lines/table_dialogue.hpp"

namespace arcade::blackjack {
namespace {

void tell_hands(plain::Console& console, const std::string& name, const CasinoPlayer& player) {
    const std::span<const StakedHand> hands = player.hands().all();
    const bool lone = hands.size() == 1;
    for (std::size_t index = 0; index < hands.size(); ++index) {
        const Hand& hand = hands[index].hand;
        plain::show_hand(console,
                         lone ? name + " has" : fmt::format("{}'s hand {}", name, index + 1), hand,
                         0, lone && hand.natural());
    }
}

class SharedDialogue final : public online::TableDialogue<SharedTable> {
public:
    SharedDialogue(TableRoom entered, online::Context& context, const plain::Services& services)
        : TableDialogue(std::move(entered), context, services),
          preferences_(services.preferences),
          settings_(CoachSettings::recall(preferences_)),
          cursor_(rounds()),
          advice_mark_(preferences_, room().id()) {}

private:
    using Kind = Event::Kind;

    [[nodiscard]] const SharedRounds& rounds() const { return table().rounds(); }
    [[nodiscard]] const std::string& name(Seat seat) const { return table().seating().name(seat); }
    [[nodiscard]] SeatView game() const { return rounds().view(room().seat()); }

    /// A watcher never needs one.
    const Judge& judge() {
        if (!judge_) {
            judge_.emplace(Chart::compute(rounds().rules()).value());
        }
        return *judge_;
    }

    void introduce() override { plain::introduce_casino(console(), rounds().rules()); }
    void say_goodbye() override { plain::say_goodbye(console(), game().chips()); }

    void tell_table() override {
        const std::vector<Seat> seated = table().seating().seated();
        for (const Seat seat : seated) {
            if (seat != room().seat()) {
                console().say(fmt::format("{} is at the table with {}.", name(seat),
                                          to_string(rounds().player(seat).chips())));
            }
            if (const std::optional<Money> bet = rounds().next_bet(seat)) {
                tell_bet(seat, *bet);
            }
        }
        if (seated == std::vector{room().seat()}) {
            console().say("You are alone at the table so far.");
        }
        if (rounds().to_act()) {
            tell_all_hands();
            tell_whose_turn();
        }
    }

    void tell_bet(Seat seat, Money bet) {
        console().say(fmt::format("{} bets {}.", name(seat), to_string(bet)));
    }

    /// The guest's own come last, next to the question.
    void tell_all_hands() {
        for (const Seat seat : rounds().dealt_in()) {
            if (seat != room().seat()) {
                tell_hands(console(), name(seat), rounds().player(seat));
            }
        }
        tell_own_hands();
    }

    void tell_own_hands() {
        const SeatView own = game();
        if (rounds().place_of(room().seat()) || rounds().dealt_in().empty()) {
            plain::show_casino_table(console(), own);
        } else {
            plain::show_hand(console(), "The dealer has", own.dealer(), own.cards_face_down(),
                             own.dealer().natural());
        }
    }

    void tell_whose_turn() {
        if (const std::optional<Seat> acting = rounds().to_act();
            acting && acting != room().seat()) {
            console().say(name(*acting) + " is to play.");
        }
    }

    void tell(const SharedTable::Move& move, bool settled_a_round) override {
        const bool plays = move.kind == SharedTable::Move::Kind::play;
        if (plays) {
            tell_choice(move.seat, move.play);
        }
        const std::span<const TableEvent> fresh = cursor_.take(rounds());
        const bool turn_passed = std::exchange(acting_, rounds().to_act()) != rounds().to_act();
        if (!fresh.empty() && fresh.size() == rounds().events().size()) {
            tell_events(fresh, {Kind::ran_out, Kind::new_deck});
            tell_all_hands();
            tell_events(fresh, {Kind::peeked});
        } else {
            tell_events(fresh, {Kind::insured, Kind::peeked, Kind::insurance_settled, Kind::doubled,
                                Kind::split, Kind::dealt, Kind::revealed, Kind::stood, Kind::busted,
                                Kind::ran_out, Kind::new_deck});
            if (settled_a_round || (acting_ == room().seat() && (turn_passed || !fresh.empty()))) {
                tell_own_hands();
            }
        }
        if (settled_a_round) {
            tell_results(fresh);
        } else if (turn_passed) {
            tell_whose_turn();
        }
        assisted_ = assisted_ && fresh.empty() && !turn_passed;
    }

    /// What the events leave unsaid. The coach speaks only to its own player.
    void tell_choice(Seat seat, const CasinoMove& move) {
        if (move.kind == CasinoMove::Kind::bet) {
            tell_bet(seat, move.amount);
        }
        if (seat == room().seat()) {
            if (const std::string said = comment(move, game().bet(), settings_.mode);
                !said.empty()) {
                console().say("Coach: " + said);
            }
        } else if (move.kind == CasinoMove::Kind::decline_insurance) {
            console().say(name(seat) + " declines insurance.");
        } else if (move.kind == CasinoMove::Kind::act && move.action == Action::surrender) {
            console().say(name(seat) + " surrenders.");
        }
    }

    /// Those of these kinds, in the order in which they happened.
    void tell_events(std::span<const TableEvent> events, std::initializer_list<Kind> kinds) {
        const SeatView own = game();
        for (const auto& [player, event] : events) {
            const Seat seat = player ? rounds().dealt_in()[*player] : room().seat();
            if (seat == room().seat()) {
                for (const std::string& sentence : narrate(own, {&event, 1}, kinds)) {
                    console().say(sentence);
                }
            } else if (const std::string said =
                           narrate_other(name(seat), rounds().player(seat), event);
                       !said.empty() && std::ranges::count(kinds, event.kind) > 0) {
                console().say(said);
            }
        }
    }

    void tell_results(std::span<const TableEvent> events) {
        if (rounds().place_of(room().seat())) {
            tell_events(events, {Kind::settled});
            console().say(verdict(game()));
        }
        for (const Seat seat : rounds().dealt_in()) {
            if (seat != room().seat()) {
                console().say(verdict_on(name(seat), rounds().player(seat)));
            }
        }
        tell_events(events, {Kind::shuffled});
    }

    void take_turn() override {
        const SeatView own = game();
        if (settings_.mode == CoachSettings::Mode::always && own.in_round()) {
            advise();
        } else if (settings_.mode == CoachSettings::Mode::always && !settings_.counting) {
            console().say(bet_advice(own, judge().estimate(own), settings_));
        }
        CasinoMove move = plain::ask_casino_move(commands(), console(), own);
        if (move.kind == CasinoMove::Kind::cash_out) {
            cash_out();
            return;
        }
        move.assisted = assisted_ || advice_mark_.is_set(rounds(), room().seat());
        play(judge().graded(own, move, settings_));
    }

    void advise() {
        if (!room().is_awaited()) {
            console().say("The coach speaks when it is your turn.");
            return;
        }
        assisted_ = true;
        advice_mark_.set(rounds(), room().seat());
        console().say(advice_in_words(game(), judge(), settings_));
    }

    void change_setting(std::string_view key, std::string_view value) {
        const Status changed =
            value.empty() ? Status{} : settings_.change(preferences_, key, value);
        console().say(changed ? settings_.describe() : changed.error().message);
    }

    plain::Commands own_commands() override {
        plain::Commands own{
            {"coach", "the exact odds; or, with always, errors or silent, when it speaks",
             [this](std::string_view mode) {
                 mode.empty() ? advise() : change_setting("coach", mode);
             }},
            {"hand", "hear your cards again", [this](auto) { tell_own_hands(); }},
            {"chart", "the strategy chart for this table",
             [this](auto) {
                 assisted_ = assisted_ || game().in_round();
                 advice_mark_.set(rounds(), room().seat());
                 plain::show_chart(console(), judge().chart());
             }},
            {"rules", "this table's rules",
             [this](auto) { plain::show_rules(console(), rounds().rules()); }},
            {"tray", "how full the discard tray is",
             [this](auto) { console().say(in_words(rounds().dealer().tray())); }}};
        plain::add_setting_commands(own, std::bind_front(&SharedDialogue::change_setting, this));
        return own;
    }

    Preferences& preferences_;
    CoachSettings settings_;
    EventCursor cursor_;
    AdviceMark advice_mark_;
    std::optional<Seat> acting_ = rounds().to_act();
    std::optional<Judge> judge_;
    /// The answer to the guest's present choice has been shown.
    bool assisted_ = false;
};

}  // namespace

void shared_dialogue(online::Context& context, TableRoom room, const plain::Services& services) {
    SharedDialogue(std::move(room), context, services).run();
}

void tell_last_round(plain::Console& console, const SharedTable& table) {
    const SharedRounds& rounds = table.rounds();
    const SeatView view = rounds.view(rounds.dealt_in().front());
    plain::show_hand(console, "The dealer has", view.dealer(), 0, view.dealer().natural());
    for (const Seat seat : rounds.dealt_in()) {
        tell_hands(console, table.seating().name(seat), rounds.player(seat));
        console.say(verdict_on(table.seating().name(seat), rounds.player(seat)));
    }
}

}  // namespace arcade::blackjack
