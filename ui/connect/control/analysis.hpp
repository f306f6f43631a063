#pragma once

#include <functional>
#include <optional>

#include "engine/connect/tutor/hints.hpp"
#include "ui/connect/control/controller.hpp"

namespace arcade::connect {

/// The analysis board, which is saved as it changes.
class AnalysisController final : public BoardController {
public:
    AnalysisController(Analysis analysis, Services services);

    [[nodiscard]] const Analysis& analysis() const { return analysis_; }
    [[nodiscard]] const Board& board() const override { return board_; }
    /// As far as they have been worked out. Null when the game is over, or they are refused.
    [[nodiscard]] const Hints* hints() const { return hints_ && !refusal_ ? &**hints_ : nullptr; }
    [[nodiscard]] const std::optional<SolverRefusal>& refusal() const { return refusal_; }

    control::Actions actions() override;
    Status drop(Column column) override;
    /// Puts a position on the board, from its moves or a link.
    Status load(std::string_view text);
    Status advance() override;

private:
    /// An action's work, which is refused if it changes nothing.
    [[nodiscard]] control::Action::Run change(std::function<void(Analysis&)> step);
    [[nodiscard]] control::Action clear_action();
    Status play_on();

    Analysis analysis_;
    std::optional<Analysis> saved_;
    Board board_;
    std::optional<IncrementalJob<Hints>> hints_;
    std::optional<SolverRefusal> refusal_;
};

}  // namespace arcade::connect
