#include "app/commands/blackjack_options.hpp"

namespace arcade::app {

std::vector<Option> with_rules_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"--decks", "N", "Decks in the shoe, from 1 to 8; 6 by default"},
         {"--soft17", "stand|hit", "What the dealer does on soft 17; stand by default"},
         {"--pays", "3:2|6:5", "What a blackjack pays; 3:2 by default"},
         {"--hands", "N", "The most hands that splitting can make, from 2 to 4; 4 by default"},
         {"--resplit-aces", "", "Allow split aces to be split again"},
         {"--no-double-after-split", "", "Forbid doubling a split hand"},
         {"--surrender", "", "Allow late surrender"}});
    return options;
}

std::optional<std::string> given_rules_option(const Arguments& arguments) {
    for (const Option& option : with_rules_options({})) {
        if (arguments.has(option.name)) {
            return option.name;
        }
    }
    return std::nullopt;
}

blackjack::Rules rules_from(const Arguments& arguments) {
    blackjack::Rules rules;
    rules.decks = arguments.integer("--decks", 1, blackjack::most_decks).value_or(rules.decks);
    rules.hit_soft_17 = arguments.text("--soft17") == "hit";
    if (const std::optional<std::string> pays = arguments.text("--pays")) {
        rules.pays = require(blackjack::parse_payout(*pays), "--pays");
    }
    rules.hands = arguments.integer("--hands", blackjack::fewest_hands, blackjack::most_hands)
                      .value_or(rules.hands);
    rules.resplit_aces = arguments.has("--resplit-aces");
    rules.double_after_split = !arguments.has("--no-double-after-split");
    rules.surrender = arguments.has("--surrender");
    return rules;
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
