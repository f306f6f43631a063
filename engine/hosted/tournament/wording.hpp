#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/hosted/tournament/standings.hpp"

// What both front ends say of a tournament.

namespace arcade::tournament {

/// As they are typed, and as they are said, in the order of Format.
inline constexpr std::array<std::string_view, 3> format_words{"swiss", "round-robin", "knockout"};
inline constexpr std::array<std::string_view, 3> format_names{"Swiss", "round robin", "knockout"};

[[nodiscard]] std::string_view word_for(Format format);
[[nodiscard]] std::string_view name_of(Format format);
/// A sentence or two on how it is played.
[[nodiscard]] std::string_view rules_of(Format format);
/// A sentence on how places are decided.
[[nodiscard]] std::string tie_break_text(Format format);

/// How long it is likely to take for that many: "about 40 minutes".
[[nodiscard]] std::string length_text(const Options& options, int players);
/// "12 players: 5 rounds, about 40 minutes."
[[nodiscard]] std::string estimate_text(const Options& options, int players);

/// "2", "2.5".
[[nodiscard]] std::string points_text(double points);
/// "1st", "22nd".
[[nodiscard]] std::string ordinal(int place);
/// "round 2", "semi-final".
[[nodiscard]] std::string round_name(const Tournament& tournament, int round);
/// "round 2 of 5", "final, decider".
[[nodiscard]] std::string occasion_of(const Tournament& tournament, const Game& game);
/// "open, 3 joined", "round 2 of 5", "paused", "won by ada".
[[nodiscard]] std::string progress_text(const Tournament& tournament);
/// "ada v bo", "ada beat bo by forfeit".
[[nodiscard]] std::string describe(const Tournament& tournament, const Game& game);
/// A sentence for an event of the log.
[[nodiscard]] std::string describe(const Tournament& tournament, const Event& event);
/// "away", "left", "withdrawn", or nothing.
[[nodiscard]] std::string_view attendance_text(const Entrant& entrant);

/// One of the first three places. Several may share it.
struct PodiumStep {
    int place = 1;
    std::vector<std::string> names;

    /// "ada", "ada and bo", "ada, bo and 3 more".
    [[nodiscard]] std::string text() const;
};
/// Empty until it is over, and if no game was decided or a knockout has no champion.
[[nodiscard]] std::vector<PodiumStep> podium_of(const Tournament& tournament);

}  // namespace arcade::tournament
