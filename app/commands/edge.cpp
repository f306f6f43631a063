#include <cmath>
#include <ostream>

#include <fmt/core.h>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/counting/system.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

constexpr int most_edge_threads = 256;

std::string who_leads(double expectation) {
    if (expectation == 0) {
        return "neither side has an edge";
    }
    return fmt::format("the {} has an edge of {:.3f}%", expectation > 0 ? "player" : "house",
                       100 * std::abs(expectation));
}

ExitStatus list_presets(const Arguments& arguments, const Streams& streams) {
    for (const Option& other : edge_command().options) {
        if (other.name != "--presets") {
            arguments.forbid("--presets", {other.name});
        }
    }
    for (const auto& [name, title, rules] : blackjack::presets()) {
        streams.out << fmt::format("{:<15}{:<25}house edge {:.2f}%\n", name, shorthand(rules),
                                   100 * house_edge(rules).value());
    }
    return ExitStatus::success;
}

ExitStatus run_edge(const Arguments& arguments, const Streams& streams) {
    if (arguments.has("--presets")) {
        return list_presets(arguments, streams);
    }
    const blackjack::Rules rules = rules_from(arguments);
    const int threads = arguments.integer("--threads", 1, most_edge_threads).value_or(1);
    const blackjack::Composition shoe = shoe_after(rules, ranks_from(arguments, "--seen"));
    if (shoe.size() < blackjack::cards_in_a_deal) {
        throw UsageError(fmt::format("--seen leaves {} in the shoe, and a deal takes {}.",
                                     counted(shoe.size(), "card"), blackjack::cards_in_a_deal));
    }
    const double expectation = round_expectation(rules, shoe, {}, threads).value();
    const blackjack::Count count = blackjack::CountingSystem().count(shoe);
    if (arguments.has("--json")) {
        streams.out
            << fmt::format(
                   R"({{"expectation": {}, "cards_left": {}, "running_count": {}, "true_count": {}}})",
                   expectation, shoe.size(), count.running(), count.exact())
            << '\n';
        return ExitStatus::success;
    }
    show_shorthand(rules, streams);
    streams.out << describe(rules) << ".\n";
    if (arguments.has("--seen")) {
        streams.out << fmt::format("{} left. Hi-Lo count {:+}, true count {:+.1f}.\n",
                                   counted(shoe.size(), "card"), count.running(), count.exact());
    }
    streams.out << fmt::format("Expectation {:+.6f}: {}.\n", expectation, who_leads(expectation));
    return ExitStatus::success;
}

}  // namespace

Command edge_command() {
    return {.name = "edge",
            .summary = "Print what a round of Blackjack wins with best play, for each unit bet",
            .options = with_rules_options(
                {{"--seen", "CARDS", "Cards that are out of the shoe, such as 2,3,K"},
                 {"--presets", "", "List the well-known tables, each with its house edge"},
                 {"--threads", "N", "How many threads to use; 1 by default"},
                 {"--json", "", "Print one JSON object, with full precision"}}),
            .run = run_edge};
}

}  // namespace arcade::app
