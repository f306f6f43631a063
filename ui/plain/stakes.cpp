#include "ui/plain/stakes.hpp"

namespace arcade::plain {
namespace {

void show_pool(Console& console, Money pool) {
    console.say();
    console.say("You have " + to_string(pool) + ".");
}

}  // namespace

Money ask_pool(Console& console) {
    console.say();
    return console.ask({"Pool? ", "Type how much play money to start with, like 100."}, parse_pool);
}

Money ask_bet(Console& console, Money pool, const Aside& aside) {
    show_pool(console, pool);
    const Question question{.prompt = "Bet? ",
                            .hint = "Type an amount, like 20 or 7.50, or 0 to cash out.",
                            .aside = aside};
    return console.ask(question, [pool](std::string_view answer) -> Result<Money> {
        Result<Money> bet = parse_money(answer);
        if (!bet || *bet == Money{}) {
            return bet;
        }
        const Status allowed = check_bet(*bet, pool);
        return allowed ? bet : allowed.error();
    });
}

void see_off(Console& console, Money pool) {
    show_pool(console, pool);
    if (pool == Money{}) {
        console.say("Your pool is empty, so the game is over.");
    }
    console.say("Goodbye!");
}

}  // namespace arcade::plain
