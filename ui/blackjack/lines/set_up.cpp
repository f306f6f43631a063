#include "engine/blackjack/coach/round.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::blackjack {

lines::Commands rule_commands(lines::Console& console, TableSetUp& set_up) {
    const auto tell = [&console, &set_up](const Status& changed) {
        console.say(changed ? capitalised(describe(set_up.rules())) + "."
                            : changed.error().message);
    };
    const auto tell_edge = [&console, &set_up] {
        const Rules& rules = set_up.rules();
        console.say(edge_in_words(
                        round_expectation(rules, Composition::of_decks(rules.decks), {}).value()) +
                    ".");
    };
    lines::Commands commands{
        {"rules", "list the table's rules", [&] { show_rules(console, set_up.rules()); }},
        {"edge", "the house edge under these rules", tell_edge},
        {"preset", "with a name, such as strip, a well-known table's rules",
         [&set_up, tell](std::string_view name) { tell(set_up.preset_setting().set(name)); }}};
    for (const Rule& rule : all_rules()) {
        const control::Setting setting = set_up.rule_setting(rule);
        commands.push_back({word_of(setting), typing_help(setting),
                            [set = setting.set, tell](std::string_view to) { tell(set(to)); }});
    }
    return commands;
}

void start_casino(const lines::Services& services, const std::optional<Rules>& rules,
                  std::optional<Money> pool) {
    lines::Console& console = services.console;
    TableSetUp set_up(services.preferences, rules);
    introduce_casino(console, set_up.rules());
    if (!pool) {
        console.say();
        pool = ask_with(rule_commands(console, set_up), console, lines::pool_question(),
                        [&](std::string_view typed) { return set_up.buy_in(typed); })
                   .pool;
    }
    play_in_lines(services.begin<CasinoGame>({*pool, set_up.rules()}), services);
}

void choose_rules(const lines::Services& services) {
    lines::Console& console = services.console;
    TableSetUp set_up(services.preferences);
    const lines::Question question{"Rule? ", "Type a rule and its value, like decks 2, or done.",
                                   "done"};
    console.say();
    console.say("The casino's rules: " + describe(set_up.rules()) + ".");
    console.say(question.hint + " Type commands for all of them.");
    ask_with(rule_commands(console, set_up), console, question,
             [&](std::string_view typed) -> Result<bool> {
                 return lower_case(typed) == "done"
                            ? Result(true)
                            : Error{quote(typed) + " is not a rule. " + question.hint};
             });
}

}  // namespace arcade::blackjack
