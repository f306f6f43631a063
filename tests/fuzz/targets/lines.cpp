// The input is a byte that chooses the program, and then all that is typed into it.

#include <sstream>

#include "app/games/catalogue.hpp"
#include "tests/fuzz/saved_games.hpp"
#include "ui/plain/connect/text_game.hpp"

namespace arcade::fuzz {
namespace {

/// The lowest bits of the first byte choose one of these, and the next is --words.
enum class Program { menu, menu_with_options, connect_four, connect_n, count };

void run_menu(plain::Console& console, Archive& archive, const app::Arguments& arguments) {
    SeedSequence seeds{Seed{1}};
    const plain::Services services{console, archive, seeds};
    std::vector<plain::Cabinet> cabinets;
    for (const app::GameEntry& game : app::catalogue()) {
        cabinets.push_back(game.line_mode(arguments, services));
        // The best levels think too long on the usual board. They are met on connectN's tiny one.
        std::erase_if(cabinets.back().others,
                      [](const plain::Opening& other) { return other.short_name == "computer"; });
    }
    run_lobby(services, std::move(cabinets));
}

void run(Program program, plain::Console& console, Archive& archive) {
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
        play(console, {}, computer);
    } else {
        play(console, {.shape = {2, 1, 10}, .offers_computer = true}, computer);
    }
}

void check_dialogue(std::string_view input) {
    const int choice = take_byte(input);
    const auto program = static_cast<Program>(choice % static_cast<int>(Program::count));
    std::istringstream in{std::string(input)};
    std::ostringstream out;
    plain::Console console(in, out,
                           {.end_prompt_lines = true,
                            .pictures = (choice & static_cast<int>(Program::count)) == 0,
                            .may_quit = program < Program::connect_four});
    test::MemoryArchive archive;
    const plain::Ending ending = plain::converse([&] { run(program, console, archive); });

    check(ending != plain::Ending::superseded, "a game is never taken from its only player");
    check(ending != plain::Ending::end_of_input || in.eof(), "input is read to its end");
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
