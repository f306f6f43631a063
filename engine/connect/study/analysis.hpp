#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/core/archive.hpp"

namespace arcade::connect {

/// What is on the analysis board: a game, the variations tried on it, and a place in one of them.
class Analysis {
public:
    static constexpr int most_variations = 99;

    /// At the end of the game.
    explicit Analysis(Board game = Board());

    /// The game or the variation that is being followed, to its end.
    [[nodiscard]] const Board& line() const { return lines_[variation_]; }
    [[nodiscard]] int step() const { return step_; }
    [[nodiscard]] Board board() const { return line().after(step_); }

    /// 0 for the game itself.
    [[nodiscard]] int variation() const { return variation_; }
    [[nodiscard]] int variation_count() const { return static_cast<int>(lines_.size()) - 1; }
    /// How many moves the line shares with the game.
    [[nodiscard]] int shared_moves() const;
    /// "Move 3 of 7", "Variation 2, move 3 of 5".
    [[nodiscard]] std::string place() const;

    /// Follows a line that has the move. Otherwise the move lengthens this one or, before its end,
    /// begins a variation.
    Status play(Column column);

    /// Within the line, or as near as it allows.
    void go_to(int step);
    /// To where the variation left the game.
    void return_to_game();
    /// To the first move of the next variation or, after the last, back to the game.
    void next_variation();

    /// As it was left, or else the empty board.
    [[nodiscard]] static Analysis recall(Preferences& preferences);
    /// That game after `step` moves. If it is the one that was left, it has its variations.
    [[nodiscard]] static Analysis of_game(const Board& game, int step, Preferences& preferences);
    void remember(Preferences& preferences) const;

    bool operator==(const Analysis&) const = default;

private:
    std::vector<Board> lines_;
    int variation_ = 0;
    int step_;
};

/// One position from what was pasted or typed. A link is to the standard board, whatever the shape.
[[nodiscard]] Result<Board> parse_pasted_position(std::string_view text, Shape shape);

}  // namespace arcade::connect
