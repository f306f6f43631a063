#include "ui/dice/screens/wager_entry.hpp"

#include <algorithm>

#include "ui/kit/actions.hpp"
#include "ui/kit/bet_keys.hpp"

namespace arcade::dice {

void WagerEntry::set(Move wager) {
    call_ = wager.call;
    bet_.set(wager.bet);
}

void WagerEntry::limit_to(Money pool) {
    if (const Result<Money> bet = bet_.value();
        !bet_.typing() && bet && *bet > pool && pool > Money{}) {
        bet_.set(pool);
    }
}

std::vector<kit::Binding> WagerEntry::bindings(DiceController& controller, std::string verb) {
    using kit::Key;
    const auto step = [this](Key pressed) {
        call_ = all_calls[std::clamp(static_cast<int>(call_) + direction_of(pressed), 0, 2)];
        return kit::Transition{};
    };
    const auto name = [this](Key pressed) {
        call_ = *parse_call(std::string(1, static_cast<char>(character_of(pressed))));
        return kit::Transition{};
    };
    std::vector<kit::Binding> keys{
        {{Key::left, Key::right}, "←→", "call", "Choose Low, Sevens or High", step},
        {{Key::enter, Key::space},
         "Enter",
         std::move(verb),
         "Stake the bet on that call",
         [this, &controller](Key) { return place(controller); },
         true},
        {kit::keys("lsh"), "L S H", "", "Call Low, Sevens or High", name}};
    kit::add_bindings(keys, controller.actions());
    kit::add_bet_keys(keys, bet_, controller.pool());
    return keys;
}

kit::Transition WagerEntry::place(DiceController& controller) {
    const Result<Money> bet = bet_.take();
    const Status played = bet ? controller.bet({*bet, call_}) : bet.error();
    if (played && *bet > Money{}) {
        bet_.set(*bet);
    }
    return kit::Transition::report(played);
}

}  // namespace arcade::dice
