#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/coach/chart_text.hpp"
#include "engine/blackjack/table.hpp"
#include "engine/blackjack/training/progress.hpp"
#include "ui/blackjack/figures/statistics.hpp"
#include "ui/blackjack/lines/lines.hpp"

namespace arcade::blackjack {

void show_chart(lines::Console& console, const Chart& chart) {
    console.say();
    console.say("The chart for " + describe(chart.rules()) + ".");
    console.write(console.options().pictures ? chart_as_grid(chart) : chart_in_words(chart));
}

void show_rules(lines::Console& console, const Rules& rules) {
    for (const Rule& rule : all_rules()) {
        console.say(fmt::format("{}: {}.", rule.label, rule.type.get(rules).word));
    }
}

void show_record(const lines::Services& services) {
    std::vector<Totals> totals = services.archive.totals();
    std::erase_if(totals,
                  [](const Totals& one) { return one.kind != game_kind || one.games == 0; });
    if (totals.empty()) {
        services.console.say("You have played no Blackjack yet.");
    }
    for (const kit::Figure& figure : statistics(totals)) {
        services.console.say(figure.label + (figure.value.empty() ? "" : ": " + figure.value));
    }
}

void show_progress(const lines::Services& services) {
    constexpr std::size_t most_shown = 8;
    constexpr int bar_width = 40;
    lines::Console& console = services.console;
    const std::vector<Progress> all = progress_in(services.preferences);
    if (all.empty()) {
        console.say("You have done no drills yet.");
    }
    for (const auto& [title, summary, measure, series, scale] : all) {
        console.say(fmt::format("{}: {}", title, summary));
        const auto latest = std::span(series).last(std::min(series.size(), most_shown));
        if (!latest.empty()) {
            console.say(fmt::format("Lately, {}: {}.", measure, fmt::join(latest, ", ")));
        }
        for (const std::int64_t value : latest) {
            console.draw(
                fmt::format("{:>5} |{}\n", value, std::string(bar_width * value / scale, '#')));
        }
    }
}

}  // namespace arcade::blackjack
