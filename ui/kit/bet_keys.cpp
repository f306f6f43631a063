#include "ui/kit/bet_keys.hpp"

namespace arcade::kit {

void add_bet_keys(std::vector<Binding>& table, AmountEntry& bet, Money pool,
                  const std::function<void()>& changed) {
    static constexpr Money bet_step = Money::dollars(5);
    const auto stay = [changed] {
        if (changed) {
            changed();
        }
        return Transition{};
    };
    const auto step = [&bet, pool, stay](Key pressed) {
        bet.step(-direction_of(pressed), bet_step, pool);
        return stay();
    };
    const auto type = [&bet, stay](Key pressed) {
        bet.type(pressed);
        return stay();
    };
    for (Binding& binding : table) {
        std::erase_if(binding.keys, [&](Key bound) { return bound == Key::space && bet.typing(); });
    }
    table.insert(table.begin() + 2,
                 {.keys = {Key::up, Key::down},
                  .label = "↑↓",
                  .action = "bet",
                  .description = "Raise or lower the bet by " + to_string(bet_step),
                  .act = step,
                  .changes_stake = true});
    table.push_back({bet.typing_keys(), "0-9", "type", "Type a bet; a bet of 0 cashes out", type});
}

}  // namespace arcade::kit
