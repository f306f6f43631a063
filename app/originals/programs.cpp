#include "app/originals/programs.hpp"

#include <algorithm>
#include <iostream>
#include <random>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/originals/text_terminal.hpp"
#include "app/streams/failure.hpp"
#include "app/streams/standard_streams.hpp"
#include "assets/assets.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/lines/text_game.hpp"

namespace arcade::app {
namespace {

using Words = std::vector<std::string_view>;

struct Program {
    std::string_view name;
    std::string_view usage;
    std::string_view details;
    Result<connect::TextGame> (*configure)(const Words& arguments);
};

Result<connect::TextGame> configure_connect_four(const Words& arguments) {
    if (!arguments.empty()) {
        return Error{fmt::format("{} is not expected. For other boards, run connectN.",
                                 quote(arguments.front()))};
    }
    return connect::TextGame{};
}

Result<connect::Shape> shape_from(const std::vector<std::string>& words) {
    if (words.empty()) {
        return connect::Shape{};
    }
    std::vector<int> numbers;
    for (const std::string_view word : words) {
        const std::optional<int> number = parse_integer(trim(word));
        if (!number) {
            return Error{fmt::format("{} is not {}.", quote(word),
                                     word.starts_with('-') ? "an option" : "a small whole number")};
        }
        numbers.push_back(*number);
    }
    if (numbers.size() != 3) {
        return Error{fmt::format("Give three numbers or none, not {}.", numbers.size())};
    }
    const connect::Shape shape{numbers[0], numbers[1], numbers[2]};
    const Status allowed = connect::check_shape(shape);
    return allowed ? Result(shape) : allowed.error();
}

Result<connect::TextGame> configure_connect_n(const Words& arguments) {
    const auto bad_seed = [](std::string_view seed) {
        return Error{fmt::format("--seed takes a whole number from 0, not {}.", quote(seed))};
    };
    // CLI11 would give the first the next word as its value, and would let the second have one.
    for (const std::string_view word : arguments) {
        if (word == "--seed=" || word.starts_with("--no-animation=")) {
            return word == "--seed=" ? bad_seed("") : shape_from({std::string(word)}).error();
        }
    }
    std::string seed = std::to_string(std::random_device()());
    CLI::App parser;
    parser.allow_extras()->set_help_flag();
    parser.add_option("--seed", seed)->take_last();
    const CLI::Option& no_animation = *parser.add_flag("--no-animation");
    try {
        parser.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ArgumentMismatch&) {
        return bad_seed("");
    }
    const auto number = parse_integer<std::uint64_t>(seed);
    if (!number) {
        return bad_seed(seed);
    }
    const Result<connect::Shape> shape = shape_from(parser.remaining());
    if (!shape) {
        return shape.error();
    }
    connect::TextGame game{.offers_computer = true,
                           .animation = no_animation ? std::nullopt : terminal_animation()};
    game.shape = *shape;
    game.seed = Seed{*number};
    return game;
}

int run(const Program& program, const Words& arguments) try {
    prepare_standard_streams();
    const auto given = [&](std::string_view option) {
        return std::ranges::find(arguments, option) != arguments.end();
    };
    if (given("--help") || given("-h")) {
        std::cout << program.usage << '\n' << program.details;
    } else if (given("--version")) {
        std::cout << program.name << ' ' << ARCADE_VERSION << '\n';
    } else if (const Result<connect::TextGame> game = program.configure(arguments)) {
        lines::Console console(std::cin, std::cout);
        connect::Computer computer(asset("connect/book.bin"));
        lines::converse([&] { play_text_game(console, *game, computer); });
    } else {
        std::cerr << program.name << ": " << game.error().message << '\n' << program.usage;
        return 2;
    }
    finish_output(std::cout);
    return 0;
} catch (const std::exception& failure) {
    std::cerr << program.name << ": " << explain_failure(failure) << '\n';
    return 1;
}

}  // namespace

int run_connect_four(const Words& arguments) {
    return run({.name = "connectfour",
                .usage = "Usage: connectfour\n",
                .details = "Connect Four for two people, line by line. Its menu has the rules.\n",
                .configure = configure_connect_four},
               arguments);
}

int run_connect_n(const Words& arguments) {
    const std::string details = fmt::format(
        "Connect N, line by line, for two people or against the computer.\n\n"
        "  N               how many in a row win: from 2, and it must fit on the board\n"
        "  ROWS            1 to {}\n"
        "  COLUMNS         1 to {}; without the three numbers the game is 4 6 7\n"
        "  --seed N        the same computer moves for the same input\n"
        "  --no-animation  print each board once\n",
        connect::most_rows, connect::most_columns);
    return run({.name = "connectN",
                .usage = "Usage: connectN [N ROWS COLUMNS] [--seed N] [--no-animation]\n",
                .details = details,
                .configure = configure_connect_n},
               arguments);
}

}  // namespace arcade::app
