#include "engine/blackjack/training/progress.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

// For each exercise KEY it holds KEY/asked, KEY/right, and in KEY/latest a 1 or a 0 for each
// answer. countdown/times lists milliseconds, and countdown/best is the least there has been.
constexpr std::string_view progress_preference = "blackjack-progress";

constexpr std::size_t answers_in_a_point = 10;
constexpr std::size_t most_points = 36;

struct Names {
    std::string_view key;
    std::string_view title;
};

/// In the order of Exercise.
constexpr std::array<Names, 5> exercises{{{"chart", "Chart drill"},
                                          {"countdown", "Deck countdown"},
                                          {"true-count", "True-count drill"},
                                          {"indices", "Index drill"},
                                          {"table-count", "Count at the table"}}};

std::string key_of(Exercise exercise, std::string_view part) {
    return fmt::format("{}/{}", exercises[static_cast<int>(exercise)].key, part);
}

/// A damaged number counts as none.
std::int64_t number_in(std::string_view text) {
    return std::max(0, parse_integer(text).value_or(0));
}

std::vector<std::int64_t> countdown_times(const Fields& kept) {
    const std::string list = lookup(kept, "countdown/times");
    std::vector<std::int64_t> times;
    for (const std::string_view time : split(list, " ")) {
        times.push_back(number_in(time));
    }
    return times;
}

/// The percentage right in each ten answers, counted back from the latest.
std::vector<std::int64_t> accuracy_of(std::string_view answers) {
    std::vector<std::int64_t> series;
    while (!answers.empty()) {
        const std::string_view some =
            answers.substr(answers.size() - std::min(answers.size(), answers_in_a_point));
        series.insert(series.begin(), 100 * std::ranges::count(some, '1') / std::ssize(some));
        answers.remove_suffix(some.size());
    }
    return series;
}

void add_times(Progress& progress, const Fields& kept) {
    progress.measure = "seconds, when right";
    progress.series = countdown_times(kept);
    if (!progress.series.empty()) {
        progress.summary += " Best " + in_seconds(number_in(lookup(kept, "countdown/best"))) + ".";
        for (std::int64_t& time : progress.series) {
            time = (time + 500) / 1000;
        }
        progress.scale = std::max<std::int64_t>(1, std::ranges::max(progress.series));
    }
}

}  // namespace

std::string_view title_of(Exercise exercise) {
    return exercises[static_cast<int>(exercise)].title;
}

void record_answer(Preferences& preferences, Exercise exercise, bool right) {
    const Fields kept = preferences.recall(progress_preference);
    const auto raised = [&](std::string_view part, int more) -> Fields::value_type {
        const std::string key = key_of(exercise, part);
        return {key, std::to_string(number_in(lookup(kept, key)) + more)};
    };
    std::string latest = lookup(kept, key_of(exercise, "latest")) + (right ? '1' : '0');
    latest.erase(0, latest.size() - std::min(latest.size(), most_points * answers_in_a_point));
    preferences.remember(
        progress_preference,
        {raised("asked", 1), raised("right", right ? 1 : 0), {key_of(exercise, "latest"), latest}});
}

std::string in_seconds(std::int64_t milliseconds) {
    return fmt::format("{:.1f} s", static_cast<double>(milliseconds) / 1000);
}

void record_countdown(Preferences& preferences, bool right, std::int64_t milliseconds) {
    record_answer(preferences, Exercise::countdown, right);
    if (!right) {
        return;
    }
    const Fields kept = preferences.recall(progress_preference);
    std::vector<std::int64_t> times = countdown_times(kept);
    const std::int64_t best =
        times.empty() ? milliseconds : number_in(lookup(kept, "countdown/best"));
    times.push_back(milliseconds);
    if (times.size() > most_points) {
        times.erase(times.begin());
    }
    preferences.remember(progress_preference,
                         {{"countdown/times", fmt::to_string(fmt::join(times, " "))},
                          {"countdown/best", std::to_string(std::min(best, milliseconds))}});
}

std::vector<Progress> progress_in(Preferences& preferences) {
    const Fields kept = preferences.recall(progress_preference);
    std::vector<Progress> all;
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        const auto exercise = static_cast<Exercise>(index);
        const auto part = [&](std::string_view name) {
            return lookup(kept, key_of(exercise, name));
        };
        if (number_in(part("asked")) == 0) {
            continue;
        }
        all.push_back({std::string(title_of(exercise)),
                       fmt::format("{} of {} right.", with_commas(number_in(part("right"))),
                                   with_commas(number_in(part("asked")))),
                       "% right in each ten", accuracy_of(part("latest"))});
        if (exercise == Exercise::countdown) {
            add_times(all.back(), kept);
        }
    }
    return all;
}

}  // namespace arcade::blackjack
