#pragma once

#include <optional>

#include "engine/core/money.hpp"
#include "ui/plain/lobby.hpp"

namespace arcade::plain {

/// Without a pool, a new game asks for one.
[[nodiscard]] Cabinet dice_cabinet(Services services, std::optional<Money> pool = std::nullopt);

}  // namespace arcade::plain
