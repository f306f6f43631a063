#include "engine/connect/reasons/reason.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/reasons/difference.hpp"
#include "engine/connect/reasons/good_move.hpp"
#include "engine/connect/reasons/lesson_choice.hpp"
#include "engine/connect/reasons/wording.hpp"

namespace arcade::connect {
namespace {

/// Finds the fault of a column that another is known to beat.
class FaultFinder {
public:
    FaultFinder(const Board& board, Column column, const ColumnValues& values, Oracle& oracle,
                const std::stop_token& stop)
        : board_(board),
          values_(values),
          oracle_(oracle),
          stop_(stop),
          column_(column),
          better_(values.best_column()),
          cell_(board.landing(column).value()),
          mover_(board.to_move()),
          opponent_(other(mover_)),
          words_(board.shape()) {}

    Reason explain() && {
        for (const auto find : {&FaultFinder::one_move_ahead, &FaultFinder::double_threat,
                                &FaultFinder::spoiled_threat, &FaultFinder::change_of_pace,
                                &FaultFinder::forced_win, &FaultFinder::lasting_difference}) {
            if (std::optional<Reason> found = (this->*find)()) {
                return *std::move(found);
            }
        }
        return blame(
            Fault::deep, lesson_on_plans(board_),
            fmt::format("This {}, for a reason too deep to show in a few moves.", compared()));
    }

private:
    [[nodiscard]] Reason blame(Fault fault, std::string_view lesson, std::string text) const {
        return words_.finish({.fault = fault, .text = std::move(text), .lesson = lesson});
    }

    [[nodiscard]] std::string compared() const { return comparison(values_, column_, better_); }

    [[nodiscard]] bool leads_to(Column column, Outcome outcome) const {
        const std::optional<Forecast> value = values_.of(column);
        return value && value->outcome == outcome;
    }

    /// The column's value is known.
    const Continuation& play_after(Column column) {
        return plays_
            .try_emplace(column, board_, column, values_.of(column).value(), oracle_, stop_)
            .first->second;
    }

    /// Null unless the column has that result, and so soon that it can be shown.
    const Continuation* short_play(Column column, Outcome outcome) {
        // The length is known without the searches that it takes to follow the line.
        constexpr int most_winners_moves = longest_shown_line / 2 + 1;
        if (!leads_to(column, outcome) || values_.of(column).value().moves > most_winners_moves) {
            return nullptr;
        }
        const Continuation& play = play_after(column);
        return play.has_short_ending() ? &play : nullptr;
    }

    std::optional<Reason> one_move_ahead() {
        if (const std::vector<Threat> wins = wins_in_one(board_, mover_); !wins.empty()) {
            return blame(Fault::missed_win, "winning",
                         fmt::format("This misses a win: {}.", words_.completes(wins.front())));
        }
        for (const Threat& threat : wins_in_one(board_, opponent_)) {
            if (threat.cell != cell_) {
                return blame(Fault::missed_block, "blocking",
                             fmt::format("This leaves a win open: {}. {} has to block there.",
                                         words_.completes(threat), mark(mover_)));
            }
        }
        if (const std::optional<Threat> threat = threat_at(board_, above(cell_), opponent_)) {
            return blame(Fault::under_threat, "underneath",
                         fmt::format("This lets {} win on top of it: {}.", mark(opponent_),
                                     words_.completes(*threat)));
        }
        return std::nullopt;
    }

    std::optional<Reason> double_threat() {
        const auto check = [&](Column column, Forecast value, Fault fault,
                               std::string_view verb) -> std::optional<Reason> {
            const Continuation* play =
                values_.of(column) == value ? short_play(column, value.outcome) : nullptr;
            if (play == nullptr || play->ending().value().kind == Ending::Kind::zugzwang) {
                return std::nullopt;
            }
            const bool is_stacked = play->ending().value().kind == Ending::Kind::stacked_threats;
            return blame(
                fault, is_stacked ? "stacked-threats" : "double-threats",
                fmt::format("This {} a double threat.{}", verb, words_.short_ending(*play)));
        };
        const auto missed =
            check(better_, Forecast::win_in(2), Fault::missed_double_threat, "misses");
        return missed
                   ? missed
                   : check(column_, Forecast::loss_in(2), Fault::allowed_double_threat, "allows");
    }

