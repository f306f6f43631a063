#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/connect/reasons/continuation.hpp"
#include "engine/connect/reasons/reason.hpp"

namespace arcade::connect {

/// "wins in 7", "ties", "loses in 4".
[[nodiscard]] std::string result_in_words(Forecast value);

/// "loses in 14, where column D ties". One of the two values may be unknown. What else the better
/// column does, such as "takes d3 first", goes before its result.
[[nodiscard]] std::string comparison(const ColumnValues& values, Column played, Column better,
                                     std::span<const std::string> deeds = {});

/// Whether best play is won because the loser runs out of safe moves, with this threat on the kind
/// of row that its owner gets when the columns fill in pairs.
[[nodiscard]] bool wins_by_its_row(const Threat& threat, const Continuation& play);

/// The phrases of one reason. Every cell and line goes through it, so that what is named is what
/// is lit and played out.
class Wording {
public:
    explicit Wording(Shape shape) : shape_(shape) {}

    std::string name(Cell cell);
    std::string name(const Threat& threat);
    /// "d1 completes O's line a1-d1".
    std::string completes(const Threat& threat);
    /// "d2 c3 e1": the first moves, which become the reason's line.
    std::string line(const Continuation& play, int moves);
    /// "an odd threat on g3, and X will run out of safe moves", of one of the deciding threats.
    std::string deciding(const Threat& threat, const Continuation& play);
    /// " After e1, O has two threats at once, on b1 and f1, and X can block only one." Nothing
    /// unless the ending is short.
    std::string short_ending(const Continuation& play);

    /// The reason, with the cells and the line that were named.
    [[nodiscard]] Reason finish(Reason reason) const;

private:
    std::string how_it_wins(const Ending& ending);

    Shape shape_;
    std::vector<Cell> cells_;
    std::vector<Column> line_;
};

}  // namespace arcade::connect
