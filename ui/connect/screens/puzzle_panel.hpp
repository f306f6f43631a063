#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/side_names.hpp"
#include "engine/connect/tutor/puzzle.hpp"
#include "ui/connect/screens/board/portrait.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::connect {

/// What a puzzle's words need below the board, in a tall window.
inline constexpr int puzzle_panel_rows = 5;

struct PanelText {
    std::string text;
    std::string_view role = "text";
};

/// Who the player is, and what is asked.
[[nodiscard]] std::vector<PanelText> task_text(const Puzzle& puzzle, const SideNames& sides);

/// Paragraphs from the top of the area, set apart if there is room. Returns what is left of it.
kit::Rect draw_panel_text(kit::Canvas& canvas, kit::Rect area, const std::vector<PanelText>& text);

/// What a spacious panel adds to its paragraphs.
struct TutorFace {
    /// A word or two, in large letters.
    std::string headline;
    Mood mood = Mood::calm;
};

/// The paragraphs and, where there is room, a headline and the owl. Returns what is left.
kit::Rect draw_tutor_panel(kit::Canvas& canvas, kit::Rect area, const std::vector<PanelText>& text,
                           const TutorFace& face);

}  // namespace arcade::connect
