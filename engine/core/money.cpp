#include "engine/core/money.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade {

std::string to_string(Money money) {
    const std::int64_t cents = money.cents() < 0 ? -money.cents() : money.cents();
    return fmt::format("{}${}{}", money.cents() < 0 ? "-" : "", with_commas(cents / 100),
                       cents % 100 == 0 ? "" : fmt::format(".{:02}", cents % 100));
}

std::string to_signed_string(Money money) {
    return (money > Money{} ? "+" : "") + to_string(money);
}

}  // namespace arcade
