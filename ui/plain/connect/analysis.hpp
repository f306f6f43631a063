#pragma once

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/study/analysis.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// The analysis board, until "done" or until `may_use_solver` refuses. It is kept as it changes.
void analyse(connect::Analysis analysis, const Services& services, connect::Computer& computer);

}  // namespace arcade::plain
