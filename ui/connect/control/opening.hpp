#pragma once

#include <optional>
#include <string>

#include "engine/connect/opening/line_ending.hpp"
#include "ui/connect/control/controller.hpp"
#include "ui/connect/control/study.hpp"

namespace arcade::connect {

/// One line of a repertoire. A new move is shown with its reason, and one that has been met is
/// asked for. The opener then plays the line's ending out. A wrong move is not made, but corrected.
class OpeningController final : public BoardController {
public:
    enum class Phase {
        /// The other side is about to move.
        waiting,
        asking,
        /// The move is given: it is new, or it was missed.
        showing,
        over,
    };

    OpeningController(OpeningLine line, Services services);

    [[nodiscard]] std::string title() const;
    /// "ready for 12% of games".
    [[nodiscard]] std::string progress() const { return progress_.text(); }
    [[nodiscard]] Side side() const { return line_.side; }
    [[nodiscard]] const Board& board() const override { return board_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool players_turn() const {
        return phase_ == Phase::asking || phase_ == Phase::showing;
    }
    /// While a move is given.
    [[nodiscard]] std::optional<Column> shown_column() const;
    /// Whether that is because the player went wrong.
    [[nodiscard]] bool corrects() const { return corrects_; }
    /// A few words: "New: play B."
    [[nodiscard]] const std::string& heading() const { return heading_; }
    /// What is to be said below those, with the cells to light.
    [[nodiscard]] const Reason& comment() const { return comment_; }
    /// Whether the repertoire has no more moves, and the opener is playing the ending out.
    [[nodiscard]] bool has_ended() const { return ending_.has_value(); }
    /// While the opener is following up.
    [[nodiscard]] std::optional<FollowUpPlan> plan() const {
        return ending_ ? ending_->plan() : std::nullopt;
    }

    control::Actions actions() override;
    Status drop(Column column) override;
    Status advance() override;
    [[nodiscard]] bool busy() const override {
        return phase_ == Phase::waiting || explaining_.pending();
    }

private:
    [[nodiscard]] const Repertoire& repertoire() const;
    [[nodiscard]] Board starting_board();
    [[nodiscard]] Cells last_move() const;
    [[nodiscard]] bool is_right(Column column) const;
    [[nodiscard]] bool is_to_be_repeated() const { return needed_help_ && !line_.again; }
    [[nodiscard]] Column choose_reply();

    void say(Phase phase, std::string heading, Reason comment = {});
    void begin_turn();
    void show_move(const char* heading);
    void miss(bool by_a_move);
    void play(Column column);
    void end_line(std::string heading);
    Status go_on();

    OpeningLine line_;
    Practice practice_;
    OpeningProgress progress_;
    Random random_;
    Board board_;
    /// The repertoire's move now or, once it has been made, its last.
    std::optional<RepertoireMove> move_;
    /// Once the opener's line has ended.
    std::optional<LineEnding> ending_;
    /// The board as the line ended.
    std::optional<Board> played_line_;

    Phase phase_ = Phase::waiting;
    std::string heading_;
    Reason comment_;
    control::Job<Reason> explaining_;
    bool corrects_ = false;
    /// A move of the repertoire had to be given, so the line is worth playing again.
    bool needed_help_ = false;
};

}  // namespace arcade::connect
