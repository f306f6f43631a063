#include "ui/kit/bet_keys.hpp"

namespace arcade::kit {

BetKeys bet_keys(AmountEntry& bet, Money pool, const std::function<void()>& changed) {
    static constexpr Money bet_step = Money::dollars(5);
    const auto step = [&bet, pool, changed](Key pressed) {
        bet.step(-direction_of(pressed), bet_step, pool);
        changed();
        return Transition{};
    };
    const auto type = [&bet, changed](Key pressed) {
        bet.type(pressed);
        changed();
        return Transition{};
    };
    return {{{Key::up, Key::down},
             "↑↓",
             "bet",
             "Raise or lower the bet by " + to_string(bet_step),
             step},
            {AmountEntry::typing_keys(), "0-9", "type", "Type a bet", type}};
}

}  // namespace arcade::kit
