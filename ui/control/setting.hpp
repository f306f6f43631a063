#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

namespace arcade::control {

/// A form's row, line mode's question and a command's option, with one range. It describes a
/// variable as that is now, and the variable outlives it. Give the first four members to one of
/// the functions below, which fills in the rest.
struct Setting {
    /// "Rows".
    std::string label;
    /// A sentence or two.
    std::string help;
    /// What line mode asks, without the question mark, if not the label.
    std::string question;
    /// "--rows", if a command takes it.
    std::string option;

    /// The value as a form shows it, and as it would be typed.
    std::string shown;
    std::string typed;
    /// What can be typed: "a whole number from 1 to 20", "none, 3 or 5".
    std::string range;
    /// The words in that range, if it is a list.
    std::vector<std::string> words;
    /// Takes what was typed, in any case, or refuses it and changes nothing.
    std::function<Status(std::string_view)> set;
    /// Goes to the next value, with 1, or the one before, with -1. Text has none.
    std::function<void(int)> step;
    /// For text, which a form edits a letter at a time.
    std::string* text = nullptr;
    std::size_t longest_text = 0;
};

using Settings = std::vector<Setting>;

/// The groups one after another.
[[nodiscard]] Settings joined(std::initializer_list<Settings> groups);

[[nodiscard]] Setting number_setting(Setting setting, int& number, int least, int most);

/// A line of at most `longest` letters. The word `blank` stands for an empty one.
[[nodiscard]] Setting text_setting(Setting setting, std::string& text, std::size_t longest,
                                   std::string blank);

/// Line mode asks for yes or no, and a form shows one of the two texts.
[[nodiscard]] Setting switch_setting(Setting setting, bool& flag, std::string when_off,
                                     std::string when_on);

/// What one of a setting's choices is called.
struct ChoiceName {
    /// In lower case, as it is typed.
    std::string word;
    std::string shown;
    /// In lower case: what else may be typed for it.
    std::vector<std::string> aliases;
};

/// One of a list, by its index.
[[nodiscard]] Setting index_setting(Setting setting, std::vector<ChoiceName> names, int index,
                                    const std::function<void(int)>& choose);

/// One of the values, each of which `name_of` makes a ChoiceName for. A value that is not among
/// them, as from another release's saved data, joins them.
template <class Value, class Values, class Namer>
[[nodiscard]] Setting choice_setting(Setting setting, Value& value, const Values& values,
                                     const Namer& name_of) {
    std::vector<Value> choices(std::begin(values), std::end(values));
    const auto index = std::ranges::find(choices, value) - choices.begin();
    if (index == std::ssize(choices)) {
        choices.push_back(value);
    }
    std::vector<ChoiceName> names;
    names.reserve(choices.size());
    for (const Value& choice : choices) {
        names.push_back(name_of(choice));
    }
    return index_setting(std::move(setting), std::move(names), static_cast<int>(index),
                         [&value, choices](int chosen) { value = choices[chosen]; });
}

}  // namespace arcade::control
