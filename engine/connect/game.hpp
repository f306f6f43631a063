#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/connect/board.hpp"
#include "engine/connect/level.hpp"
#include "engine/core/record.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect {

/// A theme may paint these otherwise.
enum class DiscColour { red, black };

[[nodiscard]] constexpr DiscColour disc_colour(Side side, DiscColour opener) {
    return (side == Side::o) == (opener == DiscColour::red) ? DiscColour::red : DiscColour::black;
}

/// The games that each side's player has won in this match.
struct MatchScore {
    int o = 0;
    int x = 0;
    int ties = 0;

    [[nodiscard]] int of(Side side) const { return side == Side::o ? o : x; }

    bool operator==(const MatchScore&) const = default;
};

struct Options {
    /// The shape of the board, and any moves made before the players take over.
    Board start{Shape{}};
    /// None when two people play, and against a bot.
    std::optional<Level> computer = Level::casual;
    Side computer_side = Side::x;
    DiscColour opener_colour = DiscColour::red;
    /// Before this game.
    MatchScore score;
    /// Of two people, O's and then X's. Either both are empty, or they differ and neither is.
    std::array<std::string, 2> names;
    /// The match goes to whoever first wins more than half of this many games. With 0 it never
    /// ends.
    int best_of = 0;
    /// Each player's time for the whole game, or 0 for no clock.
    int clock_seconds = 0;
    /// The player chose not to be rated.
    bool casual = false;
    /// The player gave the seed, and so could know the computer's moves.
    bool seeded = false;
    /// The short name of the bot that plays the computer's side. Its command is never saved.
    std::string bot;
    /// After the first disc, the other player may take it over and become O.
    bool swap_rule = false;

    [[nodiscard]] bool named() const { return !names[0].empty(); }
    /// Against a rung or a bot.
    [[nodiscard]] bool one_person() const { return computer || !bot.empty(); }
    [[nodiscard]] bool is_computer(Side side) const {
        return one_person() && side == computer_side;
    }
    /// Against a rung, on the empty classic board. It may still be casual.
    [[nodiscard]] bool can_be_rated() const {
        return computer && start.shape() == Shape{} && start.move_count() == 0;
    }
    [[nodiscard]] DiscColour colour_of(Side side) const { return disc_colour(side, opener_colour); }

    bool operator==(const Options&) const = default;
};

/// Whether two people can go by these names.
Status check_names(const std::array<std::string, 2>& names);

struct Move {
    enum class Kind { drop, undo, hint, abandon, resign, time_out, casual, forfeit, swap };

    Kind kind = Kind::drop;
    Column column;
    /// For a drop or a swap in a game with a clock: the milliseconds that its player has left.
    std::optional<int> time_left;

    [[nodiscard]] static Move drop(Column column) { return {Kind::drop, column}; }
    /// Against the computer this goes back to the player's own last turn.
    [[nodiscard]] static Move undo() { return {Kind::undo, {}}; }
    /// Notes that hints were shown.
    [[nodiscard]] static Move hint() { return {Kind::hint, {}}; }
    /// Ends the game without a result.
    [[nodiscard]] static Move abandon() { return {Kind::abandon, {}}; }
    /// By the person who plays the computer or, between two people, by the one to move.
    [[nodiscard]] static Move resign() { return {Kind::resign, {}}; }
    /// The clock of the side to move has run out.
    [[nodiscard]] static Move time_out() { return {Kind::time_out, {}}; }
    /// Makes it a casual game, because another rated one is open.
    [[nodiscard]] static Move casual() { return {Kind::casual, {}}; }
    /// The bot has failed to make its move.
    [[nodiscard]] static Move forfeit() { return {Kind::forfeit, {}}; }
    /// The second player takes the first disc over.
    [[nodiscard]] static Move swap_sides() { return {Kind::swap, {}}; }

    bool operator==(const Move&) const = default;
};

class Game {
public:
    using Options = connect::Options;
    using Move = connect::Move;
    static constexpr std::string_view kind = "connect4";

    Game(const Options& options, Seed seed);

    /// After a swap, its names, its score and the computer have changed sides.
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] Seed seed() const { return seed_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] bool finished() const { return board_.over() || ended_by_; }
    /// On the board, by resignation, on time or by a forfeit.
    [[nodiscard]] std::optional<Side> winner() const;
    /// The move that ended it before the board did, if one has.
    [[nodiscard]] std::optional<Move::Kind> ended_by() const { return ended_by_; }
    [[nodiscard]] bool computer_to_move() const;
    [[nodiscard]] bool can_undo() const;
    /// Whether the swap rule holds: it needs an empty board, and bots do not know it.
    [[nodiscard]] bool has_swap_rule() const;
    [[nodiscard]] bool can_swap() const;
    [[nodiscard]] bool swapped() const { return swapped_; }
    [[nodiscard]] bool hinted() const { return hinted_; }
    /// With hints, undo or a given start.
    [[nodiscard]] bool assisted() const;
    /// It is not rated, beats no rung and earns no trophy, however it is played.
    [[nodiscard]] bool casual() const {
        return options_.casual || options_.seeded || made_casual_ || !options_.bot.empty() ||
               (options_.computer && has_swap_rule());
    }
    /// Against the computer on the classic board, and neither casual nor assisted so far.
    [[nodiscard]] bool rated() const;
    /// Whether it can no longer be left, or helped, without a rated loss.
    [[nodiscard]] bool at_stake() const { return rated() && !finished() && started(); }
    /// Whether help was taken while it was at stake.
    [[nodiscard]] bool forfeited() const { return forfeited_; }
    /// In milliseconds, as of that side's last move.
    [[nodiscard]] int time_left(Side side) const { return time_left_[static_cast<int>(side)]; }

    /// The match with this game's result counted.
    [[nodiscard]] MatchScore score() const;

    /// Who has won a best of three or five, with this game.
    [[nodiscard]] std::optional<Side> match_winner() const;

    /// The next game: the players keep their colours, and the other one drops the first disc.
    /// After a match that has been won, it begins another.
    [[nodiscard]] Options rematch() const;
    /// The same game from its beginning, with this one's result counted.
    [[nodiscard]] Options restart() const;

    Status play(Move move);

    [[nodiscard]] std::string headline() const;
    [[nodiscard]] Summary summary() const;

    [[nodiscard]] static Fields encode(const Options& options);
    [[nodiscard]] static std::string encode(Move move);
    [[nodiscard]] static Result<Options> decode_options(const Fields& fields);
    [[nodiscard]] static Result<Move> decode_move(std::string_view word);

private:
    Status drop(Move move);
    Status swap_sides(Move move);
    void change_sides();
    void take_back();
    [[nodiscard]] int undo_depth() const;
    [[nodiscard]] bool started() const;
    [[nodiscard]] std::string standing() const;

    Options options_;
    Seed seed_;
    Board board_;
    std::array<int, 2> time_left_;
    std::optional<Move::Kind> ended_by_;
    bool swapped_ = false;
    bool hinted_ = false;
    bool undone_ = false;
    bool made_casual_ = false;
    bool forfeited_ = false;
};

/// The sums in a game's summary, each 1 where it holds. Releases 1 and 2 wrote neither.
inline constexpr const char* casual_sum = "casual";
inline constexpr const char* rated_sum = "rated";

/// "Player O wins!" or "It's a tie!", for a board that is over.
[[nodiscard]] std::string verdict(const Board& board);

}  // namespace arcade::connect
