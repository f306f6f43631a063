#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::blackjack {
namespace {

void list_presets(lines::Console& console) {
    for (const auto& [name, label, rules] : presets_for({})) {
        console.say(fmt::format("{}: {}, with a house edge of {:.2f}%.", name, shorthand(rules),
                                100 * house_edge(rules).value()));
    }
}

}  // namespace

lines::Commands rule_commands(lines::Console& console, TableSetUp& set_up) {
    const auto tell = [&console, &set_up](const Status& changed) {
        console.say(changed ? rules_heading(set_up.rules()) : changed.error().message);
    };
    const auto tell_edge = [&console, &set_up] {
        const Rules& rules = set_up.rules();
        console.say(edge_in_words(
                        round_expectation(rules, Composition::of_decks(rules.decks), {}).value()) +
                    ".");
    };
    const auto type_rules = [&console, &set_up, tell](std::string_view typed) {
        typed.empty() ? show_rules(console, set_up.rules())
                      : tell(set_up.notation_setting().set(typed));
    };
    const auto choose_preset = [&console, &set_up, tell](std::string_view name) {
        name.empty() ? list_presets(console) : tell(set_up.preset_setting().set(name));
    };
    lines::Commands commands{
        {"rules", "list the table's rules; or, with words like 2D H17 NDAS, set them", type_rules},
        {"edge", "the house edge under these rules", tell_edge},
        {"preset", "list the well-known tables; or, with a name such as strip, take its rules",
         choose_preset}};
    for (const Rule& rule : all_rules()) {
        const control::Setting setting = set_up.rule_setting(rule);
        const auto change = [set = setting.set, tell](std::string_view to) { tell(set(to)); };
        commands.push_back({word_of(setting), typing_help(setting), change});
        if (rule.scope == Rule::Scope::table) {
            // As it is read out: "least bet 25".
            commands.push_back(
                {fmt::to_string(fmt::join(split(lower_case(setting.label), " "), "-")), "",
                 change});
        }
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
    const lines::Question question{
        "Rule? ", "Type the rules, like 2D H17 NDAS; or one and its value, like decks 2; or done.",
        "done"};
    console.say();
    console.say("The casino's rules: " + describe(set_up.rules()) + ".");
    console.say(question.hint + " Type commands for all of them.");
    const auto is_done = [&](std::string_view typed) -> Result<bool> {
        if (lower_case(typed) == "done") {
            return true;
        }
        const Status set = set_up.notation_setting().set(typed);
        return set ? Result(false) : set.error();
    };
    while (!ask_with(rule_commands(console, set_up), console, question, is_done)) {
        console.say(rules_heading(set_up.rules()));
    }
}

}  // namespace arcade::blackjack
