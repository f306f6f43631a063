#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/connect/opening/follow_up_plan.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect {

/// Where the opener's repertoire has no move, there is a forced win in this many or fewer.
inline constexpr int short_win = 4;

inline constexpr int standard_columns = Shape{}.columns;

/// In the second player's repertoire, the likelihood of a reply with which O keeps the win.
inline constexpr int still_wins = 3;

/// What to play in one position on 7x6.
struct RepertoireMove {
    StandardPosition position;
    /// One cell.
    Cells move = 0;
    /// How likely the reply in each column is, each step being twice as likely as the one below.
    /// A reply that is not expected at all has 0.
    std::array<std::uint8_t, standard_columns> likelihood{};
    /// If the line ends here in following up, the plan's spare cells.
    std::optional<Cells> spare;

    [[nodiscard]] StandardPosition after() const { return position.after(move); }
    [[nodiscard]] std::optional<FollowUpPlan> plan() const;
    /// Every other move loses at once, so there is nothing to learn.
    [[nodiscard]] bool is_forced() const { return position.safe_moves() == move; }
    /// The share of games in which that is the reply.
    [[nodiscard]] double share_of(Column reply) const;
    [[nodiscard]] RepertoireMove mirrored() const;
};

/// One line of a repertoire's file, for the position after those moves, which are digits.
[[nodiscard]] std::string format_repertoire_move(std::string_view moves,
                                                 const RepertoireMove& move);

/// One move for each of a side's positions. A position stands for its mirror image too.
class Repertoire {
public:
    static constexpr int none = -1;

    struct Entry : RepertoireMove {
        /// The likeliest moves that lead to it, as digits.
        std::string_view moves;
        /// By column, the index of the entry that each reply leads to, or `none`.
        std::array<int, standard_columns> next{};
    };

    /// assets/connect/repertoire.txt explains the format. The text outlives the repertoire.
    [[nodiscard]] static Result<Repertoire> parse(std::string_view text);

    /// Each comes before those that it leads to.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] Side side() const;
    /// Of the entry with that StandardPosition::key, or `none`.
    [[nodiscard]] int index_of(Cells key) const;
    /// Turned the same way as the position.
    [[nodiscard]] std::optional<RepertoireMove> move_in(StandardPosition position) const;
    [[nodiscard]] Board board_of(int index) const;

private:
    std::vector<Entry> entries_;
    std::unordered_map<Cells, int> indices_;
};

/// The columns that play the move: two, where the position is its own mirror image.
[[nodiscard]] std::vector<Column> columns_of(const RepertoireMove& move);

}  // namespace arcade::connect
