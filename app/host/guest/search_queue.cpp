#include "app/host/guest/search_queue.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

#include <fcntl.h>

#include "app/host/system/guest_link.hpp"
#include "app/loop/thread_worker.hpp"
#include "app/system/descriptor.hpp"

namespace arcade::app {
namespace {

/// The file, if nobody else has locked that byte of it. The system unlocks it however the process
/// ends.
Descriptor try_lock(const std::string& path, int byte) {
    Descriptor file(
        checked(open(path.c_str(), O_RDWR | O_CLOEXEC), "The solver's queue cannot be joined"));
    const struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(file.get(), F_OFD_SETLK, &lock) == 0 ? std::move(file) : Descriptor();
}

/// A blocking lock could not be stopped, so this tries at growing intervals.
template <class Attempt>
Descriptor keep_trying(Attempt attempt, std::chrono::milliseconds longest_pause,
                       const std::stop_token& stop) {
    for (std::chrono::milliseconds pause{1}; !stop.stop_requested();
         pause = std::min(2 * pause, longest_pause)) {
        if (Descriptor lock = attempt()) {
            return lock;
        }
        std::this_thread::sleep_for(pause);
    }
    return {};
}

Descriptor wait_for_place(const std::string& path, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    // Only the head of the queue looks for a place, or whoever gave one up would take it straight
    // back.
    const Descriptor head =
        keep_trying([&] { return try_lock(path, searches_at_once); }, 50ms, stop);
    const auto any_place = [&] {
        Descriptor place;
        for (int index = 0; index < searches_at_once && !place; ++index) {
            place = try_lock(path, index);
        }
        return place;
    };
    return keep_trying(any_place, 8ms, stop);
}

}  // namespace

connect::SearchQueue search_queue(const std::string& host_folder) {
    return [path = host::search_queue_file(host_folder)](const std::function<void()>& search,
                                                         const std::stop_token& stop) {
        // In line mode the caller is the main thread, whose priority could not be raised again.
        std::async(std::launch::async, [&] {
            lower_thread_priority();
            if (const Descriptor place = wait_for_place(path, stop)) {
                search();
            }
        }).get();
    };
}

}  // namespace arcade::app
