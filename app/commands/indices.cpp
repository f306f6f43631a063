#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "app/commands/index_options.hpp"
#include "engine/blackjack/counting/index_text.hpp"
#include "engine/blackjack/rule_notation.hpp"

namespace arcade::app {
namespace {

std::string indices_as_csv(const blackjack::Indices& indices) {
    std::string text = "hand,up,index,play,below,worth\n";
    for (const blackjack::Index& index : indices.list()) {
        text += fmt::format("\"{}\",{},{},{},{},{:.8f}\n", hand_name(index), up_card_of(index),
                            index.count, play_name(index, index.play),
                            play_name(index, index.below), index.worth);
    }
    return text;
}

ExitStatus run_indices(const Arguments& arguments, const Streams& streams) {
    arguments.forbid("--json", {"--csv", "--words"});
    arguments.forbid("--csv", {"--words"});
    const blackjack::Rules rules = rules_from(arguments);
    const blackjack::Indices indices =
        indices_for(arguments, streams, rules, system_from(arguments), blackjack::all_indices);
    if (arguments.has("--json")) {
        streams.out << fmt::format("{{{}, {}}}\n", rules_as_json(rules), indices_as_json(indices));
    } else if (arguments.has("--csv")) {
        streams.out << indices_as_csv(indices);
    } else {
        streams.out << rules_heading(rules) << "\n"
                    << how_to_count(indices.system(), rules.decks) << "\n\n"
                    << (arguments.has("--words") ? indices_in_words(indices)
                                                 : indices_as_table(indices));
    }
    return ExitStatus::success;
}

}  // namespace

Command indices_command() {
    return {.name = "indices",
            .summary = "Print the counts at which to depart from Blackjack's basic strategy",
            .options = with_rules_options(
                with_indices_options({{"--json", "", "Print one JSON object"},
                                      {"--csv", "", "Print a row of CSV for each index"},
                                      {"--words", "", "Print sentences, for a screen reader"}},
                                     "all"),
                blackjack::Rule::Scope::shoe),
            .run = run_indices};
}

}  // namespace arcade::app
