#pragma once

#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/reasons/reason.hpp"
#include "engine/connect/tutor/accuracy.hpp"
#include "engine/connect/tutor/outlook.hpp"

namespace arcade::connect {

/// Who is winning a position.
struct Evaluation {
    /// For O. Unless it is exact, a draw means only that no forced win was found.
    Forecast forecast;
    bool exact = true;
    /// A guess at O's advantage, where nothing is known for sure.
    int estimate = 0;
    /// O's estimated chance, which takes the guess's place on a board that has estimates.
    std::optional<int> chance;

    [[nodiscard]] Forecast for_side(Side side) const {
        return side == Side::o ? forecast : forecast.reversed();
    }
};

enum class Grade {
    /// No fault was found, but the solver cannot reach far enough to rule one out.
    unknown,
    best,
    /// A slower win or a quicker loss than need be.
    inaccuracy,
    /// It throws away a win or a draw.
    mistake,
};

[[nodiscard]] std::string_view name_of(Grade grade);

/// One move of a game, judged.
struct Turn {
    /// How many moves were played before it.
    int index = 0;
    Side side = Side::o;
    Column played;
    /// Of the position before it. Unless they are complete, the grade rests on a limited search.
    ColumnValues values;
    /// Where the values are not complete, on a board with estimates. No grade rests on them.
    Chances chances;
    Grade grade = Grade::unknown;
    Reason reason;
    /// For a turn that is worth a look: the better move, and best play after it.
    std::vector<Column> better_line;

    /// A mistake, or a tactical fault in a game that was already decided.
    [[nodiscard]] bool is_notable() const {
        return grade == Grade::mistake || (reason.fault && is_tactical(*reason.fault));
    }

    /// The points of chance by which the most promising column is estimated to beat it; 0 for a
    /// move that has a grade or is known to win.
    [[nodiscard]] int chance_lost() const;
    /// It loses enough of them to be worth a look. That proves nothing.
    [[nodiscard]] bool is_doubtful() const;
};

/// A game's analysis, worked out a position at a time.
class Review {
public:
    /// Given a side, it has turns for that side's moves only. It has none before `first_turn`.
    explicit Review(Board game, std::optional<Side> only = std::nullopt, int first_turn = 0);

    /// Judges one more position, unless stopped. It works backwards, since each position solved
    /// shortens the search of the one before.
    void advance(Computer& computer, const std::stop_token& stop);
    [[nodiscard]] bool complete() const { return unjudged_ == 0; }
    [[nodiscard]] int percent_done() const;

    [[nodiscard]] const Board& game() const { return game_; }
    /// After that many moves; nothing until it has been judged.
    [[nodiscard]] const std::optional<Evaluation>& evaluation(int move_count) const {
        return evaluations_[move_count];
    }
    /// Those judged so far, in the order of play.
    [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
    /// Null if there is no such move, or until it has been judged.
    [[nodiscard]] const Turn* turn(int index) const;
    [[nodiscard]] std::vector<const Turn*> notable_turns() const;
    /// Those, and the doubtful ones.
    [[nodiscard]] std::vector<const Turn*> marked_turns() const;

    /// The last mistake, after which the result with best play never changed. Null if none.
    [[nodiscard]] const Turn* turning_point() const;
    /// The doubtful move that loses the most chance, of one side or of either. Null if none.
    [[nodiscard]] const Turn* most_doubtful(std::optional<Side> side = std::nullopt) const;

    [[nodiscard]] Accuracy accuracy(Side side) const;
    /// Whether every column's value was proved at every turn.
    [[nodiscard]] bool exact() const;

private:
    void judge_next(Oracle& oracle, const std::stop_token& stop);
    [[nodiscard]] std::optional<Evaluation> judge(const Board& board, Oracle& oracle,
                                                  const std::stop_token& stop) const;

    Board game_;
    std::optional<Side> only_;
    int first_turn_;
    std::vector<std::optional<Evaluation>> evaluations_;
    std::vector<Turn> turns_;
    int unjudged_;
};

}  // namespace arcade::connect
