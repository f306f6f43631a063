// How a game is saved. What is written here must stay readable in every later release.

#include <fmt/core.h>

#include "engine/connect/game.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/shape_format.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

Fields Game::encode(const Options& options) {
    Fields fields{{"moves", format_position(options.start)},
                  {"vs", std::string(options.computer ? name_of(*options.computer) : "human")},
                  {"computer", options.computer_side == Side::o ? "o" : "x"},
                  {"first", options.opener_colour == DiscColour::red ? "red" : "black"},
                  {"won-o", std::to_string(options.score.o)},
                  {"won-x", std::to_string(options.score.x)},
                  {"ties", std::to_string(options.score.ties)}};
    fields.merge(encode_shape(options.start.shape()));
    if (options.named()) {
        fields.insert({{"name-o", options.names[0]}, {"name-x", options.names[1]}});
    }
    if (!options.bot.empty()) {
        fields["vs"] = "bot";
        fields["bot"] = options.bot;
    }
    if (options.best_of > 0) {
        fields["best-of"] = std::to_string(options.best_of);
    }
    if (options.clock_seconds > 0) {
        fields["clock"] = std::to_string(options.clock_seconds);
    }
    if (options.casual) {
        fields["casual"] = "yes";
    }
    if (options.seeded) {
        fields["seeded"] = "yes";
    }
    if (options.swap_rule) {
        fields["swap"] = "yes";
    }
    return fields;
}

Result<Options> Game::decode_options(const Fields& fields) {
    const auto number = [&](std::string_view name) -> int {
        return parse_integer<std::uint16_t>(lookup(fields, name)).value_or(0);
    };
    const Result<Shape> shape = decode_shape(fields);
    const Result<Board> start =
        shape ? parse_position(lookup(fields, "moves"), *shape) : shape.error();
    if (!start) {
        return start.error();
    }
    const std::string opponent = lookup(fields, "vs");
    const std::string bot = opponent == "bot" ? printable(lookup(fields, "bot")) : "";
    if (opponent != "human" && bot.empty() && !level_named(opponent)) {
        return Error{fmt::format("{} is not an opponent.", quote(opponent))};
    }
    const std::array names{printable(lookup(fields, "name-o")),
                           printable(lookup(fields, "name-x"))};
    if (const Status distinct = check_names(names); !distinct) {
        return distinct.error();
    }
    return Options{
        .start = *start,
        .computer = level_named(opponent),
        .computer_side = lookup(fields, "computer") == "o" ? Side::o : Side::x,
        .opener_colour = lookup(fields, "first") == "black" ? DiscColour::black : DiscColour::red,
        .score = {number("won-o"), number("won-x"), number("ties")},
        .names = names,
        .best_of = number("best-of"),
        .clock_seconds = number("clock"),
        .casual = lookup(fields, "casual") == "yes",
        .seeded = lookup(fields, "seeded") == "yes",
        .bot = bot,
        .swap_rule = lookup(fields, "swap") == "yes"};
}

std::string Game::encode(Move move) {
    switch (move.kind) {
        case Move::Kind::undo:
            return "undo";
        case Move::Kind::hint:
            return "hint";
        case Move::Kind::abandon:
            return "abandon";
        case Move::Kind::resign:
            return "resign";
        case Move::Kind::time_out:
            return "time-out";
        case Move::Kind::casual:
            return "casual";
        case Move::Kind::forfeit:
            return "forfeit";
        case Move::Kind::swap:
        case Move::Kind::drop:
            break;
    }
    const std::string word =
        move.kind == Move::Kind::swap ? "swap" : std::string{move.column.letter()};
    return word + (move.time_left ? fmt::format(":{}", *move.time_left) : "");
}

Result<Move> Game::decode_move(std::string_view word) {
    const bool is_drop = !word.empty() && word[0] >= 'A' && word[0] <= 'Z';
    if (is_drop || word.starts_with("swap")) {
        Move move = is_drop ? Move::drop(Column{word[0] - 'A'}) : Move::swap_sides();
        if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
            move.time_left = parse_integer(word.substr(colon + 1));
        }
        if (word == encode(move) && move.time_left.value_or(0) >= 0) {
            return move;
        }
    }
    for (const Move move : {Move::undo(), Move::hint(), Move::abandon(), Move::resign(),
                            Move::time_out(), Move::casual(), Move::forfeit()}) {
        if (word == encode(move)) {
            return move;
        }
    }
    return Error{fmt::format("{} is not a move.", quote(word))};
}

}  // namespace arcade::connect
