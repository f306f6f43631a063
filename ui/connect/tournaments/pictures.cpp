#include "ui/connect/tournaments/pictures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/shape_format.hpp"
#include "engine/core/text.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/hosted/small_board.hpp"
#include "ui/connect/tournaments/acts.hpp"
#include "ui/kit/art.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::tournament {
namespace {

using connect::Side;
using kit::Rect;

constexpr int most_boards = 6;
/// Below this pitch, the lobby's small board looks better.
constexpr int least_pitch = 4;

Rect cell_of(Rect area, int count, int columns, int index) {
    const kit::Size cell{area.width / columns, area.height / ((count + columns - 1) / columns)};
    return {area.x + index % columns * cell.width, area.y + index / columns * cell.height,
            cell.width, cell.height};
}

struct Grid {
    int count = 0;
    int columns = 1;
    bool is_small = false;
};

/// Another board is worth more than larger discs.
Grid best_grid(kit::Size area, int games, connect::Shape shape) {
    const kit::Size board = connect::small_board_size(shape);
    const kit::Size small{board.width + 1, board.height + 2};
    Grid best;
    std::array<int, 2> best_worth{};
    for (int count = 1; count <= std::min(games, most_boards); ++count) {
        for (int rows = 1; rows <= count; ++rows) {
            const int columns = (count + rows - 1) / rows;
            const Rect cell = cell_of({0, 0, area.width, area.height}, count, columns, 0);
            const int pitch = fit_board(cell.inset(1, 0), shape).pitch.width;
            const bool is_small = pitch < least_pitch;
            const std::array worth{count, is_small ? 0 : pitch};
            if (cell.size().holds(small) && worth > best_worth) {
                best_worth = worth;
                best = {count, columns, is_small};
            }
        }
    }
    return best;
}

void draw_players(kit::Canvas& canvas, Rect rows, const connect::Match& match) {
    for (const Side side : {Side::o, Side::x}) {
        const bool moves = !match.result() && match.board().to_move() == side;
        const Rect row = rows.row(static_cast<int>(side));
        canvas.line(row, fmt::format("{}  {}", moves ? "▸" : " ", match.name(side)),
                    label_role(disc_colour(side, connect::DiscColour::red)));
        draw_side(canvas, row.origin() + kit::Point{1, 0}, side, connect::DiscColour::red);
    }
}

/// The names go where a player's disc would wait.
void draw_large_match(kit::Canvas& canvas, Rect cell, const connect::Match& match) {
    connect::BoardLayout layout = fit_board(cell.inset(1, 0), match.board().shape());
    const Rect frame = layout.frame();
    // The wall is only behind the board and its letters: the names' colours are chosen for the
    // page.
    layout.wall = {frame.x, frame.y, frame.width,
                   std::min(frame.height + 1, cell.bottom() - frame.y)};
    draw_scene(canvas, layout, {match.board()});
    draw_players(canvas, {frame.x, frame.y - 2, frame.width, 2}, match);
}

void draw_small_match(kit::Canvas& canvas, Rect cell, const connect::Match& match) {
    const kit::Size board = connect::small_board_size(match.board().shape());
    const Rect place = cell.centred({board.width, board.height + 2});
    draw_players(canvas, place, match);
    connect::draw_small_board(match.board(), canvas, place.below(2));
}

/// It stands on that row. Returns the row above it.
int draw_step(kit::Canvas& canvas, Rect column, int height, const PodiumStep& step) {
    const Rect block = column.bottom_rows(height).inset(1, 0);
    const bool is_first = step.place == 1;
    kit::draw_frame(canvas, block, is_first ? "accent" : "dim",
                    is_first ? kit::Border::heavy : kit::Border::light);
    if (block.height < 6 ||
        !kit::draw_large_text(canvas, block.inset(1, 1).centred({block.width - 2, 3}),
                              std::to_string(step.place))) {
        canvas.line(block.row((block.height - 1) / 2), ordinal(step.place),
                    is_first ? "accent" : "text", kit::Align::centre);
    }
    constexpr int most_names = 3;
    const int count = static_cast<int>(step.names.size());
    const int shown = std::min(count, most_names);
    for (int index = 0; index < shown; ++index) {
        const bool sums_up = index == most_names - 1 && count > most_names;
        canvas.line({column.x, block.y - shown + index, column.width, 1},
                    sums_up ? fmt::format("and {} more", count - index) : step.names[index],
                    is_first ? "accent" : "title", kit::Align::centre);
    }
    return block.y - shown;
}

void draw_cup(kit::Canvas& canvas, Rect area) {
    static const kit::ArtFile art("art/trophy.txt");
    if (!canvas.appearance().pixels()) {
        const kit::Picture& cup = art.picture("won lines");
        if (area.size().holds(cup.size())) {
            kit::stamp(canvas, area.bottom_rows(cup.size().height).centred(cup.size()).origin(),
                       cup, canvas.appearance().style("accent"));
        }
        return;
    }
    const kit::Picture& cup = art.picture("won pixels");
    const kit::Size size = cup.size();
    const int scale = std::min({area.width / size.width, 2 * area.height / size.height, 2});
    if (scale > 0) {
        art.paint(canvas,
                  {area.x + (area.width - scale * size.width) / 2,
                   2 * area.bottom() - scale * size.height},
                  cup, scale);
    }
}

}  // namespace

