#include <ostream>

#include <fmt/core.h>
#include <unistd.h>

#include "app/cli/visit.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

/// The menu, unless the command line has chosen a game.
void open_cabinet(Visit& visit, plain::Services services) {
    if (visit.game != nullptr && !visit.resumed) {
        visit.game->line_mode(visit.arguments, services).usual.play();
        return;
    }
    std::vector<plain::Cabinet> cabinets;
    cabinets.reserve(visit.games.size());
    for (const GameEntry& game : visit.games) {
        cabinets.push_back(game.line_mode(visit.arguments, services));
    }
    if (!visit.resumed) {
        run_lobby(services, std::move(cabinets));
    } else if (const Status resumed = resume(cabinets, *std::move(visit.resumed)); !resumed) {
        throw std::runtime_error(resumed.error().message);
    }
}

void mention_saved_game(Visit& visit, plain::Console& console) {
    const auto latest =
        visit.store.latest_unfinished(visit.game != nullptr ? visit.game->kind : "");
    if (latest && visit.store.warning().empty()) {
        console.say(fmt::format("Saved: {}. Use --resume to go on.", printable(latest->headline)));
    }
}

}  // namespace

ExitStatus play_line_mode(Visit& visit, const Streams& streams) {
    std::string warning;
    const auto report_new_warning = [&] {
        if (std::exchange(warning, visit.store.warning()) != warning && !warning.empty()) {
            streams.err << "Warning: " << printable(warning) << '\n';
            visit.log.write(Log::Level::warn, warning);
        }
    };
    plain::Console console(
        streams.in, streams.out,
        {.end_prompt_lines = isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0,
         .pictures = !visit.arguments.has("--words"),
         .may_quit = true,
         .before_asking = report_new_warning});

    visit.log.write(Log::Level::info, "Started in line mode");
    const plain::Ending ending =
        plain::converse([&] { open_cabinet(visit, {console, visit.store, visit.seeds}); });
    if (ending == plain::Ending::quit || ending == plain::Ending::end_of_input) {
        mention_saved_game(visit, console);
    }
    report_new_warning();
    if (!streams.out) {
        throw std::runtime_error("The output could not be written.");
    }
    return ending == plain::Ending::superseded ? ExitStatus::failure : ExitStatus::success;
}

}  // namespace arcade::app
