#include "tests/hosting/harness/process.hpp"

#include <csignal>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "app/host/system/programs.hpp"
#include "app/host/system/waiting.hpp"

namespace arcade::test {
namespace {

std::array<Descriptor, 2> open_pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<std::string> variables_of(const Launch& launch) {
    std::vector<std::string> variables{"PATH=/usr/bin:/bin", "HOME=" + launch.home};
    for (const auto& [name, value] : launch.environment) {
        variables.push_back(fmt::format("{}={}", name, value));
    }
    return variables;
}

}  // namespace

Process::Process(const Launch& launch) {
    std::signal(SIGPIPE, SIG_IGN);
    std::vector<std::string> words = launch.arguments;
    words.insert(words.begin(),
                 launch.program.starts_with('/') ? launch.program : program_path(launch.program));
    std::vector<std::string> variables = variables_of(launch);
    auto in = open_pipe();
    auto out = open_pipe();
    auto error = open_pipe();
    pid_ = checked(fork(), "fork");
    if (pid_ == 0) {
        // In a session of its own, ssh cannot ask its questions on the terminal of the tests.
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        std::signal(SIGPIPE, SIG_DFL);
        dup2(in[0].get(), STDIN_FILENO);
        dup2(out[1].get(), STDOUT_FILENO);
        dup2(error[1].get(), STDERR_FILENO);
        execve(words[0].c_str(), host::exec_array(words).data(),
               host::exec_array(variables).data());
        _exit(127);
    }
    input_ = std::move(in[1]);
    outputs_ = {std::move(out[0]), std::move(error[0])};
    fcntl(input_.get(), F_SETFL, O_NONBLOCK);
}

Process::~Process() {
    if (!status_) {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
}

void Process::send(std::string_view bytes) {
    wait_until(
        [&] {
            const ssize_t written = write(input_.get(), bytes.data(), bytes.size());
            bytes.remove_prefix(std::max<ssize_t>(written, 0));
            return bytes.empty() || (written < 0 && errno != EAGAIN);
        },
        "room for input");
}

void Process::signal(int number) const {
    if (!status_) {
        kill(pid_, number);
    }
}

void Process::wait_for(std::string_view text) {
    wait_until([&] { return out().find(text, seen_) != std::string::npos; }, text);
    seen_ = out().find(text, seen_) + text.size();
}

void Process::reply(std::string_view prompt, std::string_view line) {
    wait_for(prompt);
    send(fmt::format("{}\n", line));
}

void Process::wait_until(const std::function<bool()>& condition, std::string_view what) {
    const host::Time deadline = host::Clock::now() + patience;
    while (!condition()) {
        if (host::Clock::now() > deadline) {
            throw std::runtime_error(fmt::format(
                "Gave up waiting for: {}\nOutput:\n{}\nErrors:\n{}", what, out(), err()));
        }
        read_available(5);
    }
}

int Process::wait_for_exit() {
    wait_until(
        [this] {
            if (int status = 0; !status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
                status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
            }
            return status_ && !outputs_[0] && !outputs_[1];
        },
        "the program to end");
    return *status_;
}

void Process::read_available(int timeout_ms) {
    std::array<pollfd, 2> entries{{{outputs_[0].get(), POLLIN}, {outputs_[1].get(), POLLIN}}};
    poll(entries.data(), entries.size(), timeout_ms);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].revents == 0) {
            continue;
        }
        std::array<char, 65536> bytes{};
        if (const ssize_t size = read(entries[i].fd, bytes.data(), bytes.size()); size > 0) {
            texts_[i].append(bytes.data(), size);
        } else {
            outputs_[i] = {};
        }
    }
}

Finished run_to_end(const Launch& launch, std::string_view input) {
    Process process(launch);
    process.send(input);
    process.end_input();
    return {process.wait_for_exit(), process.out(), process.err()};
}

std::string after_label(const std::string& text, std::string_view label) {
    const std::size_t found = text.find(label);
    if (found == std::string::npos) {
        throw std::runtime_error(fmt::format("There is no \"{}\" in:\n{}", label, text));
    }
    const std::size_t start = found + label.size();
    return text.substr(start, text.find_first_of("\r\n", start) - start);
}

}  // namespace arcade::test
