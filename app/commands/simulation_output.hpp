#pragma once

#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "app/commands/status_line.hpp"
#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/blackjack/simulator/simulation.hpp"

// What `simulate` and `plan` share.

namespace arcade::app {

[[nodiscard]] Option simulator_threads_option();
/// --threads, or else every core. Throws UsageError.
[[nodiscard]] int simulator_threads(const Arguments& arguments);

/// The rounds that have been played, in the status line.
class ProgressBar {
public:
    explicit ProgressBar(const Streams& streams) : status_(streams) {}

    void show(std::int64_t played, std::int64_t wanted);

private:
    StatusLine status_;
    std::int64_t percent_shown_ = -1;
};

[[nodiscard]] nlohmann::ordered_json result_as_json(const blackjack::SimulationResult& result,
                                                    std::optional<double> bankroll);

/// As NAME and NAME_range.
void add_risk(nlohmann::ordered_json& object, const std::string& name, const blackjack::Risk& risk);

/// On one line, with a space after each colon and comma.
[[nodiscard]] std::string as_one_line(const nlohmann::ordered_json& object);

}  // namespace arcade::app
