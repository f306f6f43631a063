#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/money.hpp"
#include "ui/kit/key.hpp"

namespace arcade::kit {

/// An amount of money that can be stepped with arrows or typed.
class AmountEntry {
public:
    explicit AmountEntry(Money amount) : amount_(amount) {}

    /// Digits, the marks that go with them, and Backspace. Once typing has begun, Space too:
    /// in "1 000" it must not confirm the 1.
    [[nodiscard]] std::vector<Key> typing_keys() const;

    /// The first key replaces the amount.
    void type(Key pressed);
    void paste(std::string_view text);

    /// To the next multiple of the step, staying between one step and `most`.
    void step(int direction, Money step, Money most);
    void set(Money amount);
    /// The value, to be staked. Typing ends, and the amount from before shows until the next `set`.
    [[nodiscard]] Result<Money> take();

    [[nodiscard]] bool typing() const { return typed_.has_value(); }
    [[nodiscard]] Result<Money> value() const;
    /// "$20", or what has been typed so far.
    [[nodiscard]] std::string text() const;

private:
    Money amount_;
    std::optional<std::string> typed_;
};

}  // namespace arcade::kit
