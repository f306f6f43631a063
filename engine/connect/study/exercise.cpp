#include "engine/connect/study/exercise.hpp"

#include "engine/connect/mirror.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

namespace {

/// Each word of the text that names a cell, with that cell.
std::vector<std::pair<std::string_view, Cell>> cell_words(std::string_view text, Shape shape) {
    std::vector<std::pair<std::string_view, Cell>> words;
    for (const std::string_view word : split(text, " ,.:;!?-")) {
        const int index = word.front() - 'a';
        const int height = parse_integer(word.substr(1)).value_or(0);
        if (index >= 0 && index < shape.columns && height >= 1 && height <= shape.rows) {
            words.push_back({word, {shape.rows - height, Column{index}}});
        }
    }
    return words;
}

std::string with_cells_mirrored(const std::string& text, Shape shape) {
    std::string image = text;
    for (const auto& [word, cell] : cell_words(text, shape)) {
        image[word.data() - text.data()] =
            static_cast<char>('a' + mirrored(cell.column, shape).index);
    }
    return image;
}

}  // namespace

Exercise mirrored(const Exercise& exercise) {
    const Shape shape = exercise.board.shape();
    Exercise image = exercise;
    image.board = mirrored(exercise.board);
    image.task = with_cells_mirrored(exercise.task, shape);
    image.explanation.clear();
    for (Column& answer : image.answers) {
        answer = mirrored(answer, shape);
    }
    std::ranges::sort(image.answers);
    return image;
}

std::vector<Cell> cells_named_in(std::string_view text, Shape shape) {
    std::vector<Cell> cells;
    for (const auto& [word, cell] : cell_words(text, shape)) {
        cells.push_back(cell);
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
