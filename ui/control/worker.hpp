#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

namespace arcade::control {

/// Runs tasks one after another on one background thread, and has the top screen updated after
/// each. So an object that only tasks touch needs no lock.
class Worker {
public:
    virtual ~Worker() = default;

    virtual void post(std::function<void()> task) = 0;
};

/// Runs each task at once, on the caller's thread. Line mode has nothing to do meanwhile.
[[nodiscard]] inline Worker& immediate_worker() {
    static struct : Worker {
        void post(std::function<void()> task) override { task(); }
    } worker;
    return worker;
}

/// Background work that will give a T. Destroying or replacing the job stops the work and drops
/// its result, so a stale one cannot be seen. The work may outlive its screen: it must capture
/// copies, or things that live as long as the program.
template <class T>
class Job {
public:
    Job() = default;

    Job(Worker& worker, std::function<T(std::stop_token)> work)
        : state_(std::make_shared<State>()) {
        worker.post([state = state_, work = std::move(work)] {
            if (state->stop.stop_requested()) {
                return;
            }
            try {
                state->result = work(state->stop.get_token());
            } catch (...) {
                state->failure = std::current_exception();
            }
            state->done = true;
        });
    }

    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept {
        cancel();
        state_ = std::move(other.state_);
        return *this;
    }
    ~Job() { cancel(); }

    /// Started, and neither taken nor cancelled.
    [[nodiscard]] bool pending() const { return state_ != nullptr; }

    /// The result, once, when it is ready. Rethrows what the work threw.
    std::optional<T> take() {
        if (!state_ || !state_->done) {
            return std::nullopt;
        }
        const std::shared_ptr<State> finished = std::exchange(state_, nullptr);
        if (finished->failure) {
            std::rethrow_exception(finished->failure);
        }
        return std::move(finished->result);
    }

    void cancel() {
        if (state_) {
            std::exchange(state_, nullptr)->stop.request_stop();
        }
    }

private:
    struct State {
        std::stop_source stop;
        std::optional<T> result;
        std::exception_ptr failure;
        std::atomic<bool> done = false;
    };

    std::shared_ptr<State> state_;
};

}  // namespace arcade::control
