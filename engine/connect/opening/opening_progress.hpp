#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/connect/opening/repertoire.hpp"
#include "engine/core/random.hpp"
#include "engine/progress/schedule.hpp"

namespace arcade::connect {

/// What a position's move is called in a Schedule, whichever way round it stands.
[[nodiscard]] std::string opening_key(StandardPosition position);
/// The StandardPosition::key in one of those.
[[nodiscard]] std::optional<Cells> position_in_key(std::string_view key);

/// How much of a repertoire one player has learnt, as of when it was made.
class OpeningProgress {
public:
    /// The repertoire outlives it.
    OpeningProgress(const Repertoire& repertoire, const Schedule& schedule);

    // Forced moves are left out of these.
    [[nodiscard]] int total() const { return total_; }
    /// Shown, or asked, at least once.
    [[nodiscard]] int met() const { return met_; }
    [[nodiscard]] int learnt() const { return learnt_; }

    /// The share of the opener's games in which they have learnt every move that comes up.
    [[nodiscard]] double ready() const { return nodes_.front().ready; }
    /// "ready for 12% of games", or for the second player "3 of 30 learnt".
    [[nodiscard]] std::string text() const;

    /// The entry that comes up most often, among those not met that are reached by moves that have
    /// been. Nothing once all are met.
    [[nodiscard]] std::optional<int> next_to_learn() const;

    // These choose among the expected replies to a move, of which there is at least one.
    [[nodiscard]] Column likeliest_reply(const RepertoireMove& move, Random& random) const;
    /// The one after which the player has practised least, among those that they have yet to learn
    /// to the end.
    [[nodiscard]] Column least_known_reply(const RepertoireMove& move, Random& random) const;

private:
    struct Node {
        bool met = false;
        double ready = 0;
        /// These two are of the entry and all that follows it.
        bool all_learnt = false;
        double practice = 0;
    };

    [[nodiscard]] const Node& node_at(int index) const;
    [[nodiscard]] const Node& node_after(const RepertoireMove& move, Column reply) const;

    const Repertoire* repertoire_;
    /// One for each entry.
    std::vector<Node> nodes_;
    int total_ = 0;
    int met_ = 0;
    int learnt_ = 0;
};

/// Where a game on 7x6 and one side's repertoire part.
struct Departure {
    /// How many moves came before the side's last one that the repertoire has a say in.
    int index = 0;
    /// The repertoire's move there, if the side played another.
    std::optional<RepertoireMove> missed;

    /// "O left the repertoire on move 5, where the line goes on in B."
    [[nodiscard]] std::string sentence() const;
};

/// Nothing for another board, or for a game that stops while it is still in the repertoire.
[[nodiscard]] std::optional<Departure> departure_from(const Repertoire& repertoire,
                                                      const Board& game);

/// Why the repertoire has that move: "Then only 1 of O's 7 moves wins.", "It ends the line".
[[nodiscard]] std::string why_chosen(const Repertoire& repertoire, const RepertoireMove& move);

}  // namespace arcade::connect
