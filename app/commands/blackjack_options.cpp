#include "app/commands/blackjack_options.hpp"

#include <algorithm>
#include <optional>
#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/card_notation.hpp"
#include "engine/blackjack/rule_notation.hpp"

namespace arcade::app {
namespace {

using blackjack::Rule;

constexpr const char* bare_rules = "RULES...";

/// A flag comes with its opposite, so that any preset can be overridden.
std::vector<Option> options_for(const Rule& rule) {
    const std::string usual = rule.type.get({}).word;
    if (!rule.option.empty()) {
        return {{std::string(rule.option), rule.type.placeholder,
                 fmt::format("{}; {} by default", rule.help, usual), rule.type.aliases}};
    }
    const auto marked = [&](std::string_view word) { return usual == word ? "; the default" : ""; };
    return {{fmt::format("--{}", rule.key), "", fmt::format("{}{}", rule.help, marked("yes"))},
            {fmt::format("--no-{}", rule.key), "",
             fmt::format("The opposite of --{}{}", rule.key, marked("no"))}};
}

std::optional<blackjack::WrittenRule> given_by_option(const Arguments& arguments,
                                                      const Rule& rule) {
    const std::vector<Option> options = options_for(rule);
    const std::string& name = options[0].name;
    if (!rule.option.empty()) {
        const std::optional<std::string> value = arguments.text(name);
        return value ? std::optional<blackjack::WrittenRule>({&rule, *value, name + " " + *value})
                     : std::nullopt;
    }
    arguments.forbid(name, {options[1].name});
    const bool yes = arguments.has(name);
    if (!yes && !arguments.has(options[1].name)) {
        return std::nullopt;
    }
    return blackjack::WrittenRule{&rule, yes ? "yes" : "no", options[yes ? 0 : 1].name};
}

template <class T>
T or_usage_error(Result<T> result) {
    if (!result) {
        throw UsageError(result.error().message);
    }
    return *std::move(result);
}

}  // namespace

std::vector<Option> with_rules_options(std::vector<Option> options, Rule::Scope scope) {
    if (std::ranges::none_of(options, &Option::is_positional)) {
        options.push_back(
            {bare_rules, "RULES", "The rules as players write them, such as 6D H17 DAS LS"});
    }
    options.push_back({"--rules", "RULES", "The rules as one text, such as '2D H17 NDAS 6:5'"});
    options.push_back({"--preset", choices_of(blackjack::presets(), &blackjack::Preset::name),
                       "The rules of a well-known table, which other options override"});
    for (const Rule& rule : blackjack::all_rules()) {
        if (rule.scope <= scope) {
            std::ranges::move(options_for(rule), std::back_inserter(options));
        }
    }
    return options;
}

blackjack::Rules rules_from(const Arguments& arguments) {
    const std::optional<std::string> preset = arguments.text("--preset");
    const blackjack::Rules base =
        preset ? require(blackjack::preset_rules(*preset), "--preset") : blackjack::Rules{};
    std::vector<blackjack::WrittenRule> changes;
    if (arguments.has("--rules") || arguments.has(bare_rules)) {
        changes = or_usage_error(
            blackjack::read_rules(fmt::format("{} {}", arguments.text("--rules").value_or(""),
                                              fmt::join(arguments.list(bare_rules), " "))));
    }
    for (const Rule& rule : blackjack::all_rules()) {
        if (const std::optional<blackjack::WrittenRule> change = given_by_option(arguments, rule)) {
            changes.push_back(*change);
        }
    }
    return or_usage_error(with_rules(base, changes));
}

void show_shorthand(const blackjack::Rules& rules, const Streams& streams) {
    if (streams.err_is_terminal) {
        streams.err << shorthand(rules) << '\n';
    }
}

std::string rules_as_json(const blackjack::Rules& rules) {
    return fmt::format(R"("rules": "{}", "shorthand": "{}")", describe(rules), shorthand(rules));
}

std::vector<blackjack::Rank> ranks_from(const Arguments& arguments, std::string_view option) {
    return require(blackjack::parse_ranks(arguments.text(option).value_or("")), option);
}

blackjack::Composition shoe_after(const blackjack::Rules& rules,
                                  std::span<const blackjack::Rank> seen) {
    const Result<blackjack::Composition> shoe = blackjack::shoe_without(rules.decks, seen);
    if (!shoe) {
        throw UsageError(shoe.error().message + " Check the cards and --decks.");
    }
    return *shoe;
}

}  // namespace arcade::app
