#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/blackjack/table/button_row.hpp"

namespace arcade::blackjack {

/// A count that is typed, or stepped with the arrows. It starts empty, so that a stray Enter is no
/// answer.
class CountEntry {
public:
    [[nodiscard]] Entry entry(std::string label) const {
        return {std::move(label), " " + text_ + "_"};
    }

    /// It hands over the count and empties the entry, or says why there is none.
    [[nodiscard]] Button answer_button(std::function<void(int)> answer);

    /// Adds its keys to a table that starts with its arrows and Enter.
    void add_bindings(std::vector<kit::Binding>& table);

    void clear() { text_.clear(); }

private:
    std::string text_;
};

}  // namespace arcade::blackjack
