// How a game is saved. What is written here must stay readable in every later release.

#include <fmt/core.h>

#include "engine/connect/game.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

Fields Game::encode(const Options& options) {
    const Shape shape = options.start.shape();
    return {{"connect", std::to_string(shape.connect)},
            {"rows", std::to_string(shape.rows)},
            {"columns", std::to_string(shape.columns)},
            {"moves", format_position(options.start)},
            {"vs", std::string(options.computer ? name_of(*options.computer) : "human")},
            {"computer", options.computer_side == Side::o ? "o" : "x"},
            {"first", options.opener_colour == DiscColour::red ? "red" : "black"},
            {"won-o", std::to_string(options.score.o)},
            {"won-x", std::to_string(options.score.x)},
            {"ties", std::to_string(options.score.ties)}};
}

Result<Options> Game::decode_options(const Fields& fields) {
    const auto number = [&](std::string_view name) -> int {
        return parse_integer<std::uint16_t>(lookup(fields, name)).value_or(0);
    };
    const Shape shape{number("connect"), number("rows"), number("columns")};
    if (const Status allowed = check_shape(shape); !allowed) {
        return allowed.error();
    }
    const Result<Board> start = parse_position(lookup(fields, "moves"), shape);
    if (!start) {
        return start.error();
    }
    const std::string opponent = lookup(fields, "vs");
    if (opponent != "human" && !level_named(opponent)) {
        return Error{fmt::format("{} is not an opponent.", quote(opponent))};
    }
    return Options{
        .start = *start,
        .computer = level_named(opponent),
        .computer_side = lookup(fields, "computer") == "o" ? Side::o : Side::x,
        .opener_colour = lookup(fields, "first") == "black" ? DiscColour::black : DiscColour::red,
        .score = {number("won-o"), number("won-x"), number("ties")}};
}

std::string Game::encode(Move move) {
    switch (move.kind) {
        case Move::Kind::undo:
            return "undo";
        case Move::Kind::hint:
            return "hint";
        case Move::Kind::abandon:
            return "abandon";
        case Move::Kind::drop:
            break;
    }
    return {move.column.letter()};
}

Result<Move> Game::decode_move(std::string_view word) {
    if (word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z') {
        return Move::drop(Column{word[0] - 'A'});
    }
    for (const Move move : {Move::undo(), Move::hint(), Move::abandon()}) {
        if (word == encode(move)) {
            return move;
        }
    }
    return Error{fmt::format("{} is not a move.", quote(word))};
}

}  // namespace arcade::connect
