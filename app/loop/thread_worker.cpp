#include "app/loop/thread_worker.hpp"

#include <sys/resource.h>

namespace arcade::app {

void lower_thread_priority() {
    // On Linux each thread has a niceness of its own.
    setpriority(PRIO_PROCESS, 0, 19);
}

void ThreadWorker::post(std::function<void()> task) {
    {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    if (!thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    }
    posted_.notify_one();
}

void ThreadWorker::serve(const std::stop_token& stop) {
    if (priority_ == Priority::low) {
        lower_thread_priority();
    }
    std::unique_lock lock(mutex_);
    while (posted_.wait(lock, stop, [this] { return !tasks_.empty(); })) {
        const std::function<void()> task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
        self_pipe_.wake();
        lock.lock();
    }
}

}  // namespace arcade::app
