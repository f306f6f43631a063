#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "engine/connect/computer/computer.hpp"

namespace arcade::connect {

/// Who is winning a position.
struct Standing {
    /// For O. Unless it is exact, a draw means only that no forced win was found.
    Forecast forecast;
    bool exact = true;
    /// A guess at O's advantage, where nothing is known for sure.
    int estimate = 0;

    [[nodiscard]] Forecast for_side(Side side) const {
        return side == Side::o ? forecast : forecast.reversed();
    }
};

/// A move that threw away a win or a draw.
struct Mistake {
    /// How many moves were played before it.
    int move_index = 0;
    Side side = Side::o;
    Column played;
    /// What the side had, and what it was left with.
    Outcome had = Outcome::draw;
    Outcome left = Outcome::loss;
    /// Proved by the solver, not merely the view of a limited search.
    bool exact = true;
    /// The better move, and best play after it.
    std::vector<Column> better_line;
};

/// A game's analysis, worked out a position at a time.
class Review {
public:
    explicit Review(Board game);

    /// Judges one more position, unless stopped. It works backwards, since each position solved
    /// shortens the search of the one before.
    void advance(Computer& computer, const std::stop_token& stop);
    [[nodiscard]] bool complete() const { return unjudged_ == 0; }
    [[nodiscard]] int percent_done() const;

    [[nodiscard]] const Board& game() const { return game_; }
    /// After that many moves; nothing until it has been judged.
    [[nodiscard]] const std::optional<Standing>& standing(int move_count) const {
        return standings_[move_count];
    }
    /// In the order of play.
    [[nodiscard]] const std::vector<Mistake>& mistakes() const { return mistakes_; }

private:
    [[nodiscard]] std::optional<Standing> judge(const Board& board, Oracle& oracle,
                                                const std::stop_token& stop) const;
    [[nodiscard]] std::optional<Mistake> mistake_in(const Board& board, Standing before,
                                                    Oracle& oracle,
                                                    const std::stop_token& stop) const;

    Board game_;
    std::vector<std::optional<Standing>> standings_;
    std::vector<Mistake> mistakes_;
    int unjudged_;
};

}  // namespace arcade::connect
