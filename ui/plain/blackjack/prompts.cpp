#include "ui/plain/blackjack/prompts.hpp"

#include <string>
#include <vector>

#include <fmt/format.h>

#include "engine/core/either.hpp"
#include "engine/core/text.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::plain {

Money ask_table_bet(const Commands& commands, Console& console, const blackjack::Rules& rules,
                    Money chips) {
    show_pool(console, chips);
    return ask_with(commands, console, bet_question(),
                    [&](std::string_view typed) -> Result<Money> {
                        Result<Money> bet = parse_money(typed);
                        const Status allowed =
                            bet && *bet != Money{} ? check_bet(rules, *bet, chips) : Status{};
                        return allowed ? bet : allowed.error();
                    });
}

blackjack::Action ask_action(const Commands& commands, Console& console,
                             const blackjack::Rules& rules, const blackjack::Turn& turn) {
    using blackjack::Action;
    std::vector<std::string> names;
    std::vector<std::string> keys;
    for (const Action action : blackjack::all_actions) {
        if (allows(rules, turn, action)) {
            names.emplace_back(name_of(action));
            keys.push_back(fmt::format("{} to {}", letter_of(action), name_of(action)));
        }
    }
    const Question question{capitalised(either(names)) + "? ", "Type " + either(keys) + "."};
    return ask_with(commands, console, question, [&](std::string_view typed) -> Result<Action> {
        const Result<Action> action = blackjack::parse_action(typed);
        if (!action) {
            return Error{quote(typed) + " is not an action. " + question.hint};
        }
        const std::string_view reason = obstacle(rules, turn, *action);
        return reason.empty() ? action : Error{std::string(reason)};
    });
}

}  // namespace arcade::plain
