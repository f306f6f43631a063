#include "ui/dice/lines/lines.hpp"

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "engine/core/text.hpp"
#include "ui/lines/replay.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::dice {
namespace {

/// The asset has the six faces side by side, a space apart.
std::string picture_of(Roll roll) {
    constexpr std::size_t width = 9;
    std::string picture;
    for (const std::string_view row : split_lines(asset("lines/dice-faces.txt"))) {
        const auto face = [row](int pips) { return row.substr((pips - 1) * (width + 1), width); };
        picture += fmt::format("{} {}\n", face(roll.first), face(roll.second));
    }
    return picture;
}

std::string odds_of(Call call) {
    const Terms terms = terms_of(call);
    return fmt::format("{} is {}. It pays {} to 1, on {} rolls in {}.", terms.name,
                       totals_in_words(call), terms.pays, winning_rolls(call), possible_rolls);
}

void show_round(lines::Console& console, const Round& round) {
    console.say();
    console.draw(picture_of(round.roll));
    console.say("You rolled " + sum_in_words(round.roll) + ".");
    console.say(verdict(round));
}

}  // namespace

void introduce(lines::Console& console, bool in_contest) {
    console.say();
    console.say("Over/Under 7: bet on the total of two dice. " +
                lines::what_a_bet_of_0_does(in_contest));
    for (const Call call : {Call::high, Call::low, Call::sevens}) {
        console.say(odds_of(call));
    }
}

void ask_wager(lines::Console& console, DiceController& controller,
               const lines::Commands& commands) {
    show_pool(console, controller.pool());
    Money bet;
    ask_until_taken(console, controller, lines::bet_question(), commands,
                    [&](std::string_view typed) -> Status {
                        const Result<Money> amount = parse_money(typed);
                        if (!amount) {
                            return amount.error();
                        }
                        bet = *amount;
                        return bet == Money{} ? controller.cash_out()
                                              : check_bet(bet, controller.pool());
                    });
    if (bet != Money{}) {
        ask_until_taken(console, controller, {"High, Low or Sevens? ", "Type H, L or S."}, commands,
                        [&](std::string_view typed) {
                            const Result<Call> call = parse_call(typed);
                            return call ? controller.bet({bet, *call}) : call.error();
                        });
    }
}

void start_in_lines(const lines::Services& services, std::optional<Money> pool) {
    introduce(services.console);
    if (!pool) {
        services.console.say();
        pool = services.console
                   .ask(lines::pool_question(),
                        std::bind_front(choose_options, std::ref(services.preferences)))
                   .pool;
    }
    play_in_lines(services.begin<Game>({*pool}), services);
}

void play_in_lines(Session<Game> session, const lines::Services& services) {
    SoloDice controller(std::move(session), services);
    const Game& game = controller.game();
    while (!game.finished()) {
        const std::size_t rolls = game.rounds().size();
        ask_wager(services.console, controller);
        if (game.rounds().size() > rolls) {
            show_round(services.console, game.rounds().back());
        }
        say_events(services.console, controller);
    }
    say_goodbye(services.console, game.pool());
}

Status replay_in_lines(const Record& record, const lines::Services& services) {
    const Result<Game> game = replay<Game>(record);
    if (!game) {
        return game.error();
    }
    lines::Console& console = services.console;
    const std::vector<Round>& rounds = game->rounds();
    const auto show = [&](int number) {
        const Round& round = rounds[number - 1];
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

}  // namespace arcade::dice
