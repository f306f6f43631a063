#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "engine/connect/matches/fault_tally.hpp"
#include "engine/connect/matches/strength.hpp"

namespace arcade::app {

/// What `arcade rate` has found out.
struct RatingReport {
    connect::LadderResults results;
    connect::FaultTally faults;
    int forfeits = 0;
};

[[nodiscard]] std::string rating_text(const RatingReport& report, const std::string& name,
                                      bool in_words);
[[nodiscard]] nlohmann::ordered_json rating_json(const RatingReport& report,
                                                 const std::string& name, bool finished);

}  // namespace arcade::app
