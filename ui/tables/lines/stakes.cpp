#include "ui/tables/lines/stakes.hpp"

namespace arcade::lines {

Question pool_question() {
    return {"Pool? ", "Type how much play money to start with, like 100."};
}

Question bet_question() {
    return {"Bet? ", "Type an amount, like 20 or 7.50, or 0 to cash out."};
}

std::string what_a_bet_of_0_does(bool in_contest) {
    return in_contest ? "A bet of 0 sits you out until you type sit." : "A bet of 0 cashes out.";
}

void show_pool(Console& console, Money pool) {
    console.say();
    console.say("You have " + to_string(pool) + ".");
}

void say_goodbye(Console& console, Money pool) {
    show_pool(console, pool);
    if (pool == Money{}) {
        console.say("Your pool is empty, so the game is over.");
    }
    console.say("Goodbye!");
}

void ask_until_taken(Console& console, const control::Controller& controller,
                     const Question& question, const Commands& commands,
                     const std::function<Status(std::string_view)>& take) {
    const auto attempt = [&](std::string_view answer) -> Result<bool> {
        const Status taken = take(answer);
        if (controller.closed()) {
            console.report(taken);
            Console::leave(Ending::closed);
        }
        return taken ? Result(true) : taken.error();
    };
    commands.empty() ? console.ask(question, attempt)
                     : ask_with(commands, console, question, attempt);
}

}  // namespace arcade::lines
