#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/rules.hpp"
#include "engine/core/record.hpp"

namespace arcade::blackjack {

/// One of the casino table's rules, as the command line, the set-up form and saved games see it.
struct Rule {
    struct Value {
        /// As it is typed.
        std::string word;
        /// Its part of the table's description, unless that goes without saying.
        std::string phrase;
        /// As it is saved, if that is not the word.
        std::string saved;
        /// Another way to type it.
        std::string alias;
    };

    /// How a member of Rules is read and written as text.
    struct Type {
        /// What the option takes: "N", "stand|hit", or nothing for a flag.
        std::string placeholder;
        /// The words that the form steps through.
        std::vector<std::string> steps;
        std::function<Value(const Rules&)> get;
        /// Takes a value as typed or as saved. A refusal says what the rule takes.
        std::function<Status(Rules&, std::string_view)> set;
        /// What else it takes, if its steps are all the choices.
        std::vector<std::string> aliases;
    };

    /// What a rule bears on. Each scope takes in those before it.
    enum class Scope { round, shoe, table };

    /// In saved games. It also names a flag's options: --KEY and --no-KEY.
    std::string_view key;
    /// Empty for a flag.
    std::string_view option;
    std::string_view label;
    std::string_view help;
    Type type;
    Scope scope = Scope::round;
};

[[nodiscard]] const std::vector<Rule>& all_rules();

/// The rules of a well-known kind of table.
struct Preset {
    std::string_view name;
    std::string_view title;
    Rules rules;
};

[[nodiscard]] std::span<const Preset> presets();

[[nodiscard]] Result<Rules> preset_rules(std::string_view name);

/// "6 decks, dealer stands on soft 17, pays 3:2", then whatever else is not the default.
[[nodiscard]] std::string describe(const Rules& rules, std::string_view separator = ", ");

[[nodiscard]] Fields encode_rules(const Rules& rules);

/// A missing key is the default, so that older games open. An unknown key is refused.
[[nodiscard]] Result<Rules> decode_rules(const Fields& fields);

}  // namespace arcade::blackjack
