#include "engine/blackjack/review/coach_settings.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::string_view coach_preference = "blackjack-coach";

const CoachSetting& setting_named(std::string_view key) {
    return *std::ranges::find(coach_settings(), key, &CoachSetting::key);
}

}  // namespace

std::span<const CoachSetting> coach_settings() {
    static const std::vector<CoachSetting> all{
        {"method",
         "Judge me by",
         "What you are learning: the chart, Hi-Lo with the Illustrious 18, or perfect play",
         {"chart", "hi-lo", "perfect"}},
        {"coach",
         "Coach speaks",
         "When the coach speaks: after errors, always (which is assisted), or never",
         {"errors", "always", "silent"}},
        {"counting",
         "Counting",
         "Hide the count and ask for it now and then, and judge bets against the ramp",
         {"off", "on"}},
        {ramp_setting, "Bet ramp", "The bets at a true count of 0 or less, 1, 2 and so on", {}}};
    return all;
}

CoachSettings CoachSettings::recall(Preferences& preferences) {
    const Fields kept = preferences.recall(coach_preference);
    // The first release kept only whether the panel was shown.
    CoachSettings settings{.mode = lookup(kept, "shown") == "yes" ? Mode::always : Mode::errors};
    for (const CoachSetting& setting : coach_settings()) {
        // What is missing or unreadable keeps its default.
        static_cast<void>(settings.set(setting.key, lookup(kept, setting.key)));
    }
    return settings;
}

void CoachSettings::remember(Preferences& preferences) const {
    Fields fields;
    for (const CoachSetting& setting : coach_settings()) {
        fields.emplace(setting.key, word(setting.key));
    }
    preferences.remember(coach_preference, fields);
}

std::string CoachSettings::word(std::string_view key) const {
    if (key == ramp_setting) {
        return to_string(ramp);
    }
    const std::array<int, 3> values{static_cast<int>(method), static_cast<int>(mode),
                                    counting ? 1 : 0};
    const CoachSetting& setting = setting_named(key);
    return setting.words[values.at(&setting - coach_settings().data())];
}

Status CoachSettings::set(std::string_view key, std::string_view typed) {
    if (key == ramp_setting) {
        const Result<BetRamp> parsed = parse_ramp(typed);
        ramp = parsed ? *parsed : ramp;
        return parsed ? Status{} : parsed.error();
    }
    const std::vector<std::string>& words = setting_named(key).words;
    const auto index = std::ranges::find(words, lower_case(trim(typed))) - words.begin();
    if (index == std::ssize(words)) {
        return Error{fmt::format("{} takes {}, not {}.", capitalised(key), fmt::join(words, " or "),
                                 quote(typed))};
    }
    if (key == "method") {
        method = static_cast<Method>(index);
    } else if (key == "coach") {
        mode = static_cast<Mode>(index);
    } else {
        counting = index == 1;
    }
    return {};
}

std::string CoachSettings::describe() const {
    constexpr std::array<std::string_view, 3> modes{"speaks after an error", "is always on",
                                                    "is silent"};
    return fmt::format(
        "You are judged by {}. The coach {}.{}", title_of(method), modes[static_cast<int>(mode)],
        counting ? fmt::format(" Keep the count, and bet {}.", to_string(ramp)) : "");
}

std::string_view title_of(Method method) {
    constexpr std::array<std::string_view, all_methods.size()> titles{"the chart", "Hi-Lo",
                                                                      "perfect play"};
    return titles[static_cast<int>(method)];
}

}  // namespace arcade::blackjack
