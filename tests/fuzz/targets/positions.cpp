// The input is three bytes for the board's shape, and then a position.

#include "engine/connect/notation.hpp"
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

void check_position(std::string_view text, connect::Shape shape) {
    const Result<connect::Board> board = parse_position(text, shape);
    check(agree(board, parse_position(lower_case(text), shape)), "case makes no difference");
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
    } else {
        check_refusal(allowed.error());
    }
    return 0;
}
