#include <fmt/core.h>

#include "app/cli/visit.hpp"
#include "app/loop/event_loop.hpp"
#include "app/loop/thread_worker.hpp"
#include "ui/home/home.hpp"

namespace arcade::app {
namespace {

/// What opens over the home screen, if anything.
kit::ScreenPtr opening_screen(Visit& visit, const home::Lobby& lobby, kit::Services services) {
    if (visit.resumed) {
        Result<kit::ScreenPtr> screen = lobby.resume(*std::move(visit.resumed));
        if (!screen) {
            throw std::runtime_error(screen.error().message);
        }
        return *std::move(screen);
    }
    return visit.game != nullptr ? visit.game->first_screen(visit.arguments, services) : nullptr;
}

/// Lets the store catch up and gives its warning, which is also logged each time that it changes.
auto store_chores(Visit& visit) {
    return [&visit, last = std::string()]() mutable {
        visit.store.catch_up();
        if (std::exchange(last, visit.store.warning()) != last && !last.empty()) {
            visit.log.write(Log::Level::warn, last);
        }
        return last;
    };
}

}  // namespace

ExitStatus play_full_screen(Visit& visit, const terminal::Profile& profile) {
    SelfPipe self_pipe;
    ThreadWorker worker(self_pipe);
    const kit::Services services{visit.store, visit.store, worker, visit.seeds, visit.settings};
    home::Lobby lobby{{}, visit.store, visit.store, visit.settings};
    for (const GameEntry& game : visit.games) {
        lobby.cabinets.push_back(game.cabinet(services));
    }
    kit::Stack stack(home::home_screen(lobby), visit.settings, {});
    stack.apply(kit::Transition::push(opening_screen(visit, lobby, services)));

    visit.log.write(Log::Level::info, fmt::format("Started on {}", profile.type));
    try {
        const int signal =
            EventLoop(profile, self_pipe, stack, visit.settings, store_chores(visit)).run();
        visit.log.write(Log::Level::info, signal == 0 ? "The player quit"
                                                      : fmt::format("Ended by signal {}", signal));
    } catch (const std::exception& failure) {
        visit.log.write(Log::Level::error, failure.what());
        throw;
    }
    return ExitStatus::success;
}

}  // namespace arcade::app
