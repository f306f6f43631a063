#include "ui/connect/tutor/puzzle_panel.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {

std::vector<PanelText> task_text(const Puzzle& puzzle) {
    const Side player = puzzle.board.to_move();
    const bool attacks = puzzle.goal == PuzzleGoal::win;
    return {
        {fmt::format("You are {}", mark(player)), label_role(disc_colour(player, DiscColour::red))},
        {attacks ? fmt::format("Win in {}.", counted(puzzle.moves, "move")) : "Defend.", "title"},
        {attacks ? "Only one first move wins." : "Every move but one loses.", "dim"}};
}

kit::Rect draw_panel_text(kit::Canvas& canvas, kit::Rect area, const std::vector<PanelText>& text) {
    const int gap = area.height >= 16 ? 1 : 0;
    for (const PanelText& paragraph : text) {
        area = area.below(kit::draw_paragraph(canvas, area, paragraph.text, paragraph.role) + gap);
    }
    return area;
}

}  // namespace arcade::connect
