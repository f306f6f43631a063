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

/// One of some words, which are in the order of the member's values.
template <class Value>
CoachSetting worded(CoachSetting setting, Value CoachSettings::* member) {
    setting.get = [member, words = setting.words](const CoachSettings& settings) {
        return words[static_cast<int>(settings.*member)];
    };
    setting.set = [member, words = setting.words, key = setting.key](
                      CoachSettings& settings, std::string_view typed) -> Status {
        const auto index = std::ranges::find(words, lower_case(trim(typed))) - words.begin();
        if (index == std::ssize(words)) {
            return Error{fmt::format("{} takes {}, not {}.", capitalised(key),
                                     fmt::join(words, " or "), quote(typed))};
        }
        settings.*member = static_cast<Value>(index);
        return {};
    };
    return setting;
}

template <class Value>
Status assign(Value& value, const Result<Value>& parsed) {
    value = parsed ? *parsed : value;
    return parsed ? Status{} : parsed.error();
}

Status set_count(CoachSettings& settings, std::string_view typed) {
    Status set = assign(settings.system, parse_system(typed));
    settings.method = is_a_count(settings.method) ? method_for(settings.system) : settings.method;
    return set;
}

Status set_method(CoachSettings& settings, std::string_view typed) {
    for (const Method method : {Method::chart, Method::perfect}) {
        if (lower_case(trim(typed)) == name_of(method)) {
            settings.method = method;
            return {};
        }
    }
    if (const Status set = set_count(settings, typed); !set) {
        return Error{"Method takes chart, perfect or a count. " + set.error().message};
    }
    settings.method = method_for(settings.system);
    return {};
}

std::string method_word(const CoachSettings& settings) {
    return is_a_count(settings.method) ? settings.system.name()
                                       : std::string(name_of(settings.method));
}

std::string top_word(const CoachSettings& settings) {
    return settings.top == all_indices ? "all" : std::to_string(settings.top);
}

}  // namespace

std::span<const CoachSetting> coach_settings() {
    static const std::vector<CoachSetting> all{
        {method_setting,
         "Judge me by",
         "What you are learning: the chart, a count with its indices, or perfect play",
         {},
         "METHOD",
         "chart, perfect or a count",
         method_word,
         set_method},
        {count_setting,
         "Count",
         "The count that you keep",
         {},
         "COUNT",
         system_choices(),
         [](const CoachSettings& settings) { return settings.system.name(); },
         set_count},
        {top_setting,
         "Indices",
         "How many indices you are learning, the most valuable first",
         {},
         "N",
         "a number or all",
         top_word,
         [](CoachSettings& settings, std::string_view typed) {
             return assign(settings.top, parse_top(typed));
         }},
        worded({"coach",
                "Coach speaks",
                "When the coach speaks: after errors, always (which is assisted), or never",
                {"errors", "always", "silent"}},
               &CoachSettings::mode),
        worded({"counting",
                "Counting",
                "Hide the count and ask for it now and then, and judge bets against the ramp",
                {"off", "on"}},
               &CoachSettings::counting),
        {ramp_setting,
         "Bet ramp",
         "The bets at a true count of 0 or less, 1, 2 and so on",
         {},
         "BETS",
         "a list such as " + to_string(usual_ramp()),
         [](const CoachSettings& settings) { return to_string(settings.ramp); },
         [](CoachSettings& settings, std::string_view typed) {
             return assign(settings.ramp, parse_ramp(typed));
         }}};
    return all;
}

CoachSettings CoachSettings::recall(Preferences& preferences) {
    const Fields kept = preferences.recall(coach_preference);
    // The first release kept only whether the panel was shown.
    CoachSettings settings{.mode = lookup(kept, "shown") == "yes" ? Mode::always : Mode::errors};
    for (const CoachSetting& setting : coach_settings()) {
        // What is missing or unreadable keeps its default.
        static_cast<void>(setting.set(settings, lookup(kept, setting.key)));
    }
    return settings;
}

void CoachSettings::remember(Preferences& preferences) const {
    Fields fields;
    for (const CoachSetting& setting : coach_settings()) {
        fields.emplace(setting.key, setting.get(*this));
    }
    preferences.remember(coach_preference, fields);
}

Status CoachSettings::set(std::string_view key, std::string_view typed) {
    return setting_named(key).set(*this, typed);
}

std::string_view CoachSettings::title() const {
    return is_a_count(method) ? system.title() : title_of(method);
}

std::string CoachSettings::describe() const {
    constexpr std::array<std::string_view, 3> modes{"speaks after an error", "is always on",
                                                    "is silent"};
    const std::string indices =
        fmt::format(", with {} {}", top_word(*this), top == 1 ? "index" : "indices");
    const std::string count = system == CountingSystem() || is_a_count(method)
                                  ? ""
                                  : fmt::format(" by {}", system.title());
    return fmt::format(
        "You are judged by {}{}. The coach {}.{}", title(), is_a_count(method) ? indices : "",
        modes[static_cast<int>(mode)],
        counting ? fmt::format(" Keep the count{}, and bet {}.", count, in_words(ramp)) : "");
}

Method method_for(const CountingSystem& system) {
    return system == CountingSystem() ? Method::hi_lo : Method::other_count;
}

std::string_view title_of(Method method) {
    constexpr std::array<std::string_view, all_methods.size()> titles{
        "the chart", "Hi-Lo", "perfect play", "another count"};
    return titles[static_cast<int>(method)];
}

}  // namespace arcade::blackjack
