#include "ui/catalogue/progress.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/lines/home/main_menu.hpp"

namespace arcade::lines {
namespace {

std::string chart_in_words(const kit::TitledChart& chart) {
    const kit::Series& series = chart.series;
    const auto label = [&](std::int64_t value) {
        return series.label ? series.label(value) : std::to_string(value);
    };
    const auto [least, most] = std::ranges::minmax(series.values);
    return fmt::format("{}: from {} to {}; lowest {}, highest {}.", chart.title,
                       label(series.values.front()), label(series.values.back()), label(least),
                       label(most));
}

}  // namespace

void say_statistics(const Catalogue& catalogue, const Services& services) {
    Console& console = services.console;
    for (const auto& page : statistics_pages(catalogue, services.archive, services.preferences)) {
        console.say();
        console.say(page.title + (page.figures.empty() ? ": not played yet." : ""));
        for (const kit::Figure& figure : page.figures) {
            if (!figure.value.empty()) {
                console.say(fmt::format("    {}: {}", figure.label, figure.value));
            } else if (!figure.label.empty()) {
                console.say("  " + figure.label);
            }
        }
        for (const kit::TitledChart& chart : page.charts) {
            console.say("  " + chart_in_words(chart));
        }
    }
}

void say_trophies(const Catalogue& catalogue, const Services& services) {
    TrophySearch(catalogue, services.archive, services.preferences).finish();
    const WonTrophies won(services.preferences);
    services.console.say();
    services.console.say("Trophies won: " + count_trophies(catalogue, won).text() + ".");
    for (const GameDescription& game : catalogue.games) {
        services.console.say(game.title);
        for (const Trophy& trophy : game.trophies.all) {
            services.console.say(fmt::format("  {}: {}. {}", won.has(trophy) ? "Won" : "Not yet",
                                             trophy.name, trophy.feat));
        }
    }
}

}  // namespace arcade::lines
