#pragma once

#include <string>

#include "engine/connect/game.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "ui/control/setting.hpp"

namespace arcade::connect {

/// The line that wins, the rows and the columns, wherever a board is chosen. `check_shape` says
/// whether the three go together.
[[nodiscard]] control::Settings shape_settings(Shape& shape);

/// For a game at one keyboard, and for a match on a host.
[[nodiscard]] control::Setting swap_rule_setting(bool& swap_rule);

/// What the last game was set up with. A newcomer, and someone who then took the suggested
/// opponent, get the one that is suggested now.
[[nodiscard]] Options last_set_up(Archive& archive, Preferences& preferences);

/// The game that Enter alone leads to: the last set-up, unless that was for two people.
[[nodiscard]] Options next_game(Archive& archive, Preferences& preferences);

/// "Rating about 1234", or "Not rated yet".
[[nodiscard]] std::string rating_line(const LadderProgress& progress);
/// Why that game will not be rated, if it is only because another is open.
[[nodiscard]] std::optional<std::string> held_back_note(const LadderProgress& progress,
                                                        const Options& options);
/// How that opponent plays on that board.
[[nodiscard]] std::string_view manner_on(Level level, Shape shape);

/// A game at one keyboard, while it is being chosen.
class SetUp {
public:
    explicit SetUp(const Options& usual);

    /// A rung of the ladder, or another person.
    [[nodiscard]] control::Setting opponent_setting();
    /// Who opens or, for two people, their names, their match and their clocks. Then the opener's
    /// colour, which a theme may call otherwise, and last whether it is casual or, for two people,
    /// the swap rule.
    [[nodiscard]] control::Settings player_settings(std::string red = "Red",
                                                    std::string black = "Black");
    /// What follows the board: the swap rule against the computer, unless the game would be rated.
    [[nodiscard]] control::Settings last_settings();

    [[nodiscard]] Options options() const;
    /// The options, if they go together. They are remembered for `last_set_up`.
    [[nodiscard]] Result<Options> accept(Archive& archive, Preferences& preferences) const;

    std::optional<Level> opponent;
    Shape shape;

private:
    [[nodiscard]] bool offers_swap_to_computer() const;

    /// The names, the match and the clock stay here while the computer is the opponent.
    Options chosen_;
    bool player_opens_;
    bool red_opens_;
};

}  // namespace arcade::connect
