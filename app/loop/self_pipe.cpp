#include "app/loop/self_pipe.hpp"

#include <atomic>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace arcade::app {
namespace {

/// A signal handler can reach nothing but static storage.
std::atomic<int> signal_pipe = -1;

void send_byte(int descriptor, int value) {
    const int saved = errno;
    const auto byte = static_cast<char>(value);
    // A full pipe will wake the loop anyway.
    [[maybe_unused]] const auto written = write(descriptor, &byte, 1);
    errno = saved;
}

}  // namespace

SelfPipe::SelfPipe() {
    if (pipe(pipe_.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    for (const int end : pipe_) {
        fcntl(end, F_SETFL, O_NONBLOCK);
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
}

SelfPipe::~SelfPipe() {
    for (const auto& [signal, action] : replaced_) {
        sigaction(signal, &action, nullptr);
    }
    for (const int end : pipe_) {
        close(end);
    }
}

void SelfPipe::forward(int signal) {
    send_byte(signal_pipe, signal);
}

void SelfPipe::catch_signal(int signal, void (*handler)(int)) {
    signal_pipe = pipe_[1];
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    struct sigaction earlier{};
    sigaction(signal, &action, &earlier);
    replaced_.emplace_back(signal, earlier);
}

void SelfPipe::with_default_handlers(const std::function<void()>& action) {
    struct sigaction usual{};
    usual.sa_handler = SIG_DFL;
    struct sigaction ours{};
    for (const auto& [signal, earlier] : replaced_) {
        sigaction(signal, &usual, &ours);
    }
    action();
    for (const auto& [signal, earlier] : replaced_) {
        sigaction(signal, &ours, nullptr);
    }
}

void SelfPipe::wake() const {
    send_byte(pipe_[1], 0);
}

std::vector<int> SelfPipe::take_signals() const {
    std::vector<int> signals;
    for (char byte = 0; read(pipe_[0], &byte, 1) == 1;) {
        if (byte != 0) {
            signals.push_back(byte);
        }
    }
    return signals;
}

}  // namespace arcade::app
