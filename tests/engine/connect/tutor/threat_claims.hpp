#pragma once

#include "engine/connect/tutor/review.hpp"
#include "tests/engine/connect/tutor/referee.hpp"

namespace arcade::connect {

/// What a reason may say of threats and cells that matter later, and what must then hold. It must
/// outlive its claims.
class ThreatClaims {
public:
    ThreatClaims(const Board& board, const Turn& turn, Referee& referee, Oracle& oracle);

    [[nodiscard]] std::vector<Claim> all();

private:
    /// Every position of a game of best play after a column, but the last.
    using Play = std::vector<MarkedGrid>;

    [[nodiscard]] Play play_after(Column column);
    /// After the better move if `instead`, and otherwise after the move played.
    [[nodiscard]] Play play(bool instead);
    /// The end of the line that is told, if it begins with that move.
    [[nodiscard]] std::optional<MarkedGrid> shown(const std::string& cells, bool instead) const;
    /// Whether the side wins that play with the threat, as the words from `parity` on say.
    [[nodiscard]] bool decides_as_told(bool instead, char side, Match m, int parity);

    [[nodiscard]] std::vector<Claim> about_mistakes();
    [[nodiscard]] std::vector<Claim> about_cells();
    [[nodiscard]] std::vector<Claim> about_good_moves();

    const Board& board_;
    MarkedGrid grid_;
    const Turn& turn_;
    Referee& referee_;
    Oracle& oracle_;
    MarkedGrid next_;
};

}  // namespace arcade::connect
