#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "app/commands/command.hpp"
#include "engine/core/archive.hpp"

namespace arcade::app {

/// `arcade advise`: the value of each way to play a hand.
[[nodiscard]] Command advise_command();

/// `arcade chart`: basic strategy for any rules.
[[nodiscard]] Command chart_command();

/// `arcade edge`: the expectation of a round.
[[nodiscard]] Command edge_command();

/// `arcade indices`: where a counter departs from the chart.
[[nodiscard]] Command indices_command();

/// `arcade simulate`: what a way of playing and betting wins over many rounds.
[[nodiscard]] Command simulate_command();

/// `arcade plan`: the best bets for a table, a count and a bankroll.
[[nodiscard]] Command plan_command();

// What `arcade stats` adds to the casino table's record.
[[nodiscard]] std::string casino_stats_text(const Totals& totals);
void add_casino_stats(const Totals& totals, nlohmann::ordered_json& record);

}  // namespace arcade::app
