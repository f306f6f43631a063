#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/hosted/table_terms.hpp"

// How a contest stands, and its sentences, whatever its game.

namespace arcade::hosted {

inline constexpr int usual_contest_rounds = 10;
inline constexpr int most_contest_rounds = 30;
/// For those who are level at the top. After these the lot decides.
inline constexpr int most_play_off_rounds = 3;
/// How long a table waits once nobody at it is playing.
inline constexpr Millis longest_idle_table = minute;

/// So many tables' leaders fill the final.
[[nodiscard]] constexpr int most_entrants(int chairs) {
    return chairs * chairs;
}

struct ContestRow {
    std::string name;
    /// From 1. Those who are level share one, except for the winner's.
    int place = 1;
    /// As of the last round that is over.
    Money chips;
    /// Whether they have a part in the rounds that are left.
    bool plays_on = false;
    bool sits_out = false;
    /// That puts them above the others, whatever it has left them with.
    bool played_off = false;

    /// " (sitting out)", " (play-off)" or nothing.
    [[nodiscard]] const char* note() const;
};

/// The leader board of one table.
struct TableBoard {
    /// "Table 2", "Final", or nothing for a contest's only table.
    std::string title;
    /// The one in play, or else the last, from 1. Those of a play-off come after `rounds`.
    int round = 1;
    int rounds = 0;
    bool is_over = false;
    bool won_by_lot = false;
    /// Whether its leader wins the contest, as against a place in the final.
    bool decides = false;
    /// The leader first.
    std::vector<ContestRow> rows;

    /// Null for someone who does not play here.
    [[nodiscard]] const ContestRow* row_of(const std::string& name) const;
    /// "Round 3 of 10", "Final, round 3 of 10", "Table 2, play-off 1".
    [[nodiscard]] std::string stage() const;
    /// "ada leads with $1,200", "2 lead with $1,000".
    [[nodiscard]] std::string lead() const;
    /// Once it is over: "ada wins the contest!", "ada goes to the final, by lot."
    [[nodiscard]] std::string outcome() const;
    /// "Table 2: 1st ada $1,200, 2nd bo $950 (sitting out)."
    [[nodiscard]] std::string standings() const;
};

struct ContestBoard {
    enum class Phase { entry, play, before_final, over, called_off };

    Phase phase = Phase::entry;
    int rounds = 0;
    int chairs = 0;
    Timers timers;
    /// In the order in which they first came. The first starts it.
    std::vector<std::string> entrants;
    /// A final comes last.
    std::vector<TableBoard> tables;

    [[nodiscard]] bool has_ended() const { return phase >= Phase::over; }
    /// The last table at which that player has a place, if there is one.
    [[nodiscard]] std::optional<int> table_of(const std::string& name) const;
    /// "7 players: 2 tables, and a final of their leaders."
    [[nodiscard]] std::string plan() const;
    /// For that player's history: "Won a contest of 7", "2nd in the final of a contest of 7".
    [[nodiscard]] std::string headline(const std::string& player) const;
};

[[nodiscard]] int tables_for(int entrants, int chairs);
/// A sentence or two at a time.
[[nodiscard]] std::vector<std::string> contest_rules(int rounds, int chairs);
/// "1st", "2nd".
[[nodiscard]] std::string place_text(int place);

/// Adds a player's results and sums at one table to those of the contest.
void add_sitting(Summary& contest, const Summary& sitting);

/// The field that makes a shared table's record a contest's. 0 rounds is an open table.
[[nodiscard]] Fields encode_contest_rounds(int rounds);
[[nodiscard]] bool is_contest(const Fields& options);
/// Takes that field out.
[[nodiscard]] Result<int> take_contest_rounds(Fields& options);

}  // namespace arcade::hosted
