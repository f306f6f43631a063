#include <chrono>

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "app/cli/announcement_line.hpp"
#include "app/cli/launch.hpp"
#include "app/loop/event_loop.hpp"
#include "app/loop/thread_worker.hpp"
#include "ui/home/home.hpp"

namespace arcade::app {
namespace {

/// Less than a frame. What meets a longer lock waits in memory.
constexpr store::DataFile::Wait wait_for_lock{20};

kit::Millis steady_time() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

int window_width() {
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size.ws_col;
}

/// Saves what waits and gives the store's warning, which is also logged each time that it changes.
auto save_after_frame(Launch& launch, AnnouncementLine& announcements) {
    return [&launch, &announcements, last = std::string()]() mutable {
        launch.store.flush();
        if (std::exchange(last, launch.store.warning()) != last && !last.empty()) {
            launch.log.write(Log::Level::warn, last);
        }
        if (launch.host) {
            announcements.add(launch.host->take_announcements());
        }
        if (announcements.is_showing()) {
            if (std::string piece = announcements.piece_at(steady_time(), window_width());
                !piece.empty()) {
                return kit::PinnedLine{std::move(piece)};
            }
        }
        return last.empty() && launch.host ? kit::PinnedLine{launch.host->banner()}
                                           : kit::PinnedLine{last, true};
    };
}

}  // namespace

ExitStatus play_full_screen(Launch& launch, terminal::Profile profile) {
    SelfPipe self_pipe;
    ThreadWorker worker(self_pipe, launch.host ? Priority::low : Priority::normal);
    const home::Context context{launch.catalogue,
                                {launch.services(worker), launch.settings, profile.abilities},
                                launch.settings};
    kit::Stack stack(home::home_screen(context), launch.settings, {});
    if (launch.first_screen) {
        Result<kit::ScreenPtr> screen = launch.first_screen(context.services);
        if (!screen) {
            throw std::runtime_error(screen.error().message);
        }
        // The home screen shows beneath it, and has nothing to draw until it has been updated.
        if ((*screen)->is_popup()) {
            stack.advance(0);
        }
        stack.apply(kit::Transition::push(*std::move(screen)));
    }
    launch.store.file()->set_wait(wait_for_lock);

    launch.log.write(Log::Level::info, fmt::format("Started on {}", profile.type));
    AnnouncementLine announcements;
    try {
        EventLoop loop(profile, self_pipe, stack, launch.settings,
                       save_after_frame(launch, announcements));
        if (launch.host) {
            loop.forbid_suspending();
            loop.spare_frames_while(launch.host->is_busy);
            loop.watch(launch.host->descriptor, launch.host->take_news);
        }
        loop.retry_while([&] { return launch.store.has_unsaved() || announcements.is_showing(); });
        const int signal = loop.run();
        launch.log.write(Log::Level::info, signal == 0 ? "The player quit"
                                                       : fmt::format("Ended by signal {}", signal));
    } catch (const std::exception& failure) {
        launch.log.write(Log::Level::error, failure.what());
        throw;
    }
    return ExitStatus::success;
}

}  // namespace arcade::app
