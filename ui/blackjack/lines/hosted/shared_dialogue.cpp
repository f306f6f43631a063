#include <algorithm>

#include <fmt/format.h>

#include "engine/blackjack/hosted/shared_narration.hpp"
#include "engine/blackjack/narration.hpp"
#include "ui/blackjack/lines/cards.hpp"
#include "ui/blackjack/lines/hosted/hosted_lines.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/tables/lines/table_dialogue.hpp"

namespace arcade::blackjack {
namespace {

void tell_hands(lines::Console& console, const std::string& name, const CasinoPlayer& player) {
    const std::span<const StakedHand> hands = player.hands().all();
    const bool lone = hands.size() == 1;
    for (std::size_t index = 0; index < hands.size(); ++index) {
        const Hand& hand = hands[index].hand;
        show_hand(console, lone ? name + " has" : fmt::format("{}'s hand {}", name, index + 1),
                  hand, 0, lone && hand.natural());
    }
}

class SharedDialogue final : public hosted::TableDialogue<HostedCasino> {
public:
    SharedDialogue(TableRoom entered, hosted::Context& context, const lines::Services& services)
        : TableDialogue(std::move(entered), context, services) {
        controller().open_pages_with([this](Page page, auto) {
            page == Page::cards ? tell_own_hands()
                                : show_casino_page(console(), controller(), page);
            return Status{};
        });
    }

private:
    using Kind = Event::Kind;

    [[nodiscard]] const SharedRounds& rounds() const { return table().rounds(); }
    [[nodiscard]] const SeatView& game() { return controller().game(); }
    [[nodiscard]] Money pool_of(Seat seat) const override { return rounds().player(seat).chips(); }

    void introduce() override {
        introduce_casino(console(), rounds().rules(), room().in_contest());
    }
    void take_turn() override { take_casino_turn(console(), controller(), commands()); }

    void tell_round() override {
        for (const Seat seat : table().seating().seated()) {
            if (const std::optional<Money> bet = rounds().next_bet(seat)) {
                tell_bet(seat, *bet);
            }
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
        if (rounds().place_of(room().seat()) || rounds().dealt_in().empty()) {
            show_cards(console(), game());
        } else {
            show_dealer(console(), game());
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
    }

    /// What the events leave unsaid. The coach speaks only to its own player.
    void tell_choice(Seat seat, const CasinoMove& move) {
        if (move.kind == CasinoMove::Kind::bet) {
            tell_bet(seat, move.amount);
        }
        if (seat == room().seat()) {
            tell_comment(console(), move, game().bet(), controller().coach().settings().mode);
        } else if (move.kind == CasinoMove::Kind::decline_insurance) {
            console().say(name(seat) + " declines insurance.");
        } else if (move.kind == CasinoMove::Kind::act && move.action == Action::surrender) {
            console().say(name(seat) + " surrenders.");
        }
    }

    /// Those of these kinds, in the order in which they happened.
    void tell_events(std::span<const TableEvent> events, std::initializer_list<Kind> kinds) {
        for (const auto& [player, event] : events) {
            const Seat seat = player ? rounds().dealt_in()[*player] : room().seat();
            if (seat == room().seat()) {
                for (const std::string& sentence : narrate(game(), {&event, 1}, kinds)) {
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

    EventCursor cursor_{rounds()};
    std::optional<Seat> acting_ = rounds().to_act();
};

}  // namespace

void shared_dialogue(hosted::Context& context, TableRoom room, const lines::Services& services) {
    SharedDialogue(std::move(room), context, services).run();
}

void opening_dialogue(hosted::Context& context, const lines::Services& services) {
    lines::Console& console = services.console;
    TableSetUp set_up(services.preferences);
    console.say("The rules: " + describe(set_up.rules()) + ".");
    console.say("To change them first, type commands. Long timers give " + timers_in_words(true) +
                ".");
    const GameId id = ask_with(
        rule_commands(console, set_up), console,
        {"Long timers? (y/n) ", "Type Y or N to open the table."}, [&](std::string_view typed) {
            const Result<bool> long_timers = lines::parse_yes_or_no(typed);
            return long_timers ? open_casino_table(context.hub, set_up.rules(), *long_timers)
                               : long_timers.error();
        });
    context.room(std::string(game_kind), id).dialogue(services);
}

void tell_last_round(lines::Console& console, const AnyTable& table) {
    const SharedRounds& rounds = table.rounds();
    show_dealer(console, rounds.view(rounds.dealt_in().front()));
    for (const Seat seat : rounds.dealt_in()) {
        tell_hands(console, table.seating().name(seat), rounds.player(seat));
        console.say(verdict_on(table.seating().name(seat), rounds.player(seat)));
    }
}

}  // namespace arcade::blackjack
