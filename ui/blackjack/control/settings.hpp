#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/last_set_up.hpp"
#include "engine/blackjack/review/coach_settings.hpp"
#include "ui/blackjack/control/draft.hpp"
#include "ui/control/setting.hpp"

namespace arcade::blackjack {

/// The player's choice of table, buy-in and casino rules. There is one set of rules for the tables,
/// the drills, the chart and the plan, and each change to it is remembered at once.
class TableSetUp {
public:
    /// It starts from the last choices or, if rules are given, from the casino table with those.
    explicit TableSetUp(Preferences& preferences, const std::optional<Rules>& given = {});

    [[nodiscard]] bool is_casino() const { return chosen_.table == Table::casino; }
    [[nodiscard]] Money pool() const { return chosen_.casino.pool; }
    [[nodiscard]] const Rules& rules() const { return chosen_.casino.rules; }

    /// The well-known tables. The shoe's penetration and the limits stay as they are.
    [[nodiscard]] control::Setting preset_setting();
    [[nodiscard]] control::Setting rule_setting(const Rule& rule);
    /// All the rules but the limits, as players write them.
    [[nodiscard]] control::Setting notation_setting();
    /// What a form has typed for that. There is no buying in while it is refused.
    [[nodiscard]] Draft& draft() { return draft_; }

    void choose_house_table();
    /// Chooses the casino table, with the buy-in as it was typed.
    Result<CasinoOptions> buy_in(std::string_view typed);

private:
    void choose(const Rules& rules);

    Preferences& preferences_;
    SetUp chosen_;
    Draft draft_;
};

/// The well-known tables, with the default rules first. Each has the shoe's penetration and the
/// limits of `rules`.
[[nodiscard]] std::vector<Preset> presets_for(const Rules& rules);

/// In the order of coach_settings(). The ramp comes last.
[[nodiscard]] control::Settings settings_of(CoachSettings& settings);
[[nodiscard]] control::Setting setting_of(CoachSettings& settings, std::string_view key);

/// What is typed before a value for the setting, at a table's prompt: "decks".
[[nodiscard]] std::string word_of(const control::Setting& setting);

/// For the list of commands: "with a number, decks in the shoe, from 1 to 8".
[[nodiscard]] std::string typing_help(const control::Setting& setting);

}  // namespace arcade::blackjack
