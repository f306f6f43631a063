#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/core/record.hpp"
#include "ui/kit/appearance.hpp"

namespace arcade::kit {

/// How fast animations run.
enum class Pace { none, slow, normal, fast };

inline constexpr std::array<std::string_view, 4> pace_names = {"none", "slow", "normal", "fast"};

struct Settings {
    static constexpr std::string_view preference = "settings";

    /// What the screens call the player.
    std::string name;
    std::string theme{theme_names.front()};
    Pace pace = Pace::normal;
    bool ascii = false;
    bool colour = true;
    /// Letters on pieces, where their colours would do.
    bool marks = false;

    [[nodiscard]] std::string shown_name() const { return name.empty() ? "You" : name; }

    /// The theme, within both the terminal's abilities and these settings.
    [[nodiscard]] Appearance appearance(Abilities terminal) const;
    /// What that appearance says of marks, without the cost of making it.
    [[nodiscard]] bool shows_marks(Abilities terminal) const;

    [[nodiscard]] Fields encode() const;
    /// What is missing or unknown gets its default.
    [[nodiscard]] static Settings decode(const Fields& fields);

    bool operator==(const Settings&) const = default;
};

}  // namespace arcade::kit
