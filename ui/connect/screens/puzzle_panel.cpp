#include "ui/connect/screens/puzzle_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {

std::vector<PanelText> task_text(const Puzzle& puzzle, const SideNames& sides) {
    const Side player = puzzle.board.to_move();
    const bool attacks = puzzle.goal() == PuzzleGoal::win;
    return {
        {fmt::format("You are {}", sides.of(player)),
         label_role(disc_colour(player, DiscColour::red))},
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

kit::Rect draw_tutor_panel(kit::Canvas& canvas, kit::Rect area, const std::vector<PanelText>& text,
                           const TutorFace& face) {
    if (!is_spacious(area)) {
        const kit::Rect rest = draw_panel_text(canvas, area, text);
        // The portrait keeps its place, above the rows of a clock, and gives way to a long text.
        constexpr int foot_rows = 4;
        if (!rest.size().holds({20, portrait_size.height + foot_rows})) {
            return rest;
        }
        draw_portrait(canvas,
                      rest.top_rows(rest.height - foot_rows).bottom_rows(portrait_size.height),
                      Level::strong, face.mood);
        return rest.bottom_rows(foot_rows);
    }
    // The words have a fixed share, so that nothing jumps when they change.
    const int scale = area.size().holds({56, 52}) ? 3 : 2;
    const kit::Rect headline = area.top_rows(2 * scale);
    const kit::Rect portrait =
        area.below(headline.height + 1).top_rows(portrait_size.height * scale);
    kit::draw_large_text(canvas, headline, face.headline);
    draw_portrait(canvas, portrait, Level::strong, face.mood);
    const kit::Rect words = area.bottom_rows(area.bottom() - portrait.bottom() - 1);
    kit::Rect rest = words;
    for (const PanelText& paragraph : text) {
        rest = rest.below(
            kit::draw_paragraph(canvas, rest, paragraph.text, paragraph.role, kit::Align::centre));
    }
    return words.below(std::min(words_rows, words.height));
}

}  // namespace arcade::connect
