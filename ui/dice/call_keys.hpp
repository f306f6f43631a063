#pragma once

#include "engine/dice/call.hpp"
#include "ui/kit/screen.hpp"

// The keys that choose a call, which outlives the bindings.

namespace arcade::dice {

[[nodiscard]] kit::Binding call_arrows(Call& call);
[[nodiscard]] kit::Binding call_letters(Call& call);

}  // namespace arcade::dice
