#include <ctime>

#include "app/commands/position_lines.hpp"
#include "app/games/catalogue.hpp"
#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "ui/connect/screens.hpp"
#include "ui/plain/connect/cabinet.hpp"

namespace arcade::app {
namespace {

/// The given options, changed by those on the command line.
connect::Options connect_options(const Arguments& arguments, connect::Options options) {
    if (arguments.has("--connect") || arguments.has("--rows") || arguments.has("--columns") ||
        arguments.has("--moves")) {
        options.start = require(
            connect::parse_position(arguments.text("--moves").value_or("-"), shape_from(arguments)),
            "--moves");
    }
    if (options.start.over()) {
        throw UsageError("--moves: The game is already over. Leave out its last move.");
    }
    if (const std::optional<std::string> opponent = arguments.text("--vs")) {
        options.computer = connect::level_named(*opponent);
    }
    if (arguments.has("--second")) {
        if (arguments.text("--vs") == "human") {
            throw UsageError(
                "--second lets the computer open, so it cannot be used with --vs human.");
        }
        options.computer = options.computer.value_or(connect::Level::casual);
        options.computer_side = connect::Side::o;
    }
    if (const std::optional<std::string> colour = arguments.text("--first")) {
        options.opener_colour =
            *colour == "red" ? connect::DiscColour::red : connect::DiscColour::black;
    }
    return options;
}

kit::ScreenPtr first_connect_screen(const Arguments& arguments, connect::Services services) {
    if (arguments.has("--entry")) {
        throw UsageError("--entry is for line mode. Add --plain.");
    }
    if (arguments.has("--vs")) {
        return connect::new_game(connect_options(arguments, {}), services);
    }
    return connect::set_up_screen(
        connect_options(arguments, connect::last_set_up(services.preferences)), services);
}

plain::Cabinet connect_in_lines(const Arguments& arguments, plain::Services services) {
    const bool by_cell = arguments.text("--entry") == "row-column";
    return plain::connect_cabinet(services, connect_options(arguments, {.computer = std::nullopt}),
                                  by_cell ? plain::Entry::row_column : plain::Entry::column);
}

/// By the local calendar, so that the puzzle of the day changes at the player's midnight.
connect::Day today() {
    constexpr int seconds_a_day = 24 * 60 * 60;
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return static_cast<connect::Day>((now + local.tm_gmtoff) / seconds_a_day);
}

}  // namespace

GameEntry connect_entry() {
    std::vector<Option> options{
        {"--vs", "human|beginner|casual|strong|perfect", "Start at once against this opponent"},
        {"--second", "", "Let the computer open"},
        {"--connect", "N", "How many in a row win; 4 by default"},
        {"--rows", "R", "The board's height, up to 20; 6 by default"},
        {"--columns", "C", "The board's width, up to 26; 7 by default"},
        {"--moves", "MOVES", "Start from the position after these moves, such as 4453"},
        {"--first", "red|black", "The colour of the side that opens"},
        {"--entry", "column|row-column", "In line mode, what each turn asks for"}};
    const auto computer = std::make_shared<connect::Computer>(asset("connect/book.bin"));
    return {.kind = std::string(connect::Game::kind),
            .title = "Connect Four",
            .options = std::move(options),
            .cabinet =
                [computer](kit::Services services) {
                    return connect::cabinet({services, *computer, today});
                },
            .first_screen =
                [computer](const Arguments& arguments, kit::Services services) {
                    return first_connect_screen(arguments, {services, *computer, today});
                },
            .line_mode = connect_in_lines};
}

}  // namespace arcade::app
