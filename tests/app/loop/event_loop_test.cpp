// The real loop and worker in this process, where TSan can watch both threads.

#include "app/loop/event_loop.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include "app/loop/thread_worker.hpp"

namespace arcade::app {
namespace {

/// Puts a pseudo-terminal in place of standard input and output, and discards what is drawn on it.
class StandardPty {
public:
    StandardPty() {
        std::fflush(stdout);
        const winsize size{.ws_row = 24, .ws_col = 80};
        int slave = -1;
        if (openpty(&master_, &slave, nullptr, nullptr, &size) != 0) {
            throw std::runtime_error("cannot open a pseudo-terminal");
        }
        dup2(slave, STDIN_FILENO);
        dup2(slave, STDOUT_FILENO);
        close(slave);
        reader_ = std::jthread([this](const std::stop_token& stop) { discard_output(stop); });
    }
    StandardPty(const StandardPty&) = delete;
    StandardPty& operator=(const StandardPty&) = delete;
    ~StandardPty() {
        reader_ = {};
        dup2(input_, STDIN_FILENO);
        dup2(output_, STDOUT_FILENO);
        for (const int descriptor : {input_, output_, master_}) {
            close(descriptor);
        }
    }

private:
    void discard_output(const std::stop_token& stop) const {
        std::array<char, 4096> bytes{};
        for (pollfd ready{master_, POLLIN, 0}; !stop.stop_requested();) {
            if (poll(&ready, 1, 20) > 0 && read(master_, bytes.data(), bytes.size()) < 0) {
                return;
            }
        }
    }

    int input_ = dup(STDIN_FILENO);
    int output_ = dup(STDOUT_FILENO);
    int master_ = -1;
    std::jthread reader_;
};

/// Quits once its step, which runs at each update, says that it is done.
class ScriptedScreen final : public kit::Screen {
public:
    explicit ScriptedScreen(std::function<bool()> step) : step_(std::move(step)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {}; }
    void draw(kit::Canvas& /*canvas*/, kit::Rect /*area*/, kit::Millis /*now*/) const override {}
    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override { return {}; }
    kit::Transition update(kit::Millis /*now*/) override {
        return step_() ? kit::Transition::quit() : kit::Transition{};
    }

private:
    std::function<bool()> step_;
};

class Loop : public testing::Test {
protected:
    int run(std::function<bool()> step) {
        setenv("TERM", "xterm", 1);
        const StandardPty pty;
        const kit::Settings settings;
        kit::Stack stack(std::make_unique<ScriptedScreen>(std::move(step)), settings, {});
        terminal::Profile profile = terminal::probe().value();
        EventLoop loop(profile, self_pipe, stack, settings, [] { return kit::PinnedLine(); });
        return loop.run();
    }

    /// Work that ends only when it is cancelled.
    control::Job<int> endless_job() {
        return {worker, [this](const std::stop_token& stop) {
                    endless_job_began = true;
                    self_pipe.wake();
                    while (!stop.stop_requested()) {
                        std::this_thread::yield();
                    }
                    return -1;
                }};
    }

    std::atomic<bool> endless_job_began = false;
    SelfPipe self_pipe;
    ThreadWorker worker{self_pipe};
};

TEST_F(Loop, WakesForEachResultWithNoKeyPressed) {
    std::string text;
    control::Job<std::string> job;
    const int signal = run([&] {
        text = job.take().value_or(text);
        if (!job.pending()) {
            job = {worker, [text](const std::stop_token&) { return text + "x"; }};
        }
        return text.size() == 200;
    });
    EXPECT_EQ(signal, 0);
    EXPECT_EQ(text, std::string(200, 'x'));
}

TEST_F(Loop, ReplacingAJobStopsItAndDropsItsResult) {
    control::Job<int> job = endless_job();
    int result = 0;
    run([&] {
        if (endless_job_began.exchange(false)) {
            job = {worker, [](const std::stop_token&) { return 7; }};
        }
        result = job.take().value_or(result);
        return result != 0;
    });
    EXPECT_EQ(result, 7);
}

TEST_F(Loop, WhatAJobThrowsComesOutOfTheLoop) {
    control::Job<int> job(worker,
                          [](const std::stop_token&) -> int { throw std::range_error("far"); });
    EXPECT_THROW(run([&] { return job.take().has_value(); }), std::range_error);
}

TEST_F(Loop, ASignalThatLandsOnTheWorkersThreadEndsIt) {
    control::Job<int> job;
    const int signal = run([&] {
        if (!job.pending()) {
            job = {worker, [](const std::stop_token&) { return std::raise(SIGINT); }};
        }
        return false;
    });
    EXPECT_EQ(signal, SIGINT);
}

}  // namespace
}  // namespace arcade::app
