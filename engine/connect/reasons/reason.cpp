#include "engine/connect/reasons/reason.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/reasons/best_line.hpp"

namespace arcade::connect {
namespace {

/// A longer way to the end is too much to follow in a sentence.
constexpr std::size_t most_moves_spelt_out = 5;
constexpr int centre_moves = 2;
constexpr int opening_moves = 8;

/// "wins in 7", "ties", "loses in 4".
std::string result_of(Forecast value) {
    if (value.outcome == Outcome::draw) {
        return "ties";
    }
    return fmt::format("{} in {}", value.outcome == Outcome::win ? "wins" : "loses", value.moves);
}

/// When the columns fill up in pairs, O gets the odd rows and X the even ones. That needs columns
/// of an even height.
bool is_on_own_row(const Threat& threat, Shape shape) {
    return shape.rows % 2 == 0 && is_odd(threat.cell, shape) == (threat.side == Side::o);
}

/// Writes one Reason. Every cell goes through name(), so that what is named is what is lit.
class Explainer {
public:
    Explainer(const Board& board, Column column, const ColumnValues& values, Oracle& oracle,
              const std::stop_token& stop)
        : board_(board),
          values_(values),
          oracle_(oracle),
          stop_(stop),
          column_(column),
          cell_(board.landing(column).value()),
          mover_(board.to_move()),
          opponent_(other(mover_)) {}

    Reason explain() && {
        if (!values_.is_beaten(column_)) {
            reason_.text = best_move();
        } else if (!explain_one_move_ahead() && !explain_double_threat() &&
                   !explain_spoiled_threat()) {
            explain_best_line();
        }
        std::ranges::sort(reason_.cells);
        return std::move(reason_);
    }

private:
    void light(Cell cell) {
        if (std::ranges::count(reason_.cells, cell) == 0) {
            reason_.cells.push_back(cell);
        }
    }

    std::string name(Cell cell) {
        light(cell);
        return cell_name(cell, board_.shape());
    }

    std::string name(const Threat& threat) {
        std::string text = name(threat.cell);
        for (const Cell cell : threat.line) {
            light(cell);
        }
        return text;
    }

    /// "d1 completes O's line a1-d1".
    std::string completes(const Threat& threat) {
        const std::string cell = name(threat);
        return fmt::format("{} completes {}'s line {}-{}", cell, mark(threat.side),
                           name(threat.line.front()), name(threat.line.back()));
    }

    bool blame(Fault fault, std::string_view lesson, std::string text) {
        reason_.fault = fault;
        reason_.lesson = lesson;
        reason_.text = std::move(text);
        return true;
    }

    /// The column's value is known.
    std::optional<Ending> follow(Column column) {
        reason_.line = best_line(board_, column, values_.of(column).value(), oracle_, stop_);
        return ending_of(board_, reason_.line);
    }

    /// "X has two threats at once, on c1 and g1, and O can block only one".
    std::string how_it_wins(const Ending& ending) {
        const Threat& threat = ending.threats.front();
        const char winner = mark(threat.side);
        const char loser = mark(other(threat.side));
        const std::string first = name(threat);
        if (ending.kind == Ending::Kind::zugzwang) {
            return fmt::format("{} runs out of safe moves: {} lies under {}'s {} threat on {}",
                               loser, name(Cell{threat.cell.row + 1, threat.cell.column}), winner,
                               is_odd(threat.cell, board_.shape()) ? "odd" : "even", first);
        }
        const std::string second = name(ending.threats.back());
        if (ending.kind == Ending::Kind::stacked_threats) {
            return fmt::format("{} has stacked threats: {} must block {}, and {} wins on {}",
                               winner, loser, first, winner, second);
        }
        return fmt::format("{} has two threats at once, on {} and {}, and {} can block only one",
                           winner, first, second, loser);
    }

    /// A sentence with a space before it, or nothing.
    std::string tell(const std::optional<Ending>& ending) {
        if (!ending) {
            return {};
        }
        const std::string end = how_it_wins(*ending);
        if (ending->approach.empty()) {
            return fmt::format(" {}.", end);
        }
        if (ending->approach.size() > most_moves_spelt_out) {
            return fmt::format(" In the end, with best play{}, {}.",
                               reason_.line.front() == column_
                                   ? ""
                                   : fmt::format(" after {}", reason_.line.front().letter()),
                               end);
        }
        std::ranges::for_each(ending->approach, [this](Cell cell) { light(cell); });
        return fmt::format(" After {}, {}.", cell_names(ending->approach, board_.shape()), end);
    }

    std::string best_move() {
        if (const std::optional<Threat> win = threat_at(board_, cell_, mover_)) {
            reason_.line = {column_};
            return fmt::format("This wins: {}.", completes(*win));
        }
        const std::optional<Forecast> value = values_.of(column_);
        if (value == Forecast::loss_in(1)) {
            // The ending is told from a block, where there is something to block.
            const std::vector<Threat> wins = wins_in_one(board_, opponent_);
            return "Every move loses." +
                   tell(follow(wins.empty() ? column_ : wins.front().cell.column));
        }
        const std::optional<Threat> blocked = threat_at(board_, cell_, opponent_);
        const std::string blocks =
            blocked ? fmt::format("blocks {}'s win on {}", mark(opponent_), name(*blocked)) : "";
        if (!value) {
            return blocked ? fmt::format("This {}.", blocks) : "This is too deep to solve.";
        }
        const std::string ending = tell(follow(column_));
        return fmt::format("This {}{}{}{}.{}", blocks, blocked ? " and " : "", result_of(*value),
                           value->outcome == Outcome::loss && values_.complete()
                               ? ", and nothing holds out longer"
                               : "",
                           ending);
    }

