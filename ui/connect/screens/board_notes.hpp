#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/connect/tutor/hints.hpp"
#include "ui/connect/screens/board/scene.hpp"

// What the tutor writes on a board, over a scene that has been drawn. Nothing is written while a
// disc is falling.

namespace arcade::connect {

/// The theme's role for a win, a draw or a loss.
[[nodiscard]] std::string_view outcome_role(Outcome outcome);

/// Each value or estimate above its column, the best value underlined. The waiting disc shrinks to
/// make room.
void draw_values(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                 const ColumnValues& values, const Chances& chances, std::optional<Column> marked,
                 bool more_to_come = false);

/// The values, and the cells that the aimed column's reason names.
void draw_hints(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                const Hints& hints);

/// A cell shows its name. A disc that is small, or has a letter, is only picked out.
void light_cells(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                 std::span<const Cell> cells);

/// In each threat's cell: whose it is, and whether it is odd, even or dead.
void draw_threats(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                  const SideNames& sides);

}  // namespace arcade::connect
