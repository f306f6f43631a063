#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/blackjack/screens/button_row.hpp"
#include "ui/kit/amount_entry.hpp"

namespace arcade::blackjack {

/// A controller on the full screen: its prompt as buttons, beside a bet or a count that is being
/// typed; its keys; and the pages that its actions open.
class PromptRow {
public:
    using Pages = std::function<Result<kit::ScreenPtr>(Page)>;

    /// The controller outlives it.
    explicit PromptRow(PromptController& controller, Pages pages = {});
    // The controller and the buttons point back at it.
    PromptRow(const PromptRow&) = delete;
    PromptRow& operator=(const PromptRow&) = delete;
    ~PromptRow() = default;

    /// Follows the prompt, and pushes any page that has been opened. Call it at every update.
    [[nodiscard]] kit::Transition update();

    [[nodiscard]] int selected() const { return buttons_.selected(); }
    /// The label goes before the bet or the count, if one is asked for.
    void draw(kit::Canvas& canvas, kit::Rect area, bool live = true, std::string label = {}) const;
    [[nodiscard]] std::vector<kit::Binding> bindings();
    /// With the key that leaves the screen or opens its menu.
    [[nodiscard]] std::vector<kit::Binding> bindings(kit::Binding last);

private:
    void show(Prompt prompt);
    Status place_bet();
    Status give_count();
    void add_count_keys(std::vector<kit::Binding>& keys);

    PromptController& controller_;
    std::optional<int> prompt_number_;
    Prompt prompt_;
    ButtonRow buttons_;
    kit::AmountEntry bet_{default_bet};
    /// It starts empty, so that a stray Enter is no answer.
    std::string count_;
    kit::ScreenPtr opened_;
};

}  // namespace arcade::blackjack
