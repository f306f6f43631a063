#include <fmt/format.h>

#include "ui/dice/online/hosting.hpp"
#include "ui/plain/dice/table.hpp"
#include "ui/tables/lines/stakes.hpp"
#include "ui/tables/lines/table_dialogue.hpp"

namespace arcade::dice {
namespace {

std::string describe_result(const std::string& name, const Round& round) {
    const bool won = round.winnings > Money{};
    return fmt::format("{} {} {}.", name, won ? "wins" : "loses",
                       to_string(won ? round.winnings : round.wager.bet));
}

class SharedDialogue final : public online::TableDialogue<SharedTable> {
public:
    using TableDialogue::TableDialogue;

private:
    [[nodiscard]] const std::string& name(Seat seat) const { return table().seating().name(seat); }
    [[nodiscard]] Money pool(Seat seat) const { return table().rounds().purse(seat).pool(); }

    void introduce() override { plain::introduce_dice(console()); }
    void say_goodbye() override { plain::say_goodbye(console(), pool(room().seat())); }

    void tell_table() override {
        for (const Seat seat : table().seating().seated()) {
            if (seat != room().seat()) {
                console().say(
                    fmt::format("{} is at the table with {}.", name(seat), to_string(pool(seat))));
            }
        }
        for (const auto& [seat, bet] : table().rounds().bets()) {
            console().say(describe_bet(name(seat), bet));
        }
        if (table().seating().seated() == std::vector{room().seat()}) {
            console().say("You are alone at the table so far.");
        }
    }

    void tell(const SharedTable::Move& move, bool settled_a_round) override {
        if (move.kind == SharedTable::Move::Kind::play) {
            console().say(describe_bet(name(move.seat), move.play));
        }
        if (!settled_a_round) {
            return;
        }
        const SharedRounds& rounds = table().rounds();
        console().say(describe_roll(rounds.rolls().back()));
        if (const auto own = rounds.last_round().find(room().seat());
            own != rounds.last_round().end()) {
            console().say(verdict(own->second));
        }
        for (const auto& [seat, round] : rounds.last_round()) {
            if (seat != room().seat()) {
                console().say(describe_result(name(seat), round));
            }
        }
    }

    void take_turn() override {
        const Money own_pool = pool(room().seat());
        plain::show_pool(console(), own_pool);
        const Money bet = ask_with(commands(), console(), plain::bet_question(),
                                   std::bind_front(plain::parse_bet, own_pool));
        if (bet == Money{}) {
            cash_out();
        } else {
            play({bet, ask_with(commands(), console(), plain::call_question(), parse_call)});
        }
    }
};

}  // namespace

void shared_dialogue(online::Context& context, TableRoom room, const plain::Services& services) {
    SharedDialogue(std::move(room), context, services).run();
}

void tell_last_round(plain::Console& console, const SharedTable& table) {
    const SharedRounds& rounds = table.rounds();
    for (const auto& [seat, round] : rounds.last_round()) {
        console.say(describe_bet(table.seating().name(seat), round.wager));
    }
    console.say(describe_roll(rounds.rolls().back()));
    for (const auto& [seat, round] : rounds.last_round()) {
        console.say(describe_result(table.seating().name(seat), round));
    }
}

}  // namespace arcade::dice
