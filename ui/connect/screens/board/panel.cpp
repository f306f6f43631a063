#include "ui/connect/screens/board/panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "ui/connect/screens/board/pieces.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

constexpr int note_width = 10;

void draw_player(kit::Canvas& canvas, kit::Rect row, const Players& players, Side side) {
    const PlayerLine& line = players.of(side);
    const bool is_wide = row.width >= 12 + note_width;
    const bool active = players.active == side;
    canvas.text(row.origin() + kit::Point{is_wide ? 0 : -1, 0}, active ? "▸" : " ", "accent");
    const kit::Rect rest = row.right_columns(row.width - (is_wide ? 2 : 0));
    draw_side(canvas, rest.origin(), side, players.opener_colour);
    canvas.line({rest.x + 2, rest.y, is_wide ? rest.width - 2 - note_width : rest.width - 1, 1},
                line.name, active ? "title" : "text");
    const kit::Rect beside = is_wide ? row.right_columns(note_width - 1) : row.row(1).inset(2, 0);
    const std::string_view role = active ? "accent" : "dim";
    if (line.clock) {
        canvas.line(beside, clock_text(*line.clock), *line.clock <= short_of_time ? "bad" : role);
    } else if (is_wide) {
        canvas.line(beside, line.note, role);
    }
}

/// The portrait over the words, where a panel is tall.
kit::Rect draw_large_opponent(kit::Canvas& canvas, kit::Rect area, Level level, Mood mood,
                              int scale) {
    const Opponent& opponent = opponent_at(level);
    const kit::Rect words = area.below(portrait_size.height * scale + 1);
    draw_portrait(canvas, area.top_rows(portrait_size.height * scale), level, mood);
    canvas.line(
        words,
        fmt::format("{}, rung {}, rated {}", opponent.name, rung_of(level), opponent.strength),
        "title", kit::Align::centre);
    canvas.line(words.row(1), remark_of(level, mood), "info", kit::Align::centre);
    return words.below(3);
}

/// Calls `draw(move, point)` for the latest moves that fit, in rows of entries of that size.
template <class Painter>
void for_latest_moves(kit::Rect list, int count, kit::Size entry, Painter draw) {
    // An even number to a row keeps each side's moves in columns of their own.
    const int across = std::max(1, (list.width + 1) / entry.width / 2 * 2);
    const int lines = (list.height + entry.height - 1) / entry.height;
    const int first = std::max(0, (count + across - 1) / across - lines) * across;
    for (int move = first; move < count; ++move) {
        draw(move, list.origin() + kit::Point{move % across * entry.width,
                                              (move - first) / across * entry.height});
    }
}

int digits_for(const Board& board) {
    return board.move_count() >= 100 ? 3 : 2;
}

kit::Point draw_move_number(kit::Canvas& canvas, kit::Point point, const Board& board, int move) {
    return canvas.text(point, fmt::format("{:{}}.", move + 1, digits_for(board)), "dim");
}

void draw_framed_moves(kit::Canvas& canvas, kit::Rect area, const Board& board,
                       DiscColour opener_colour) {
    kit::draw_frame(canvas, area, "outline");
    canvas.text({area.x + 2, area.y}, " MOVES ", "heading");
    const kit::Rect list = kit::inside_frame(area);
    if (board.move_count() == 0) {
        canvas.line(list.centred({list.width, 1}), "None yet", "dim", kit::Align::centre);
    }
    const int across = std::max(2, list.width / (digits_for(board) + 6) / 2 * 2);
    const bool spaced = 2 * ((board.move_count() + across - 1) / across) <= list.height;
    for_latest_moves(
        list.below(spaced ? 1 : 0), board.move_count(), {list.width / across, spaced ? 2 : 1},
        [&](int move, kit::Point point) {
            canvas.text(draw_move_number(canvas, point, board, move),
                        fmt::format(" {} ", board.moves()[move].letter()),
                        disc_role(disc_colour(move % 2 == 0 ? Side::o : Side::x, opener_colour)));
        });
}

}  // namespace

std::string match_line(const Options& options, MatchScore score, const std::string& own_name,
                       const SideNames& sides) {
    const Side red = options.opener_colour == DiscColour::red ? Side::o : Side::x;
    const Side first = options.one_person() ? other(options.computer_side) : red;
    const auto name = [&](Side side) {
        return kit::shorten(player_name(options, side, own_name, sides), 12);
    };
    return fmt::format("{} {} - {} {}", name(first), score.of(first), score.of(other(first)),
                       name(other(first)));
}

