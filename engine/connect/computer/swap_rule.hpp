#pragma once

#include <optional>
#include <stop_token>

#include "engine/connect/computer/oracle.hpp"

namespace arcade::connect {

/// How good a first disc in that column is for whoever ends up with it: above 0 if it is better
/// than even. It is the solver's score where that is sure, the network's value on other boards up
/// to 10x10, and elsewhere only how central the column is. Nothing if it is stopped.
[[nodiscard]] std::optional<int> first_disc_worth(Shape shape, Column column, Oracle& oracle,
                                                  const std::stop_token& stop);

/// One of the first discs whose worth is nearest to even. Nothing if it is stopped.
[[nodiscard]] std::optional<Column> even_first_disc(Shape shape, Oracle& oracle, Random& random,
                                                    const std::stop_token& stop);

}  // namespace arcade::connect
