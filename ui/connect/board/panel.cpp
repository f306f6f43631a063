#include "ui/connect/board/panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "engine/connect/computer/computer.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::connect {
namespace {

constexpr int note_width = 10;

std::string note_on(const Options& options, const Board& board, Side side, ComputerState computer) {
    if (board.winner() == side) {
        return "wins";
    }
    if (!board.over() && board.to_move() == side) {
        return computer != ComputerState::past && options.is_computer(side) ? "thinking"
                                                                            : "to move";
    }
    if (!options.is_computer(side)) {
        return {};
    }
    const bool fell_short = options.computer == Level::perfect && computer == ComputerState::unsure;
    return capitalised(fell_short ? strongest_name
                                  : name_on_board(*options.computer, board.shape()));
}

}  // namespace

std::string player_name(const Options& options, Side side, const std::string& own_name) {
    if (!options.computer) {
        return fmt::format("Player {}", mark(side));
    }
    return options.is_computer(side) ? "Computer" : own_name;
}

std::string colour_name(DiscColour colour, std::string_view theme) {
    const std::vector<std::string_view> words = split(asset("connect/colours.txt"), " \n");
    const auto row = std::ranges::find(words, theme) - words.begin();
    return std::string(words.at(row + 1 + static_cast<int>(colour)));
}

std::string match_line(const Options& options, MatchScore score, const kit::Settings& settings) {
    const Side red = options.opener_colour == DiscColour::red ? Side::o : Side::x;
    const Side first = options.computer ? other(options.computer_side) : red;
    const auto name = [&](Side side) {
        return options.computer
                   ? kit::shorten(player_name(options, side, settings.shown_name()), 12)
                   : fmt::format("{} ({})", colour_name(options.colour_of(side), settings.theme),
                                 mark(side));
    };
    return fmt::format("{} {} - {} {}", name(first), score.of(first), score.of(other(first)),
                       name(other(first)));
}

kit::Rect panel_text(kit::Rect panel) {
    return panel.inset(panel.width >= 28 ? 2 : 1, panel.height > 14 ? 1 : 0)
        .centred({panel.width, 44});
}

kit::Rect draw_players(kit::Canvas& canvas, kit::Rect area, const Options& options,
                       const Board& board, const std::string& own_name, ComputerState computer) {
    const bool is_wide = area.width >= 12 + note_width;
    for (const Side side : {Side::o, Side::x}) {
        const kit::Rect row = area.row(side == Side::o ? 0 : 1);
        const bool active = board.over() ? board.winner() == side : board.to_move() == side;
        canvas.text(row.origin() + kit::Point{is_wide ? 0 : -1, 0}, active ? "▸" : " ", "accent");
        const kit::Rect rest = row.right_columns(row.width - (is_wide ? 2 : 0));
        canvas.line(rest, std::string(1, mark(side)), label_role(options.colour_of(side)));
        const kit::Rect name{rest.x + 2, rest.y,
                             is_wide ? rest.width - 2 - note_width : rest.width - 1, 1};
        canvas.line(name, player_name(options, side, own_name), active ? "title" : "text");
        if (is_wide) {
            canvas.line(row.right_columns(note_width - 1), note_on(options, board, side, computer),
                        active ? "accent" : "dim");
        }
    }
    return area.below(3);
}

kit::Rect draw_moves(kit::Canvas& canvas, kit::Rect area, const Board& board, int rows) {
    constexpr int pair_width = 10;
    const int indent = area.width >= 12 + note_width ? 2 : 0;
    const kit::Rect list = area.right_columns(area.width - indent).top_rows(rows).below(1);
    if (list.height < 1) {
        return area;
    }
    canvas.text({list.x, area.y}, "MOVES", "heading");
    const int pairs = (board.move_count() + 1) / 2;
    const int room = list.height * std::max(1, list.width / pair_width);
    const int first = std::max(0, pairs - room);
    const int digits = pairs >= 100 ? 3 : 2;
    for (int move = 2 * first; move < board.move_count(); ++move) {
        const int slot = move / 2 - first;
        const kit::Point start{list.x + slot / list.height * pair_width,
                               list.y + slot % list.height};
        const kit::Point after =
            canvas.text(start, fmt::format("{:{}}. ", move / 2 + 1, digits), "dim");
        canvas.text(after + kit::Point{move % 2 * 2, 0},
                    std::string(1, board.moves()[move].letter()),
                    move + 1 == board.move_count() ? "title" : "text");
    }
    return area.below(rows);
}

}  // namespace arcade::connect
