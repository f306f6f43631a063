#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/result.hpp"
#include "ui/control/key.hpp"

namespace arcade::control {

/// What is asked before an action that cannot be taken back.
struct Confirmation {
    /// "Resign?"
    std::string question;
    /// "Biscuit wins the game." It may be empty.
    std::string consequence;
    /// The label of the choice that does nothing.
    std::string decline = "Keep playing";
    /// A script is not usually asked, since its next line would be taken for the answer.
    bool asks_scripts = false;
};

/// One thing that the player can do: a typed word, a menu row and a key, stated once.
struct Action {
    using Run = std::function<Status()>;
    /// It gets what was typed after the word, which from a key or a menu is nothing.
    using RunWithText = std::function<Status(std::string_view)>;

    /// What line mode takes, in lower case. Without one, only the full screen offers the action.
    std::string word;
    /// Other spellings of the word, which are not listed.
    std::vector<std::string> aliases;
    /// Its row in the screen's menu. Without one it has no row.
    std::string label;
    /// For the help screen and the list of commands: "take back your last move".
    std::string help;
    /// The first is the one that is shown.
    std::vector<Key> keys;
    /// What the footer says beside the key, if not the word. An empty one leaves the key out.
    std::optional<std::string> footer;
    /// Its keys do not repeat, since it stakes money, takes a card or dismisses a result.
    bool guarded = false;
    std::optional<Confirmation> confirmation;
    std::variant<Run, RunWithText> run;

    [[nodiscard]] bool takes_text() const { return std::holds_alternative<RunWithText>(run); }

    /// Runs it without asking.
    Status operator()(std::string_view text = {}) const {
        return takes_text() ? std::get<RunWithText>(run)(text) : std::get<Run>(run)();
    }
};

using Actions = std::vector<Action>;

}  // namespace arcade::control
