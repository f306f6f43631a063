#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/commands/command.hpp"
#include "engine/blackjack/counting/indices.hpp"

// What the commands that use indices share.

namespace arcade::app {

/// A command's own options, followed by --count, --top with that default, and --data-dir.
[[nodiscard]] std::vector<Option> with_indices_options(std::vector<Option> options,
                                                       std::string_view usual_top);

/// --count, or else Hi-Lo. Throws UsageError.
[[nodiscard]] blackjack::CountingSystem system_from(const Arguments& arguments);

/// As many as --top says. They are recalled from the player's saved data, or else worked out on
/// every core and kept there. Throws UsageError.
[[nodiscard]] blackjack::Indices indices_for(const Arguments& arguments, const Streams& streams,
                                             const blackjack::Rules& rules,
                                             const blackjack::CountingSystem& system,
                                             int usual_top);

/// The members `count`, `balanced`, `start` and `indices` of a JSON object.
[[nodiscard]] std::string indices_as_json(const blackjack::Indices& indices);

}  // namespace arcade::app
