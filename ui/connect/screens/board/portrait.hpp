#pragma once

#include <string_view>

#include "engine/connect/board.hpp"
#include "engine/connect/level.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::connect {

enum class Mood { calm, thinking, pleased, startled, happy, sad };

/// How the computer, playing that side, takes what has just happened. It goes only by blocks that
/// have been made, so a face never warns of a threat.
[[nodiscard]] Mood mood_on(const Board& board, Side computer);

/// A few words that go with the face, which is not the only cue.
[[nodiscard]] std::string_view remark_of(Level level, Mood mood);

/// The cells that a portrait takes at scale 1.
inline constexpr kit::Size portrait_size{14, 7};

/// As large as fits, in the middle of the area. It can do with a row less than its size.
void draw_portrait(kit::Canvas& canvas, kit::Rect area, Level level, Mood mood);

}  // namespace arcade::connect
