#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "app/commands/index_options.hpp"
#include "engine/blackjack/coach/chart_text.hpp"
#include "engine/blackjack/counting/index_text.hpp"
#include "engine/blackjack/rule_notation.hpp"

namespace arcade::app {
namespace {

struct ChartRow {
    std::string hand;
    std::vector<std::string_view> plays;
    /// Where a double or a surrender is not allowed.
    std::vector<std::string_view> otherwise;
};

/// Programs get a row for every total, and need not know which are played alike.
std::vector<ChartRow> rows_of(const blackjack::Chart& chart) {
    auto sections = blackjack::chart_sections;
    sections[0].first = 4;
    sections[0].last = 20;
    std::vector<ChartRow> rows;
    for (const blackjack::ChartSection& section : sections) {
        for (int index = 0; index < section.rows(); ++index) {
            ChartRow& row = rows.emplace_back(ChartRow{hand_name(section.cell(index, 0))});
            for (int column = 0; column < blackjack::chart_columns; ++column) {
                const blackjack::ActionValues& values = chart.values(section.cell(index, column));
                row.plays.push_back(name_of(values.best()));
                row.otherwise.push_back(name_of(fallback_of(values).value_or(values.best())));
            }
        }
    }
    return rows;
}

std::string chart_as_json(const blackjack::Chart& chart, std::string_view more = {}) {
    std::vector<std::string> objects;
    for (const auto& [hand, plays, otherwise] : rows_of(chart)) {
        objects.push_back(fmt::format(R"(  {{"hand": "{}", "plays": ["{}"], "otherwise": ["{}"]}})",
                                      hand, fmt::join(plays, R"(", ")"),
                                      fmt::join(otherwise, R"(", ")")));
    }
    return fmt::format("{{{}, \"rows\": [\n{}\n]{}}}\n", rules_as_json(chart.rules()),
                       fmt::join(objects, ",\n"), more);
}

std::string chart_as_csv(const blackjack::Chart& chart) {
    std::string text = "hand,2,3,4,5,6,7,8,9,10,A\n";
    for (const ChartRow& row : rows_of(chart)) {
        text += fmt::format("\"{}\",{}\n", row.hand, fmt::join(row.plays, ","));
    }
    return text;
}

/// Of a chart, or of indices with their chart.
template <class Plays>
std::string chart_as_text(const Plays& plays, const Arguments& arguments) {
    return arguments.has("--words") ? chart_in_words(plays) : chart_as_grid(plays);
}

void print_with_indices(const blackjack::Rules& rules, const Arguments& arguments,
                        const Streams& streams) {
    arguments.forbid("--csv", {"--count", "--top"});
    const blackjack::Indices indices =
        indices_for(arguments, streams, rules, system_from(arguments), blackjack::usual_indices);
    if (arguments.has("--json")) {
        streams.out << chart_as_json(indices.chart(), ", " + indices_as_json(indices));
    } else {
        streams.out << rules_heading(rules) << "\n"
                    << how_to_count(indices.system(), rules.decks) << "\n\n"
                    << chart_as_text(indices, arguments);
    }
}

ExitStatus run_chart(const Arguments& arguments, const Streams& streams) {
    arguments.forbid("--json", {"--csv", "--words"});
    arguments.forbid("--csv", {"--words"});
    const blackjack::Rules rules = rules_from(arguments);
    if (arguments.has("--count") || arguments.has("--top")) {
        print_with_indices(rules, arguments, streams);
        return ExitStatus::success;
    }
    const blackjack::Chart chart = blackjack::Chart::compute(rules).value();
    if (arguments.has("--json")) {
        streams.out << chart_as_json(chart);
    } else if (arguments.has("--csv")) {
        streams.out << chart_as_csv(chart);
    } else {
        streams.out << rules_heading(rules) << "\n\n" << chart_as_text(chart, arguments);
    }
    return ExitStatus::success;
}

}  // namespace

Command chart_command() {
    return {.name = "chart",
            .summary =
                "Print Blackjack's basic strategy, worked out for the rules; --count adds indices",
            .options = with_rules_options(
                with_indices_options({{"--json", "", "Print one JSON object"},
                                      {"--csv", "", "Print a row of CSV for each hand"},
                                      {"--words", "", "Print sentences, for a screen reader"}},
                                     "with --count, 18")),
            .run = run_chart};
}

}  // namespace arcade::app
