#include "app/commands/simulation_output.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

nlohmann::ordered_json winnings_as_json(const blackjack::Winnings& winnings) {
    return {{"rounds", winnings.rounds},
            {"mean", winnings.mean()},
            {"deviation", winnings.deviation()},
            {"standard_error", winnings.standard_error()}};
}

}  // namespace

void ProgressBar::show(std::int64_t played, std::int64_t wanted) {
    constexpr int width = 30;
    const std::int64_t percent = 100 * played / wanted;
    if (std::exchange(percent_shown_, percent) != percent) {
        status_.show(fmt::format("[{:<{}}] {:>3}% of {}", std::string(percent * width / 100, '#'),
                                 width, percent, counted(wanted, "round")));
    }
}

int simulator_threads(const Arguments& arguments) {
    constexpr int most_threads = 256;
    return arguments.integer("--threads", 1, most_threads).value_or(all_cores());
}

Option simulator_threads_option() {
    return {"--threads", "N", "How many threads play the rounds; one for each core by default"};
}

nlohmann::ordered_json result_as_json(const blackjack::SimulationResult& result,
                                      std::optional<double> bankroll) {
    nlohmann::ordered_json object = winnings_as_json(result.all);
    object["score"] = result.all.score();
    const std::optional<double> n0 = result.all.n0();
    object["n0"] = n0 ? nlohmann::ordered_json(*n0) : nullptr;
    object["too_few_rounds"] = !result.all.is_conclusive();
    if (bankroll) {
        add_risk(object, "risk_of_ruin", risk_of_ruin(result.all, *bankroll));
    }
    for (const blackjack::SimulationResult::Row& row : result.by_count) {
        nlohmann::ordered_json at_count{{"true_count", row.count},
                                        {"bet", blackjack::in_dollars(row.bet)}};
        at_count.update(winnings_as_json(row.winnings));
        object["by_count"].push_back(std::move(at_count));
    }
    return object;
}

void add_risk(nlohmann::ordered_json& object, const std::string& name,
              const blackjack::Risk& risk) {
    object[name] = risk.chance;
    object[name + "_range"] = {risk.range.low, risk.range.high};
}

std::string as_one_line(const nlohmann::ordered_json& object) {
    const std::string in_lines = object.dump(0);
    std::string text;
    for (const std::string_view line : split(in_lines, "\n")) {
        text.append(text.ends_with(',') ? " " : "").append(line);
    }
    return text + '\n';
}

}  // namespace arcade::app
