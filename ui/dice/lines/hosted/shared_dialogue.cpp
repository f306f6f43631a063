#include <fmt/format.h>

#include "ui/dice/lines/hosted/hosted_lines.hpp"
#include "ui/dice/lines/lines.hpp"
#include "ui/tables/lines/table_dialogue.hpp"

namespace arcade::dice {
namespace {

std::string describe_result(const std::string& name, const Round& round) {
    const bool won = round.winnings > Money{};
    return fmt::format("{} {} {}.", name, won ? "wins" : "loses",
                       to_string(won ? round.winnings : round.wager.bet));
}

class SharedDialogue final : public hosted::TableDialogue<HostedDice> {
public:
    using TableDialogue::TableDialogue;

private:
    [[nodiscard]] Money pool_of(Seat seat) const override {
        return table().rounds().purse(seat).pool();
    }

    void introduce() override { dice::introduce(console(), room().in_contest()); }
    void take_turn() override { ask_wager(console(), controller(), commands()); }

    void tell_round() override {
        for (const auto& [seat, bet] : table().rounds().bets()) {
            console().say(describe_bet(name(seat), bet));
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
        if (const std::optional<Round> own = controller().own_round()) {
            console().say(verdict(*own));
        }
        for (const auto& [seat, round] : rounds.last_round()) {
            if (seat != room().seat()) {
                console().say(describe_result(name(seat), round));
            }
        }
    }
};

}  // namespace

void shared_dialogue(hosted::Context& context, TableRoom room, const lines::Services& services) {
    SharedDialogue(std::move(room), context, services).run();
}

void tell_last_round(lines::Console& console, const AnyTable& table) {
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
