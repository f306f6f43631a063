#include <csignal>
#include <ostream>

#include <fmt/core.h>
#include <unistd.h>

#include "app/cli/launch.hpp"
#include "app/streams/failure.hpp"
#include "engine/core/text.hpp"
#include "ui/lines/home/main_menu.hpp"

namespace arcade::app {
namespace {

/// Ctrl+C ends line mode at once, so while moves wait in memory a handler must say that they are
/// lost.
void warn_of_loss_at_signals(bool moves_wait) {
    struct sigaction action{};
    action.sa_flags = SA_RESETHAND;
    action.sa_handler = [](int signal) {
        constexpr std::string_view message = "\narcade: The moves that were not saved are lost.\n";
        [[maybe_unused]] const ssize_t written =
            write(STDERR_FILENO, message.data(), message.size());
        raise(signal);
    };
    for (const int signal : {SIGINT, SIGTERM}) {
        struct sigaction usual{};
        sigaction(signal, nullptr, &usual);
        if (usual.sa_handler != SIG_IGN) {
            usual.sa_handler = SIG_DFL;
            sigaction(signal, moves_wait ? &action : &usual, nullptr);
        }
    }
}

void mention_saved_game(Launch& launch, lines::Console& console) {
    const std::optional<Listing> latest = launch.store.latest_unfinished(launch.kind);
    if (latest && launch.store.warning().empty()) {
        console.say(fmt::format("Saved: {}. Use --resume to go on.",
                                launch.catalogue.overview(launch.store, latest->id).headline));
    }
}

}  // namespace

ExitStatus play_line_mode(Launch& launch, const Streams& streams) {
    std::string warning;
    const auto report_new_warning = [&] {
        if (std::exchange(warning, launch.store.warning()) != warning && !warning.empty()) {
            streams.err << "Warning: " << printable(warning) << '\n';
            launch.log.write(Log::Level::warn, warning);
        }
        warn_of_loss_at_signals(!warning.empty() && launch.store.has_unsaved());
    };
    lines::Console console(
        streams.in, streams.out,
        {.end_prompt_lines = isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0,
         .pictures = !launch.words,
         .may_quit = true,
         .before_asking = report_new_warning});

    launch.log.write(Log::Level::info, "Started in line mode");
    const lines::Services services{launch.services(control::immediate_worker()), console,
                                   launch.by_row_and_column};
    const auto dialogue = [&] {
        launch.first_dialogue ? launch.first_dialogue(services)
                              : run_main_menu(launch.catalogue, services);
    };
    const lines::Ending ending = lines::converse(
        [&] { launch.host ? launch.host->with_notices(console, dialogue) : dialogue(); });
    if (!launch.host && (ending == lines::Ending::quit || ending == lines::Ending::end_of_input)) {
        mention_saved_game(launch, console);
    }
    report_new_warning();
    finish_output(streams.out);
    const bool command_refused = launch.first_dialogue && console.has_refused();
    return ending == lines::Ending::closed || command_refused ? ExitStatus::failure
                                                              : ExitStatus::success;
}

}  // namespace arcade::app
