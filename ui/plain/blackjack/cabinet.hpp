#pragma once

#include <optional>

#include "engine/blackjack/rules.hpp"
#include "engine/core/money.hpp"
#include "ui/plain/lobby.hpp"

namespace arcade::plain {

struct CasinoSeat {
    blackjack::Rules rules;
    /// Asked for, if it is not given.
    std::optional<Money> pool;
};

/// The usual new game is at the house table, unless a seat at the casino is given.
[[nodiscard]] Cabinet blackjack_cabinet(Services services,
                                        const std::optional<CasinoSeat>& casino = std::nullopt);

}  // namespace arcade::plain
