#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/connect/board.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::connect {

/// Takes a position, typed or pasted, and stays until `load` accepts it.
[[nodiscard]] kit::ScreenPtr position_entry(std::function<Status(std::string_view)> load);

enum class CopyAs { moves, link };

/// Sends the position to the clipboard, and shows it too, since not every terminal has one.
[[nodiscard]] kit::Transition copy_position(const Board& board, CopyAs form);

}  // namespace arcade::connect
