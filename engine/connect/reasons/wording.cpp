#include "engine/connect/reasons/wording.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/connect/notation.hpp"

namespace arcade::connect {

std::string result_in_words(Forecast value) {
    if (value.outcome == Outcome::draw) {
        return "ties";
    }
    return fmt::format("{} in {}", value.outcome == Outcome::win ? "wins" : "loses", value.moves);
}

std::string comparison(const ColumnValues& values, Column played, Column better,
                       std::span<const std::string> deeds) {
    const std::optional<Forecast> value = values.of(played);
    const Forecast best = values.of(better).value();
    if (!value) {
        return fmt::format("is worse than column {}, which {}", better.letter(),
                           result_in_words(best));
    }
    if (value == best) {
        return result_in_words(*value);
    }
    return fmt::format("{}{}, where column {} {}{}{}",
                       value->outcome == Outcome::draw ? "only " : "", result_in_words(*value),
                       better.letter(), fmt::join(deeds, ", "), deeds.empty() ? "" : " and ",
                       best.outcome == Outcome::loss ? fmt::format("holds out for {}", best.moves)
                                                     : result_in_words(best));
}

bool wins_by_its_row(const Threat& threat, const Continuation& play) {
    // O gets the odd rows and X the even ones only in columns of an even height.
    const Shape shape = play.after(0).shape();
    return play.ending().value().kind == Ending::Kind::zugzwang && shape.rows % 2 == 0 &&
           is_odd(threat.cell, shape) == (threat.side == Side::o);
}

std::string Wording::name(Cell cell) {
    cells_.push_back(cell);
    return cell_name(cell, shape_);
}

std::string Wording::name(const Threat& threat) {
    cells_.insert(cells_.end(), threat.line.begin(), threat.line.end());
    return name(threat.cell);
}

std::string Wording::completes(const Threat& threat) {
    return fmt::format("{} completes {}'s line {}-{}", name(threat), mark(threat.side),
                       name(threat.line.front()), name(threat.line.back()));
}

std::string Wording::line(const Continuation& play, int moves) {
    line_ = play.first_moves(moves);
    const std::vector<Cell> cells = cells_of(play.after(0), line_);
    cells_.insert(cells_.end(), cells.begin(), cells.end());
    return cell_names(cells, shape_);
}

std::string Wording::deciding(const Threat& threat, const Continuation& play) {
    if (play.ending().value().kind != Ending::Kind::zugzwang) {
        return fmt::format("a threat on {}, which decides the game", name(threat));
    }
    const std::string_view own_row = threat.side == Side::o ? "an odd" : "an even";
    return fmt::format("{} threat on {}, and {} will run out of safe moves",
                       wins_by_its_row(threat, play) ? own_row : "a", name(threat),
                       mark(other(threat.side)));
}

std::string Wording::short_ending(const Continuation& play) {
    if (!play.has_short_ending()) {
        return {};
    }
    const Ending& ending = play.ending().value();
    const std::string approach = line(play, static_cast<int>(ending.approach.size()));
    if (play.length() <= longest_shown_line) {
        line_ = play.moves();
    }
    return approach.empty() ? fmt::format(" {}.", how_it_wins(ending))
                            : fmt::format(" After {}, {}.", approach, how_it_wins(ending));
}

std::string Wording::how_it_wins(const Ending& ending) {
    const Threat& threat = ending.threats.front();
    const char winner = mark(threat.side);
    const char loser = mark(other(threat.side));
    const std::string first = name(threat);
    if (ending.kind == Ending::Kind::zugzwang) {
        return fmt::format("{} runs out of safe moves: {} lies under {}'s {} threat on {}", loser,
                           name(below(threat.cell)), winner,
                           is_odd(threat.cell, shape_) ? "odd" : "even", first);
    }
    const std::string second = name(ending.threats.back());
    if (ending.kind == Ending::Kind::stacked_threats) {
        return fmt::format("{} has stacked threats: {} must block {}, and {} wins on {}", winner,
                           loser, first, winner, second);
    }
    return fmt::format("{} has two threats at once, on {} and {}, and {} can block only one",
                       winner, first, second, loser);
}

Reason Wording::finish(Reason reason) const {
    reason.cells = cells_;
    std::ranges::sort(reason.cells);
    reason.cells.erase(std::ranges::unique(reason.cells).begin(), reason.cells.end());
    reason.line = line_;
    return reason;
}

}  // namespace arcade::connect
