#include "ui/plain/dice/table.hpp"

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "engine/core/text.hpp"
#include "engine/dice/trophies.hpp"
#include "ui/plain/replay.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::plain {
namespace {

/// The asset has the six faces side by side, a space apart.
std::string picture_of(dice::Roll roll) {
    constexpr std::size_t width = 9;
    std::string picture;
    for (const std::string_view row : split_lines(asset("plain/dice-faces.txt"))) {
        const auto face = [row](int pips) { return row.substr((pips - 1) * (width + 1), width); };
        picture += fmt::format("{} {}\n", face(roll.first), face(roll.second));
    }
    return picture;
}

std::string odds_of(dice::Call call) {
    const dice::Terms terms = dice::terms_of(call);
    const std::string totals = terms.lowest == terms.highest
                                   ? std::to_string(terms.lowest)
                                   : fmt::format("{} to {}", terms.lowest, terms.highest);
    return fmt::format("{} is {}. It pays {} to 1, on {} rolls in {}.", terms.name, totals,
                       terms.pays, dice::winning_rolls(call), dice::possible_rolls);
}

void show_round(Console& console, const dice::Round& round) {
    console.say();
    console.draw(picture_of(round.roll));
    console.say(fmt::format("You rolled {} + {} = {}.", round.roll.first, round.roll.second,
                            round.roll.total()));
    console.say(dice::verdict(round));
}

void take_turn(Console& console, Session<dice::Game>& session) {
    const Money bet = ask_bet(console, session.game().pool());
    if (bet == Money{}) {
        console.play(session, dice::Move::cash_out());
    } else {
        console.play(session, {bet, console.ask(call_question(), dice::parse_call)});
        show_round(console, session.game().rounds().back());
    }
}

}  // namespace

void introduce_dice(Console& console) {
    console.say();
    console.say("Over/Under 7: bet on the total of two dice. A bet of 0 cashes out.");
    for (const dice::Call call : {dice::Call::high, dice::Call::low, dice::Call::sevens}) {
        console.say(odds_of(call));
    }
}

Question call_question() {
    return {"High, Low or Sevens? ", "Type H, L or S."};
}

void play(Console& console, Session<dice::Game>& session) {
    while (!session.game().finished()) {
        take_turn(console, session);
    }
    say_goodbye(console, session.game().pool());
}

void play(const Services& services, Session<dice::Game>& session) {
    while (!session.game().finished()) {
        take_turn(services.console, session);
        const auto fresh = WonTrophies(services.preferences).award(trophies_earned(session.game()));
        if (!fresh.empty()) {
            services.console.say(announcement(fresh) + ".");
        }
    }
    say_goodbye(services.console, session.game().pool());
}

Status replay_rolls(const Record& record, const Services& services) {
    const Result<dice::Game> game = replay<dice::Game>(record);
    if (!game) {
        return game.error();
    }
    Console& console = services.console;
    const std::vector<dice::Round>& rounds = game->rounds();
    const auto show = [&](int number) {
        const dice::Round& round = rounds[number - 1];
        console.say(fmt::format("Roll {} of {}. You bet {} on {}.", number, rounds.size(),
                                to_string(round.wager.bet), terms_of(round.wager.call).name));
        show_round(console, round);
        console.say("Pool: " + to_string(round.pool_after) + ".");
    };
    int step = 0;
    step_through(console, {.unit = "roll", .last = static_cast<int>(rounds.size()), .show = show},
                 step);
    return {};
}

}  // namespace arcade::plain
