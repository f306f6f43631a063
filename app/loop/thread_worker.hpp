#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "app/loop/self_pipe.hpp"
#include "ui/control/worker.hpp"

namespace arcade::app {

enum class Priority { normal, low };

/// Makes the calling thread give way to every other. It cannot be undone.
void lower_thread_priority();

/// Starts its thread with the first task, and wakes the loop after each.
class ThreadWorker final : public control::Worker {
public:
    explicit ThreadWorker(const SelfPipe& self_pipe, Priority priority = Priority::normal)
        : self_pipe_(self_pipe), priority_(priority) {}

    void post(std::function<void()> task) override;

private:
    void serve(const std::stop_token& stop);

    const SelfPipe& self_pipe_;
    Priority priority_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::function<void()>> tasks_;
    /// Last, so that it is joined before the rest goes.
    std::jthread thread_;
};

}  // namespace arcade::app