Players players_on(const Board& board, std::string o_name, std::string x_name) {
    Players players{.lines = {{{std::move(o_name)}, {std::move(x_name)}}},
                    .active = board.over() ? board.winner() : board.to_move()};
    if (players.active) {
        players.of(*players.active).note = board.over() ? "won" : "to move";
    }
    return players;
}

std::string clock_text(kit::Millis left) {
    const kit::Millis seconds = (std::max<kit::Millis>(left, 0) + 999) / 1000;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

kit::Rect draw_players(kit::Canvas& canvas, kit::Rect area, const Players& players) {
    // In a narrow panel a clock goes under its name.
    const int rows = players.timed() && area.width < 12 + note_width ? 2 : 1;
    draw_player(canvas, area.row(0), players, Side::o);
    draw_player(canvas, area.row(rows), players, Side::x);
    return area.below(2 * rows + 1);
}

void draw_scores(kit::Canvas& canvas, kit::Rect area, Players players) {
    if (area.height < 4) {
        return;
    }
    for (const Side side : {Side::o, Side::x}) {
        players.of(side).clock.reset();
        draw_player(canvas, area.row(0), players, side);
        canvas.line(area.row(1).right_columns(area.width - 2),
                    fmt::format("won {}", players.of(side).score.value_or(0)), "info");
        area = area.below(2);
    }
}

kit::Rect draw_opponent(kit::Canvas& canvas, kit::Rect area, Level level, Mood mood,
                        int rows_to_leave) {
    constexpr int words_width = 12;
    const std::string_view remark = remark_of(level, mood);
    const int scale = std::min((area.width - words_width - 1) / portrait_size.width,
                               (area.height - rows_to_leave - 1) / portrait_size.height);
    const int tall_scale = std::min({3, area.width / portrait_size.width,
                                     (area.height - rows_to_leave - 8) / portrait_size.height});
    if (tall_scale > 1) {
        return draw_large_opponent(canvas, area, level, mood, tall_scale);
    }
    if (scale < 1 && area.size().holds({20, portrait_size.height + 3 + rows_to_leave})) {
        draw_portrait(canvas, area.top_rows(portrait_size.height), level, mood);
        canvas.line(area.row(portrait_size.height), remark, "info", kit::Align::centre);
        return area.below(portrait_size.height + 2);
    }
    if (scale < 1) {
        const int rows = area.width < 20 ? 2 : 1;
        if (area.height < rows + rows_to_leave) {
            return area;
        }
        kit::draw_paragraph(canvas, area.top_rows(rows), remark, "info");
        return area.below(rows + 1);
    }
    const kit::Rect card = area.top_rows(portrait_size.height * scale);
    const kit::Rect face = card.left_columns(portrait_size.width * scale);
    draw_portrait(canvas, face, level, mood);
    const kit::Rect beside = card.right_columns(card.width - face.width - 1 - scale / 2);
    const kit::Rect words = beside.centred({beside.width, portrait_size.height});
    const Opponent& opponent = opponent_at(level);
    canvas.line(words, opponent.name, "title");
    canvas.line(words.row(1), fmt::format("Rung {}", rung_of(level)), "dim");
    canvas.line(words.row(2), fmt::format("Rated {}", opponent.strength), "dim");
    kit::draw_paragraph(canvas, words.below(4), remark, "info");
    return area.below(card.height + 1);
}

void draw_moves(kit::Canvas& canvas, kit::Rect area, const Board& board, DiscColour opener_colour) {
    if (area.size().holds({36, 4})) {
        draw_framed_moves(canvas, area, board, opener_colour);
        return;
    }
    const int indent = area.width >= 12 + note_width ? 2 : 0;
    const kit::Rect list = area.right_columns(area.width - indent).below(1);
    if (list.height < 1) {
        return;
    }
    canvas.text({list.x, area.y}, "MOVES", "heading");
    for_latest_moves(list, board.move_count(), {digits_for(board) + 4, 1},
                     [&](int move, kit::Point point) {
                         canvas.text(draw_move_number(canvas, point, board, move),
                                     std::string(1, board.moves()[move].letter()),
                                     move + 1 == board.move_count() ? "title" : "text");
                     });
}

}  // namespace arcade::connect
