#include "engine/connect/study/exercise.hpp"

#include "engine/core/text.hpp"

namespace arcade::connect {

std::vector<Cell> cells_named_in(std::string_view text, Shape shape) {
    std::vector<Cell> cells;
    for (const std::string_view word : split(text, " ,.:;!?-")) {
        const int index = word.front() - 'a';
        const int height = parse_integer(word.substr(1)).value_or(0);
        if (index >= 0 && index < shape.columns && height >= 1 && height <= shape.rows) {
            cells.push_back({shape.rows - height, Column{index}});
        }
    }
    return cells;
}

std::string column_letters(const std::vector<Column>& columns) {
    std::string letters;
    for (const Column column : columns) {
        letters += column.letter();
    }
    return letters;
}

std::vector<Column> open_columns_named(std::string_view letters, const Board& board) {
    std::vector<Column> columns = board.open_columns();
    std::erase_if(columns, [&](Column column) {
        return letters.find(column.letter()) == std::string_view::npos;
    });
    return columns;
}

}  // namespace arcade::connect
