// The input is a byte that chooses the program, and then all that is typed into it.

#include <sstream>

#include "app/games/games.hpp"
#include "tests/fuzz/saved_games.hpp"
#include "ui/connect/lines/text_game.hpp"
#include "ui/lines/home/main_menu.hpp"

namespace arcade::fuzz {
namespace {

/// The lowest bits of the first byte choose one of these, and the next is --words.
enum class Program { menu, menu_with_options, connect_four, connect_n, count };

void run_menu(lines::Console& console, test::MemoryArchive& archive,
              const app::Arguments& arguments) {
    SeedSequence seeds{Seed{1}};
    app::Games games = app::all_games();
    for (app::GameEntry& game : games) {
        game.description.start.dialogue = std::bind_front(game.first_dialogue, arguments);
        // The best levels think too long on the usual board. They are met on connectN's tiny one.
        std::erase_if(game.description.other_starts,
                      [](const Activity& other) { return other.short_name == "computer"; });
    }
    lines::run_main_menu(app::catalogue_of(games, "ada"),
                         {{archive, archive, seeds}, console, arguments.has("--entry")});
}

void run(Program program, lines::Console& console, test::MemoryArchive& archive) {
    connect::Computer computer;
    if (program == Program::menu) {
        run_menu(console, archive, app::Arguments());
    } else if (program == Program::menu_with_options) {
        run_menu(console, archive,
                 app::Arguments({{"--entry", "row-column"},
                                 {"--vs", "beginner"},
                                 {"--pool", "7.77"},
                                 {"--decks", "1"},
                                 {"--surrender", ""}}));
    } else if (program == Program::connect_four) {
        play_text_game(console, {}, computer);
    } else {
        play_text_game(console, {.shape = {2, 1, 10}, .offers_computer = true}, computer);
    }
}

void check_dialogue(std::string_view input) {
    const int choice = take_byte(input);
    const auto program = static_cast<Program>(choice % static_cast<int>(Program::count));
    std::istringstream in{std::string(input)};
    std::ostringstream out;
    lines::Console console(in, out,
                           {.end_prompt_lines = true,
                            .pictures = (choice & static_cast<int>(Program::count)) == 0,
                            .may_quit = program < Program::connect_four});
    test::MemoryArchive archive;
    const lines::Ending ending = lines::converse([&] { run(program, console, archive); });

    check(ending != lines::Ending::closed, "a game is never taken from its only player");
    check(ending != lines::Ending::end_of_input || in.eof(), "input is read to its end");
    const std::string said = out.str();
    for (const std::string_view line : split(said, "\t\n")) {
        check(printable(line) == line, "all that is said is printable");
    }
    check_saved_games(archive);
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcade::fuzz::check_dialogue(arcade::fuzz::text_of(data, size));
    return 0;
}