    /// It counts only if the better move has a use for the threat, and does not soon spend it too.
    std::optional<Reason> spoiled_threat() {
        const std::optional<Threat> threat = live_threat_at(board_, above(cell_), mover_);
        if (!threat || better_ == column_) {
            return std::nullopt;
        }
        const Continuation& kept = play_after(better_);
        const std::vector<Threat> deciding = kept.deciding_threats(mover_);
        if (!kept.keeps_threat(threat->cell, mover_) &&
            std::ranges::count(deciding, threat->cell, &Threat::cell) == 0) {
            return std::nullopt;
        }
        return blame(
            Fault::spoiled_threat, "own-threats",
            fmt::format("This spoils {}'s own threat on {}, which {} can now block: it {}.",
                        mark(mover_), words_.name(*threat), mark(opponent_), compared()));
    }

    std::optional<Reason> change_of_pace() {
        const std::optional<Forecast> value = values_.of(column_);
        if (!value || better_ == column_ || values_.best() == value ||
            !leads_to(better_, value->outcome)) {
            return std::nullopt;
        }
        const bool loses = value->outcome == Outcome::loss;
        return tell_ending(loses ? Fault::quicker_loss : Fault::slower_win,
                           short_play(loses ? column_ : better_, value->outcome));
    }

    std::optional<Reason> forced_win() {
        const Continuation* allowed = short_play(column_, Outcome::loss);
        const Continuation* missed = short_play(better_, Outcome::win);
        if (allowed != nullptr && (missed == nullptr || allowed->length() < missed->length())) {
            return tell_ending(Fault::allowed_forced_win, allowed);
        }
        return missed != nullptr ? std::optional(tell_ending(Fault::missed_forced_win, missed))
                                 : std::nullopt;
    }

    /// The two results, and the ending unless it is null.
    Reason tell_ending(Fault fault, const Continuation* play) {
        if (play == nullptr) {
            return blame(fault, lesson_on_plans(board_), fmt::format("This {}.", compared()));
        }
        return blame(fault, lesson_on_ending(board_, play->ending().value()),
                     fmt::format("This {}.{}", compared(), words_.short_ending(*play)));
    }

    /// Each of the best columns may have its own account, and the plainest is taken.
    std::optional<Reason> lasting_difference() {
        if (values_.best() <= values_.of(column_) || !values_.of(column_) ||
            !play_after(column_).is_whole()) {
            return std::nullopt;
        }
        std::optional<Reason> plainest;
        for (const Column better : columns_from_centre(board_)) {
            if (values_.of(better) != values_.best() || !play_after(better).is_whole()) {
                continue;
            }
            std::optional<Reason> found = difference_between(
                {values_, play_after(column_), play_after(better)}, oracle_, stop_);
            if (found && (!plainest || is_plainer(*found, *plainest))) {
                plainest = std::move(found);
            }
        }
        return plainest;
    }

    const Board& board_;
    const ColumnValues& values_;
    Oracle& oracle_;
    const std::stop_token& stop_;
    Column column_;
    Column better_;
    Cell cell_;
    Side mover_;
    Side opponent_;
    Wording words_;
    std::map<Column, Continuation> plays_;
};

}  // namespace

Reason explain(const Board& board, Column column, const ColumnValues& values, Oracle& oracle,
               const std::stop_token& stop) {
    return values.is_beaten(column) ? FaultFinder(board, column, values, oracle, stop).explain()
                                    : explain_good_move(board, column, values, oracle, stop);
}

}  // namespace arcade::connect
