#include "engine/connect/written_grid.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

/// It stands for -1 among the symbols, which then have one character each.
constexpr char minus_one = '-';

constexpr bool ends_group(char c) {
    return c == ']' || c == ')' || c == '/' || c == '\n' || c == '\r';
}

constexpr bool is_between_cells(char c) {
    return c == ',' || c == ' ' || c == ';' || c == '\t' || c == '|' || c == '"' || c == '\'' ||
           c == '[' || c == '(' || ends_group(c);
}

/// Takes one cell from the front of the text, which is not empty.
std::optional<char> take_symbol(std::string_view& text) {
    const auto letter = static_cast<char>(text.front() | 0x20);
    if (letter == 'x' || letter == 'o' || letter == 'b') {
        text.remove_prefix(1);
        return letter;
    }
    const char symbol = text.front();
    if ((symbol < '0' || symbol > '2') && !text.starts_with("-1")) {
        return std::nullopt;
    }
    text.remove_prefix(symbol == minus_one ? 2 : 1);
    // Data frames write 1.0, and NumPy writes 1. alone.
    if (text.starts_with('.')) {
        text.remove_prefix(std::min(text.find_first_not_of('0', 1), text.size()));
    }
    return symbol;
}

/// Takes the cells from the front of the text. Where brackets, lines or spaces between runs put
/// them in groups, each must be a row of Kaggle's or a column of the UCI's.
std::optional<std::string> take_symbols(std::string_view& text, Shape shape) {
    std::string symbols;
    symbols.reserve(shape.cells());
    int run = 0;
    while (std::ssize(symbols) < shape.cells() && !text.empty()) {
        if (is_between_cells(text.front())) {
            const bool is_lettered = !symbols.empty() && symbols.front() > '9';
            const bool skips_cell = text.starts_with(",,") || text.starts_with(";;");
            if ((ends_group(text.front()) || run > 1 || skips_cell) &&
                std::ssize(symbols) % (is_lettered ? shape.rows : shape.columns) != 0) {
                return std::nullopt;
            }
            text.remove_prefix(1);
            run = 0;
        } else if (const std::optional<char> symbol = take_symbol(text)) {
            symbols += *symbol;
            ++run;
        } else {
            return std::nullopt;
        }
    }
    const bool runs_on = !text.empty() && is_digit(text.front());
    return std::ssize(symbols) < shape.cells() || runs_on ? std::nullopt : std::optional(symbols);
}

std::optional<Grid> grid_of(std::string_view symbols, Shape shape) {
    const bool is_lettered = symbols.front() > '9';
    // Empty, the opener, and the other player.
    std::string_view legend = symbols.find('2') == std::string_view::npos ? "01-" : "012";
    legend = is_lettered ? "bxo" : legend;
    Grid grid{shape, std::vector<std::optional<Side>>(shape.cells())};
    for (int at = 0; at < shape.cells(); ++at) {
        if (symbols[at] == legend[0]) {
            continue;
        }
        if (symbols[at] != legend[1] && symbols[at] != legend[2]) {
            return std::nullopt;
        }
        const int up_columns = (shape.rows - 1 - at % shape.rows) * shape.columns + at / shape.rows;
        grid.cells[is_lettered ? up_columns : at] = symbols[at] == legend[1] ? Side::o : Side::x;
    }
    return grid;
}

/// Without a comment, or the punctuation around it.
std::string_view bare(std::string_view text) {
    text = trim(text.substr(0, text.find('#')));
    while (!text.empty() && is_between_cells(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_between_cells(text.back())) {
        text.remove_suffix(1);
    }
    return text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0));
}

}  // namespace

std::optional<WrittenGrid> read_grid(std::string_view text, Shape shape) {
    if (std::ssize(text) < shape.cells()) {
        return std::nullopt;
    }
    const std::optional<std::string> symbols = take_symbols(text, shape);
    std::optional<Grid> grid = symbols ? grid_of(*symbols, shape) : std::nullopt;
    if (!grid) {
        return std::nullopt;
    }
    const std::string_view rest = bare(text);
    constexpr std::array<std::string_view, 3> outcomes = {"loss", "draw", "win"};
    if (const auto* const found = std::ranges::find(outcomes, lower_case(rest));
        found != outcomes.end()) {
        return WrittenGrid{*std::move(grid), static_cast<int>(found - outcomes.begin()) - 1};
    }
    return WrittenGrid{.grid = *std::move(grid), .rest = std::string(rest)};
}

Result<Board> game_reaching(const WrittenGrid& written) {
    if (!written.rest.empty()) {
        return Error{fmt::format(
            "{} follows the grid's {} cells. Remove it, or name the columns in a header.",
            quote(written.rest), written.grid.shape.cells())};
    }
    return game_reaching(written.grid);
}

Error grid_refusal(Shape shape) {
    return {fmt::format(
        "This looks like a grid of cells. Give all {}: 0, 1 and 2 along each row from the top, or "
        "x, o and b up each column.",
        shape.cells())};
}

}  // namespace arcade::connect
