#pragma once

#include <optional>
#include <stop_token>

#include "engine/connect/reasons/continuation.hpp"
#include "engine/connect/reasons/reason.hpp"

namespace arcade::connect {

/// Best play after a mistake, and after a move with a better result. Both are whole.
struct Alternatives {
    const ColumnValues& values;
    const Continuation& played;
    const Continuation& better;
};

/// The shortest account of why the two end differently. It is a threat that decides one game, and
/// that in the other is never made, is stopped, or has to be given up; or it is the cell of the
/// only reply that punishes the mistake, which the better move takes or leaves closed.
[[nodiscard]] std::optional<Reason> difference_between(const Alternatives& both, Oracle& oracle,
                                                       const std::stop_token& stop);

/// Whether the first of two such accounts is the easier to use.
[[nodiscard]] bool is_plainer(const Reason& one, const Reason& other);

}  // namespace arcade::connect
