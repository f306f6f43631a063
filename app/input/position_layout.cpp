#include "app/input/position_layout.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/input/column_names.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using connect::Shape;

/// What a data frame has in the columns that a short game does not reach.
bool is_padding(const std::string& cell) {
    return is_among(trim(cell),
                    {"", "-", "-1", "-1.0", "NA", "N/A", "NaN", "nan", "NULL", "null", "None"});
}

Result<std::string> join_moves(Cells cells) {
    while (cells.size() > 1 && is_padding(cells.back())) {
        cells.pop_back();
    }
    if (trim(cells.front()).empty() && cells.size() == 1) {
        return Error{"This row has no moves. The empty board is written as -."};
    }
    return fmt::to_string(fmt::join(cells, ","));
}

Result<std::string> join_grid(const Cells& cells, Shape shape) {
    std::string text = fmt::to_string(fmt::join(cells, ","));
    return read_grid(text, shape) ? Result(std::move(text)) : grid_refusal(shape);
}

/// The columns a1, a2 and so on of the UCI data set, if the table has them all.
Columns columns_of_cells(const Cells& names, Shape shape) {
    Columns columns;
    for (int at = 0; at < shape.cells() && std::ssize(names) >= shape.cells(); ++at) {
        const connect::Cell cell{shape.rows - 1 - at % shape.rows, {at / shape.rows}};
        const Columns named = columns_named(names, {cell_name(cell, shape)});
        if (named.size() != 1) {
            return {};
        }
        columns.push_back(named.front());
    }
    return columns;
}

/// Copies of that data set have numbers for its letters, and do not agree on which.
Result<std::string> join_named_cells(const Cells& cells, Shape shape) {
    if (!cells.front().empty() && !is_among(lower_case(cells.front()), {"x", "o", "b"})) {
        return Error{fmt::format("Under a1, a2 and so on, a cell is x, o or b, not {}.",
                                 quote(cells.front()))};
    }
    return join_grid(cells, shape);
}

/// Every way in which the header could be read.
std::vector<Layout> possible_layouts(const Cells& names, Shape shape) {
    std::vector<Layout> layouts;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (names_positions(names[column])) {
            layouts.push_back({{column}, join_moves});
        }
    }
    for (auto& [stem, columns] : numbered_columns(names)) {
        if (is_among(stem, {"m", "mv", "move", "moves", "ply", "turn"})) {
            layouts.push_back({std::move(columns), join_moves});
        } else if (std::ssize(columns) == shape.cells()) {
            layouts.push_back({std::move(columns),
                               [shape](const Cells& cells) { return join_grid(cells, shape); }});
        }
    }
    // At a club, the board is where a game was played. So it is never taken for moves.
    for (const std::size_t column :
         layouts.empty() ? columns_named(names, {"board", "grid"}) : Columns{}) {
        layouts.push_back(
            {{column}, [shape](const Cells& cells) -> Result<std::string> {
                 if (!read_grid(cells.front(), shape)) {
                     return Error{fmt::format(
                         "{} is not a grid. If its column holds the moves, name it with --field.",
                         quote(cells.front()))};
                 }
                 return cells.front();
             }});
    }
    if (Columns cells = columns_of_cells(names, shape); !cells.empty()) {
        layouts.push_back(
            {std::move(cells), [shape](const Cells& row) { return join_named_cells(row, shape); }});
    }
    return layouts;
}

Layout chosen_layout(const Cells& names, const Columns& chosen, Shape shape) {
    for (Layout& layout : possible_layouts(names, shape)) {
        if (chosen.size() > 1 && layout.columns == chosen) {
            return std::move(layout);
        }
    }
    return {chosen, [shape](const Cells& cells) {
                const Result<std::string> grid = join_grid(cells, shape);
                return grid ? grid : join_moves(cells);
            }};
}

/// For --check, which takes the column called score, or else the only other one.
Layout with_score(Layout layout, const Cells& names) {
    Columns scores = columns_named(names, {"score"});
    for (std::size_t column = 0; scores.empty() && names.size() == layout.columns.size() + 1;
         ++column) {
        if (std::ranges::count(layout.columns, column) == 0) {
            scores = {column};
        }
    }
    if (scores.size() != 1) {
        layout.join = [](const Cells&) -> Result<std::string> {
            return Error{"With --check, a table has one column called score."};
        };
        return layout;
    }
    layout.columns.push_back(scores.front());
    layout.join = [join = std::move(layout.join)](Cells cells) -> Result<std::string> {
        const std::string score = std::move(cells.back());
        cells.pop_back();
        const Result<std::string> position = join(std::move(cells));
        if (position && trim(score).empty()) {
            return Error{"This row has no score to check."};
        }
        // A line feed ends any comment.
        return position ? Result(*position + '\n' + score) : position;
    };
    return layout;
}

}  // namespace

bool names_positions(std::string_view name) {
    return is_among(name, {"moves", "position", "positions", "pos", "sequence", "move sequence",
                           "move list", "move history", "link", "url"});
}

std::optional<Layout> position_layout(const Cells& names, const Columns& chosen,
                                      const connect::LineFormat& format) {
    std::vector<Layout> layouts = chosen.empty()
                                      ? possible_layouts(names, format.shape)
                                      : std::vector{chosen_layout(names, chosen, format.shape)};
    if (layouts.size() != 1) {
        return std::nullopt;
    }
    return format.with_score ? with_score(std::move(layouts.front()), names)
                             : std::move(layouts.front());
}

}  // namespace arcade::app