    bool explain_one_move_ahead() {
        if (const std::vector<Threat> wins = wins_in_one(board_, mover_); !wins.empty()) {
            return blame(Fault::missed_win, "winning",
                         fmt::format("This misses a win: {}.", completes(wins.front())));
        }
        for (const Threat& threat : wins_in_one(board_, opponent_)) {
            if (threat.cell != cell_) {
                return blame(Fault::missed_block, "blocking",
                             fmt::format("This leaves a win open: {}. {} has to block there.",
                                         completes(threat), mark(mover_)));
            }
        }
        if (const std::optional<Threat> threat = threat_at(board_, above(cell_), opponent_)) {
            return blame(Fault::under_threat, "underneath",
                         fmt::format("This lets {} win on top of it: {}.", mark(opponent_),
                                     completes(*threat)));
        }
        return false;
    }

    bool explain_double_threat() {
        const auto check = [&](Column column, Forecast value, Fault fault, std::string_view verb) {
            const std::optional<Ending> ending =
                values_.of(column) == value ? follow(column) : std::nullopt;
            if (!ending || ending->kind == Ending::Kind::zugzwang) {
                return false;
            }
            return blame(
                fault,
                ending->kind == Ending::Kind::double_threat ? "double-threats" : "stacked-threats",
                fmt::format("This {} a double threat.{}", verb, tell(ending)));
        };
        return check(values_.best_column(), Forecast::win_in(2), Fault::missed_double_threat,
                     "misses") ||
               check(column_, Forecast::loss_in(2), Fault::allowed_double_threat, "allows");
    }

    bool explain_spoiled_threat() {
        const std::optional<Threat> threat = threat_at(board_, above(cell_), mover_);
        if (!threat || killer_of(board_, *threat)) {
            return false;
        }
        const std::string cell = name(*threat);
        return blame(
            Fault::spoiled_threat, "own-threats",
            fmt::format("This spoils {}'s own threat on {}, which {} can now block: it {}.{}",
                        mark(mover_), cell, mark(opponent_), comparison(),
                        tell(deciding_ending())));
    }

    /// "loses in 14, where column D ties". One of the two may be unknown.
    [[nodiscard]] std::string comparison() const {
        const std::optional<Forecast> value = values_.of(column_);
        const Forecast best = values_.best().value();
        const char better = values_.best_column().letter();
        if (!value) {
            return fmt::format("is worse than column {}, which {}", better, result_of(best));
        }
        if (value == best) {
            return result_of(*value);
        }
        return fmt::format(
            "{}{}, where column {} {}", value->outcome == Outcome::draw ? "only " : "",
            result_of(*value), better,
            best.outcome == Outcome::loss ? fmt::format("holds out for {}", best.moves)
                                          : result_of(best));
    }

    [[nodiscard]] bool is_losing() const {
        const std::optional<Forecast> value = values_.of(column_);
        return value && value->outcome == Outcome::loss;
    }

    /// How the move loses or, if it does not, how the best one wins.
    std::optional<Ending> deciding_ending() {
        return follow(is_losing() ? column_ : values_.best_column());
    }

    void explain_best_line() {
        const std::optional<Forecast> value = values_.of(column_);
        const bool loses = is_losing();
        const std::optional<Ending> ending = deciding_ending();
        const bool same_result =
            value && values_.best() > value && value->outcome == values_.best()->outcome;
        const bool by_rows = ending && ending->kind == Ending::Kind::zugzwang &&
                             is_on_own_row(ending->threats.front(), board_.shape());
        if (same_result) {
            blame(loses ? Fault::quicker_loss : Fault::slower_win, lesson_for(ending),
                  fmt::format("This {}.{}", comparison(), tell(ending)));
        } else if (by_rows) {
            blame(Fault::odd_even, lesson_for(ending),
                  fmt::format("This {} the fight for odd and even rows: it {}.{}",
                              loses ? "loses" : "gives up", comparison(), tell(ending)));
        } else {
            blame(loses ? Fault::allowed_forced_win : Fault::missed_forced_win, lesson_for(ending),
                  fmt::format("This {}.{}", comparison(), tell(ending)));
        }
    }

    [[nodiscard]] std::string_view lesson_for(const std::optional<Ending>& ending) const {
        const bool is_far = !ending || ending->approach.size() > most_moves_spelt_out;
        if (is_far && board_.move_count() < opening_moves) {
            return board_.move_count() < centre_moves ? "centre" : "opening";
        }
        if (ending && ending->kind == Ending::Kind::zugzwang) {
            return ending->threats.front().side == Side::o ? "odd-even" : "following-up";
        }
        return ending && ending->kind == Ending::Kind::stacked_threats ? "stacked-threats"
                                                                       : "forcing-moves";
    }

    const Board& board_;
    const ColumnValues& values_;
    Oracle& oracle_;
    const std::stop_token& stop_;
    Column column_;
    Cell cell_;
    Side mover_;
    Side opponent_;
    Reason reason_;
};

}  // namespace

Reason explain(const Board& board, Column column, const ColumnValues& values, Oracle& oracle,
               const std::stop_token& stop) {
    return Explainer(board, column, values, oracle, stop).explain();
}

}  // namespace arcade::connect
