#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/bet_ramp.hpp"
#include "engine/blackjack/casino_move.hpp"
#include "engine/blackjack/counting/indices.hpp"
#include "engine/core/archive.hpp"

namespace arcade::blackjack {

/// How the player wants to be coached. It is remembered from one sitting to the next.
struct CoachSettings {
    enum class Mode { errors, always, silent };

    /// If it is a count, it is the one for `system`.
    Method method = Method::chart;
    Mode mode = Mode::errors;
    /// The count is hidden and asked for, and bets are judged against the ramp.
    bool counting = false;
    BetRamp ramp = usual_ramp();
    CountingSystem system;
    /// How many of its indices the player is learning.
    int top = usual_indices;

    [[nodiscard]] static CoachSettings recall(Preferences& preferences);
    void remember(Preferences& preferences) const;

    Status set(std::string_view key, std::string_view typed);

    /// "the chart", "Zen", "perfect play".
    [[nodiscard]] std::string_view title() const;
    /// "You are judged by the chart. The coach speaks after an error."
    [[nodiscard]] std::string describe() const;

    bool operator==(const CoachSettings&) const = default;
};

/// One setting, for the command line, the form and line mode. Its option is --KEY.
struct CoachSetting {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    /// All that it takes, if that is a list.
    std::vector<std::string> words;
    /// Otherwise what it takes: for an option, and in words.
    std::string_view placeholder;
    std::string range;
    /// The value as it is typed. What is refused changes nothing.
    std::function<std::string(const CoachSettings&)> get;
    std::function<Status(CoachSettings&, std::string_view)> set;
};

inline constexpr std::string_view method_setting = "method";
inline constexpr std::string_view count_setting = "count";
inline constexpr std::string_view top_setting = "top";
inline constexpr std::string_view ramp_setting = "bets";

[[nodiscard]] std::span<const CoachSetting> coach_settings();

[[nodiscard]] Method method_for(const CountingSystem& system);

/// "the chart", "Hi-Lo", "perfect play", "another count".
[[nodiscard]] std::string_view title_of(Method method);

}  // namespace arcade::blackjack
