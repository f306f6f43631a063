#pragma once

#include <future>
#include <system_error>
#include <vector>

namespace arcade {

/// Calls `work(0)` on this thread, and `work(1)` and so on each on another, until all have
/// returned. A thread that the system refuses is left out, so each call must take its tasks from a
/// stock that they share. What a call throws is thrown here.
template <class Work>
void share_among_threads(int threads, const Work& work) {
    std::vector<std::future<void>> helpers(threads - 1);
    try {
        for (int index = 1; index < threads; ++index) {
            helpers[index - 1] = std::async(std::launch::async, [&work, index] { work(index); });
        }
    } catch (const std::system_error&) {
        std::erase_if(helpers, [](const auto& helper) { return !helper.valid(); });
    }
    work(0);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

}  // namespace arcade
