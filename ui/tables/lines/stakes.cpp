#include "ui/tables/lines/stakes.hpp"

namespace arcade::plain {

Question pool_question() {
    return {"Pool? ", "Type how much play money to start with, like 100."};
}

Question bet_question() {
    return {"Bet? ", "Type an amount, like 20 or 7.50, or 0 to cash out."};
}

void show_pool(Console& console, Money pool) {
    console.say();
    console.say("You have " + to_string(pool) + ".");
}

Money ask_pool(Console& console) {
    console.say();
    return console.ask(pool_question(), parse_pool);
}

Money ask_bet(Console& console, Money pool) {
    show_pool(console, pool);
    return console.ask(bet_question(), std::bind_front(parse_bet, pool));
}

Result<Money> parse_bet(Money pool, std::string_view answer) {
    Result<Money> bet = parse_money(answer);
    const Status allowed = !bet || *bet == Money{} ? Status{} : check_bet(*bet, pool);
    return allowed ? bet : allowed.error();
}

void say_goodbye(Console& console, Money pool) {
    show_pool(console, pool);
    if (pool == Money{}) {
        console.say("Your pool is empty, so the game is over.");
    }
    console.say("Goodbye!");
}

}  // namespace arcade::plain
