#pragma once

#include "engine/connect/reasons/reason.hpp"
#include "engine/connect/route/route.hpp"
#include "ui/connect/control/services.hpp"

// What the controllers of the route, the exercises and the opening trainer share.
namespace arcade::connect {

/// All that the arcade has. It is read from the assets when it is first needed.
[[nodiscard]] const StudyMaterial& study_material();

[[nodiscard]] Practice practice_of(const Services& services);
[[nodiscard]] Route route_of(const Services& services);

/// What a move does, as the right one: a quicker win elsewhere is no fault in it.
[[nodiscard]] Reason explain_right_move(const Board& board, Column column, Computer& computer,
                                        const std::stop_token& stop);

}  // namespace arcade::connect
