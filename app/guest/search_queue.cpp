#include "app/guest/search_queue.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "app/host/system/descriptor.hpp"
#include "app/loop/thread_worker.hpp"

namespace arcade::app {
namespace {

/// The file, if nobody else has locked it. The system unlocks it however the process ends.
host::Descriptor try_lock(const std::string& path) {
    host::Descriptor file(
        host::checked(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR),
                      "The solver's queue cannot be joined"));
    return flock(file.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(file) : host::Descriptor();
}

/// A blocking lock could not be stopped, so this tries at growing intervals.
template <class Attempt>
host::Descriptor keep_trying(Attempt attempt, std::chrono::milliseconds longest_pause,
                             const std::stop_token& stop) {
    for (std::chrono::milliseconds pause{1}; !stop.stop_requested();
         pause = std::min(2 * pause, longest_pause)) {
        if (host::Descriptor lock = attempt()) {
            return lock;
        }
        std::this_thread::sleep_for(pause);
    }
    return {};
}

host::Descriptor wait_for_place(const std::string& folder, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    mkdir(folder.c_str(), S_IRWXU);
    // Only the head of the queue looks for a place, or whoever gave one up would take it straight
    // back.
    const host::Descriptor head =
        keep_trying([&] { return try_lock(folder + "/head"); }, 50ms, stop);
    const auto any_place = [&] {
        host::Descriptor place;
        for (int index = 0; index < searches_at_once && !place; ++index) {
            place = try_lock(folder + "/" + std::to_string(index));
        }
        return place;
    };
    return keep_trying(any_place, 8ms, stop);
}

}  // namespace

connect::SearchQueue search_queue(const std::string& host_folder) {
    return [folder = host_folder + "/searches"](const std::function<void()>& search,
                                                const std::stop_token& stop) {
        // In line mode the caller is the main thread, whose priority could not be raised again.
        std::async(std::launch::async, [&] {
            lower_thread_priority();
            if (const host::Descriptor place = wait_for_place(folder, stop)) {
                search();
            }
        }).get();
    };
}

}  // namespace arcade::app
