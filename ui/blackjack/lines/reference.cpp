#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/coach/chart_text.hpp"
#include "engine/blackjack/counting/index_text.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "engine/blackjack/table.hpp"
#include "engine/blackjack/training/progress.hpp"
#include "ui/blackjack/figures/statistics.hpp"
#include "ui/blackjack/lines/lines.hpp"

namespace arcade::blackjack {

void show_chart(lines::Console& console, const Judge& judge, const CoachSettings& settings) {
    const auto show = [&](const auto& plays) {
        console.write(console.options().pictures ? chart_as_grid(plays) : chart_in_words(plays));
    };
    console.say();
    console.say("The chart for " + rules_heading(judge.chart().rules()));
    is_a_count(settings.method) ? show(judge.indices(settings)) : show(judge.chart());
}

void show_kept_chart(const lines::Services& services, const Rules& rules) {
    Coach coach(services);
    show_chart(services.console, coach.judge(rules), coach.settings());
}

void show_indices(lines::Console& console, const Indices& indices) {
    const Rules& rules = indices.chart().rules();
    console.say();
    console.say(fmt::format("Your indices for {}, the most valuable first.", shorthand(rules)));
    console.say(how_to_count(indices.system(), rules.decks));
    console.write(console.options().pictures ? indices_as_table(indices)
                                             : indices_in_words(indices));
}

void show_rules(lines::Console& console, const Rules& rules) {
    console.say(shorthand(rules) + ".");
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
        if (latest.size() < 2) {
            continue;
        }
        console.say(fmt::format("Lately, {}: {}.", measure, fmt::join(latest, ", ")));
        for (const std::int64_t value : latest) {
            console.draw(
                fmt::format("{:>5} |{}\n", value, std::string(bar_width * value / scale, '#')));
        }
    }
}

}  // namespace arcade::blackjack
