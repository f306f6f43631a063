#include "app/matches/rating_report.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using connect::Level;

std::string place_on_ladder(int rating) {
    const auto shown = [](Level level) {
        return fmt::format("{} ({})", opponent_at(level).name, opponent_at(level).strength);
    };
    const auto* const above = std::ranges::find_if(
        connect::all_levels, [&](Level level) { return opponent_at(level).strength > rating; });
    if (above == connect::all_levels.begin()) {
        return "below " + shown(*above);
    }
    return above == connect::all_levels.end()
               ? "at the top of the ladder, with " + shown(above[-1])
               : fmt::format("between {} and {}", shown(above[-1]), shown(*above));
}

std::string opponents_text(const connect::LadderResults& results, bool in_words) {
    std::string text =
        in_words ? "\n" : "\nRung  Opponent            Rating    Won   Tied   Lost\n";
    const char* const layout = in_words
                                   ? "Against rung {}, {}, rated {}: won {}, tied {} and lost {}.\n"
                                   : "{:4}  {:<20}{:6} {:6} {:6} {:6}\n";
    for (const Level level : connect::all_levels) {
        if (const WinsAndLosses& against = results[static_cast<int>(level)]; against.games() > 0) {
            text += fmt::format(fmt::runtime(layout), rung_of(level),
                                opponent_at(level).full_name(), opponent_at(level).strength,
                                against.wins, against.draws, against.losses);
        }
    }
    return text;
}

std::vector<int> numbers_of(const std::vector<connect::Column>& columns) {
    std::vector<int> numbers(columns.size());
    std::ranges::transform(columns, numbers.begin(), &connect::Column::number);
    return numbers;
}

/// Those that have cost the most come first, but the deep ones, which name nothing to mend, last.
std::string faults_text(const connect::FaultTally& tally, bool in_words) {
    const std::optional<int> accuracy = tally.accuracy().percent();
    if (!accuracy) {
        return "";
    }
    std::vector<std::pair<connect::Fault, connect::FaultCount>> faults(tally.faults().begin(),
                                                                       tally.faults().end());
    std::ranges::stable_sort(faults, std::greater{}, [](const auto& one) {
        return std::tuple(one.first != connect::Fault::deep, one.second.costly, one.second.count);
    });
    std::string text = fmt::format(
        "\nAccuracy {}%, where chance scores 0, over {} that mattered.\n{}\n", *accuracy,
        counted(tally.accuracy().choices(), "choice"),
        faults.empty() ? "It made no mistake." : "A costly mistake throws away a win or a tie.");
    text += faults.empty() || in_words
                ? ""
                : "\nMistake            Times  Costly  Played  Better  At position\n";
    const char* const layout = in_words ? "Mistake: {}. Times: {}, costly: {}. It played {}, where "
                                          "{} is better, at position {}.\n"
                                        : "{:<18}{:6}  {:6}  {:6}  {:>6}  {}\n";
    for (const auto& [fault, found] : faults) {
        const connect::FaultExample& example = found.example;
        text += fmt::format(
            fmt::runtime(layout), label_of(fault), found.count, found.costly,
            example.played.number(),
            fmt::to_string(fmt::join(numbers_of(example.better), in_words ? " or " : ",")),
            example.moves);
    }
    return text;
}

}  // namespace

std::string rating_text(const RatingReport& report, const std::string& name, bool in_words) {
    const connect::StrengthEstimate estimate(report.results);
    const std::string warning =
        report.forfeits == 0
            ? ""
            : fmt::format("It forfeited {}. Mend that first: the cause is at the end.\n",
                          counted(report.forfeits, "game"));
    return fmt::format(
        "\n{} is rated {} (95%: {} to {}),\n{}.\n{}{}{}", printable(name), estimate.rating(),
        estimate.range()[0], estimate.range()[1], place_on_ladder(estimate.rating()), warning,
        opponents_text(report.results, in_words), faults_text(report.faults, in_words));
}

nlohmann::ordered_json rating_json(const RatingReport& report, const std::string& name,
                                   bool finished) {
    using Json = nlohmann::ordered_json;
    Json faults = Json::object();
    Json examples = Json::object();
    for (const auto& [fault, found] : report.faults.faults()) {
        const std::string reason(name_of(fault));
        faults[reason] = found.count;
        examples[reason] = {{"moves", found.example.moves},
                            {"column", found.example.played.number()},
                            {"best", numbers_of(found.example.better)},
                            {"text", found.example.text}};
    }
    const connect::StrengthEstimate estimate(report.results);
    const std::optional<int> accuracy = report.faults.accuracy().percent();
    return {{"name", name},
            {"finished", finished},
            {"rating", estimate.rating()},
            {"rating_range", estimate.range()},
            {"accuracy", accuracy ? Json(*accuracy) : Json()},
            {"moves_judged", report.faults.moves()},
            {"choices", report.faults.accuracy().choices()},
            {"faults", faults},
            {"examples", examples}};
}

}  // namespace arcade::app
