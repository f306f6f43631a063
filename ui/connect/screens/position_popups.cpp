
#include <optional>
#include <utility>

#include "engine/connect/notation.hpp"
#include "engine/core/line_reader.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/entry_popup.hpp"
#include "ui/kit/popup.hpp"

namespace arcade::connect {

using kit::Transition;

kit::ScreenPtr position_entry(std::function<Status(std::string_view)> load) {
    return kit::entry_screen(
        {.title = "Enter a position",
         .advice = "Type or paste the moves, such as 4453 or d d e c, a link or a grid.",
         .action = "open",
         .description = "Put the position on the board",
         .longest = longest_line,
         .box = {60, 9},
         .accept = std::move(load)});
}

Transition copy_position(const Board& board, CopyAs form) {
    const std::string moves = format_position(board);
    const std::optional<std::string> link = position_link(board);
    const bool as_link = form == CopyAs::link && link;
    kit::Popup popup{.title = as_link ? "Link copied" : "Moves copied",
                     .paragraphs = {moves},
                     .choices = {{"OK", [] { return Transition{}; }}},
                     .in_a_row = true,
                     .widest = 90};
    if (link) {
        popup.paragraphs.push_back(*link);
    }
    popup.paragraphs.emplace_back("If your terminal did not take it, select it here.");
    return {.pushed = kit::popup_screen(std::move(popup)), .clipboard = as_link ? *link : moves};
}

}  // namespace arcade::connect
