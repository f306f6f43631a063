// The input is three bytes for the board's shape, and then a position.

#include "engine/connect/grid.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/study/analysis.hpp"
#include "engine/connect/study/saved_board.hpp"
#include "tests/fuzz/check.hpp"

namespace arcade::fuzz {
namespace {

void check_drop(const connect::Board& board, connect::Column column) {
    connect::Board next = board;
    if (const Status dropped = next.drop(column); !dropped) {
        check_refusal(dropped.error());
        check(board.over() || !board.landing(column), "only an impossible move is refused");
    } else {
        check(next.winner().has_value() == board.wins_with(board.to_move(), column),
              "a win is foreseen");
        next.take_back();
    }
    check(
        next == board && next.over() == board.over() && next.open_columns() == board.open_columns(),
        "a move that is refused or taken back leaves no trace");
}

void check_other_forms(const connect::Board& board) {
    std::string cells;
    std::string numbered;
    for (int move = 0; move < board.move_count(); ++move) {
        cells += cell_name(board.after(move + 1).last_cell().value(), board.shape());
        numbered += move % 2 == 0 ? std::to_string(move / 2 + 1) + ") " : "";
        numbered += std::to_string(board.moves()[move].number()) + " ";
    }
    for (const std::string& text : {cells, numbered, position_link(board).value_or(cells)}) {
        const Result<connect::Board> again = parse_position(text, board.shape());
        check(again && *again == board, "cells, numbered moves and a link read back");
    }
}

void check_grid(const connect::Board& board) {
    const connect::Shape shape = board.shape();
    connect::Grid grid{shape};
    for (int at = 0; at < shape.cells(); ++at) {
        grid.cells.push_back(board.at({at / shape.columns, {at % shape.columns}}));
    }
    const Result<connect::Board> game = game_reaching(grid);
    check(game && game->winner() == board.winner(), "a game's grid is reached");
    for (int at = 0; at < shape.cells(); ++at) {
        check(game->at({at / shape.columns, {at % shape.columns}}) == grid.cells[at],
              "the order of moves leads to the grid");
    }
}

void check_paste(std::string_view text, connect::Shape shape) {
    const Result<connect::Board> pasted = parse_pasted_position(text, shape);
    if (!pasted) {
        check_refusal(pasted.error());
        return;
    }
    check(agree(pasted, parse_position(text, pasted->shape())), "a paste has the same grammar");
    check(connect::decode_board(encode_board(*pasted)) == *pasted, "a kept board reads back");
}

void check_position(std::string_view text, connect::Shape shape) {
    const Result<connect::Board> board = parse_position(text, shape);
    // Capitals tell a spreadsheet's error from a comment.
    check(text.find('#') != std::string_view::npos ||
              agree(board, parse_position(lower_case(text), shape)),
          "case makes no difference");
    if (!board) {
        check_refusal(board.error());
        return;
    }
    check(agree(board, parse_position(format_position(*board), shape)), "a run reads back");
    std::string numbers;
    for (const connect::Column column : board->moves()) {
        numbers += std::to_string(column.number()) + ", ";
    }
    check(agree(board, parse_position(numbers, shape)), "a list of numbers reads back");
    check_other_forms(*board);
    check_grid(*board);
    check(board->winning_cells().empty() == !board->winner(), "a winner has a line");
    for (int index = -1; index <= shape.columns; ++index) {
        check_drop(*board, {index});
    }
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace arcade::fuzz;
    std::string_view input = text_of(data, size);
    const arcade::connect::Shape shape{take_byte(input) % 32, take_byte(input) % 32,
                                       take_byte(input) % 32};
    if (const arcade::Status allowed = check_shape(shape)) {
        check_position(input, shape);
        check_paste(input, shape);
    } else {
        check_refusal(allowed.error());
    }
    return 0;
}
