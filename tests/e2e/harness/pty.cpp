#include "tests/e2e/harness/pty.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <utmp.h>

#include "engine/core/text.hpp"
#include "tests/e2e/harness/folder.hpp"

namespace arcade::test {
namespace {

void check_call(int result, const char* name) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), name);
    }
}

winsize window(int columns, int rows) {
    return {.ws_row = static_cast<unsigned short>(rows),
            .ws_col = static_cast<unsigned short>(columns)};
}

std::vector<std::string> environment_of(const Launch& launch) {
    std::map<std::string, std::string> variables = launch.environment;
    variables.insert({{"TERM", "xterm-256color"},
                      {"LANG", "C.UTF-8"},
                      {"HOME", launch.home},
                      {"LOGNAME", "tester"},
                      {"PATH", "/usr/bin:/bin"}});
    for (const char* const name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
        if (const char* const value = std::getenv(name)) {
            variables.emplace(name, value);
        }
    }
    std::vector<std::string> environment;
    for (const auto& [name, value] : variables) {
        if (!value.empty()) {
            environment.push_back(std::string(name).append("=").append(value));
        }
    }
    return environment;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(),
                           [](std::string& text) { return text.data(); });
    return pointers;
}

/// Whatever runs the tests may have ignored or blocked signals, which a child would inherit.
void reset_signals(bool ignore_hangup) {
    for (int number = 1; number < NSIG; ++number) {
        std::signal(number, number == SIGHUP && ignore_hangup ? SIG_IGN : SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

std::string status_of(pid_t pid) {
    return read_file("/proc/" + std::to_string(pid) + "/status");
}

bool says_running(std::string_view status) {
    return status.find("State:\tR") != std::string_view::npos ||
           status.find("State:\tD") != std::string_view::npos;
}

}  // namespace

std::string program_path(const std::string& name) {
    return name.starts_with('/') ? name : ARCADE_PROGRAMS "/" + name;
}

Pty::Pty(const Launch& launch) {
    std::vector<std::string> arguments = launch.arguments;
    arguments.insert(arguments.begin(), program_path(launch.program));
    check_call(access(arguments.front().c_str(), X_OK), arguments.front().c_str());
    std::vector<std::string> environment = environment_of(launch);
    const std::vector<char*> argv = pointers_to(arguments);
    const std::vector<char*> envp = pointers_to(environment);

    const winsize size = window(launch.columns, launch.rows);
    check_call(openpty(&master_, &slave_, nullptr, nullptr, &size), "openpty");
    fcntl(master_, F_SETFD, FD_CLOEXEC);
    fcntl(slave_, F_SETFD, FD_CLOEXEC);
    fcntl(master_, F_SETFL, O_NONBLOCK);

    pid_ = fork();
    check_call(pid_, "fork");
    if (pid_ == 0) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        reset_signals(launch.ignore_hangup);
        login_tty(slave_);
        execve(argv.front(), argv.data(), envp.data());
        _exit(127);
    }
}

Pty::~Pty() {
    if (!status_) {
        kill(pid_, SIGKILL);
    }
    hang_up();
    if (!status_) {
        waitpid(pid_, nullptr, 0);
    }
    close(slave_);
}

pid_t Pty::foreground() const {
    const pid_t leader = tcgetpgrp(master_);
    return leader > 0 ? leader : pid_;
}

std::size_t Pty::write(std::string_view bytes) const {
    const ssize_t written = ::write(master_, bytes.data(), bytes.size());
    check_call(written < 0 && errno != EAGAIN ? -1 : 0, "write");
    return std::max<ssize_t>(written, 0);
}

std::string Pty::read(int timeout_ms) const {
    pollfd ready{.fd = master_, .events = POLLIN};
    if (poll(&ready, 1, timeout_ms) <= 0) {
        return {};
    }
    std::array<char, 4096> bytes{};
    const ssize_t count = ::read(master_, bytes.data(), bytes.size());
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

int Pty::unread_input() const {
    // Polling makes the kernel finish delivering what was written.
    pollfd ready{.fd = slave_, .events = POLLIN};
    poll(&ready, 1, 0);
    int count = 0;
    ioctl(slave_, FIONREAD, &count);
    return count;
}

bool Pty::has_room() const {
    pollfd ready{.fd = slave_, .events = POLLOUT};
    return poll(&ready, 1, 0) > 0;
}

void Pty::stop_output() const {
    check_call(tcflow(slave_, TCOOFF), "tcflow");
}

void Pty::resize(int columns, int rows) const {
    const winsize size = window(columns, rows);
    check_call(ioctl(master_, TIOCSWINSZ, &size), "resize");
}

void Pty::signal(int number) const {
    // Once it has been waited for, its id may be another process's.
    if (!status_) {
        check_call(kill(pid_, number), "kill");
    }
}

void Pty::hang_up() {
    if (master_ >= 0) {
        close(master_);
        master_ = -1;
    }
}

LineModes Pty::modes() const {
    termios settings{};
    check_call(tcgetattr(slave_, &settings), "tcgetattr");
    return {.echo = (settings.c_lflag & ECHO) != 0,
            .canonical = (settings.c_lflag & ICANON) != 0,
            .signals = (settings.c_lflag & ISIG) != 0,
            .flow_control = (settings.c_iflag & IXON) != 0};
}

std::optional<int> Pty::exit_status() {
    if (int status = 0; !status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
        status_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }
    return status_;
}

bool has_ended(pid_t pid) {
    const std::string status = status_of(pid);
    return status.empty() || status.find("State:\tZ") != std::string::npos;
}

bool main_thread_runs(pid_t pid) {
    return says_running(status_of(pid));
}

bool waits_indefinitely([[maybe_unused]] pid_t pid) {
#ifdef SYS_poll
    const std::string call = read_file("/proc/" + std::to_string(pid) + "/syscall");
    const std::vector<std::string_view> words = split(call, " ");
    return words.size() > 3 && parse_integer(words[0]) == SYS_poll &&
           words[3].ends_with("ffffffff");
#else
    return false;
#endif
}

Activity activity_of(pid_t pid) {
    namespace fs = std::filesystem;
    Activity activity;
    std::error_code gone;
    for (fs::directory_iterator thread("/proc/" + std::to_string(pid) + "/task", gone);
         !gone && thread != fs::directory_iterator(); thread.increment(gone)) {
        const std::string status = read_file(thread->path() / "status");
        activity.running = activity.running || says_running(status);
        for (const std::string_view line : split_lines(status)) {
            const std::vector<std::string_view> words = split(line, ": \t");
            if (words.size() < 2) {
                continue;
            }
            if (words[0].ends_with("voluntary_ctxt_switches")) {
                activity.switches += parse_integer<long>(words[1]).value_or(0);
            } else if (words[0] == "VmHWM") {
                activity.peak_memory_kb = parse_integer<long>(words[1]).value_or(0);
            }
        }
    }
    return activity;
}

}  // namespace arcade::test
