#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/bet_ramp.hpp"
#include "engine/blackjack/casino_move.hpp"
#include "engine/core/archive.hpp"

namespace arcade::blackjack {

/// How the player wants to be coached. It is remembered from one sitting to the next.
struct CoachSettings {
    enum class Mode { errors, always, silent };

    Method method = Method::chart;
    Mode mode = Mode::errors;
    /// The count is hidden and asked for, and bets are judged against the ramp.
    bool counting = false;
    BetRamp ramp = usual_ramp();

    [[nodiscard]] static CoachSettings recall(Preferences& preferences);
    void remember(Preferences& preferences) const;

    /// A setting as it is typed.
    [[nodiscard]] std::string word(std::string_view key) const;
    Status set(std::string_view key, std::string_view typed);

    /// "You are judged by the chart. The coach speaks after an error."
    [[nodiscard]] std::string describe() const;
};

/// One setting, for the command line, the form and line mode. Its option is --KEY.
struct CoachSetting {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    /// In the order of the setting's values, the default first. The ramp has none.
    std::vector<std::string> words;
};

inline constexpr std::string_view ramp_setting = "bets";

[[nodiscard]] std::span<const CoachSetting> coach_settings();

/// "the chart", "Hi-Lo", "perfect play".
[[nodiscard]] std::string_view title_of(Method method);

}  // namespace arcade::blackjack