void LiveBoards::tick(const TournamentController& controller, kit::Size area,
                      kit::Millis real_time) {
    const Options& options = controller.tournament().options();
    if (seen_ != controller.snapshot() || area_ != area || real_time >= due_) {
        seen_ = controller.snapshot();
        area_ = area;
        due_ = real_time + (options.is_live() ? hosted::second : hosted::minute);
        const std::vector<Game> games = controller.leading_games();
        const Result<connect::Shape> shape = connect::decode_shape(options.terms.rules);
        const Grid grid = shape ? best_grid(area, static_cast<int>(games.size()), *shape) : Grid{};
        columns_ = grid.columns;
        are_small_ = grid.is_small;
        matches_.clear();
        for (const Game& game : std::span(games).first(grid.count)) {
            if (auto match = replay<connect::Match>(controller.venue().hub().record(game.match))) {
                matches_.push_back(*std::move(match));
            }
        }
    }
    wait_ = matches_.empty() ? std::nullopt : std::optional(due_ - real_time);
}

void LiveBoards::draw(kit::Canvas& canvas, Rect area) const {
    const int count = static_cast<int>(matches_.size());
    for (int index = 0; index < count; ++index) {
        const Rect cell = cell_of(area, count, columns_, index);
        const kit::Canvas::Clip clip(canvas, cell);
        (are_small_ ? draw_small_match : draw_large_match)(canvas, cell, matches_[index]);
    }
}

void draw_podium(kit::Canvas& canvas, Rect area, const Tournament& tournament) {
    const bool is_large = area.size().holds({80, 34});
    area = area.centred(is_large ? kit::Size{96, 34} : kit::Size{66, 15});
    const int width = area.width / 3;
    for (const PodiumStep& step : podium_of(tournament)) {
        // The winner stands in the middle.
        constexpr std::array columns{1, 0, 2};
        const Rect column{area.x + columns.at(step.place - 1) * width, area.y, width, area.height};
        const int height = is_large ? 15 - 3 * step.place : 6 - step.place;
        const int top = draw_step(canvas, column, height, step);
        if (step.place != 1) {
            continue;
        }
        const int title_rows = is_large ? 7 : 0;
        draw_cup(canvas, column.top_rows(top - 1 - column.y).below(title_rows));
        if (is_large && step.names.size() == 1) {
            kit::draw_large_text(canvas, area.top_rows(title_rows - 1), upper_case(step.names[0]));
        }
    }
}

void draw_programme(kit::Canvas& canvas, Rect area, const Venue& venue, const Options& options,
                    const std::vector<std::string>& more) {
    std::vector<std::pair<std::string, std::string_view>> paragraphs{
        {capitalised(terms_text(venue, options)) + ".", "info"},
        {std::string(rules_of(options.format)), "text"}};
    for (const std::string& paragraph : more) {
        paragraphs.emplace_back(paragraph, "text");
    }
    const int width = std::min(area.width, 56);
    int rows = -1;
    for (const auto& [text, role] : paragraphs) {
        rows += kit::wrapped_rows(text, width) + 1;
    }
    area = area.centred({width, rows});
    for (const auto& [text, role] : paragraphs) {
        if (kit::wrapped_rows(text, width) <= area.height) {
            area =
                area.below(kit::draw_paragraph(canvas, area, text, role, kit::Align::centre) + 1);
        }
    }
}

}  // namespace arcade::tournament
