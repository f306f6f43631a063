#include "app/bots/supervisor.hpp"

#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>

#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

/// Negative if no process is free.
pid_t start_shell(const char* command) {
    const pid_t shell = fork();
    if (shell == 0) {
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        close(supervisor_socket);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setpgid(0, 0);
        execl("/bin/sh", "sh", "-c", command, nullptr);
        _exit(127);
    }
    return shell;
}

/// The shell's wait status, or nothing if the arcade lets go or a signal comes first.
std::optional<int> wait_for_shell(pid_t shell, int signals) {
    for (;;) {
        std::array<pollfd, 2> awaited{{{supervisor_socket, POLLIN}, {signals, POLLIN}}};
        signalfd_siginfo signal{};
        if (poll(awaited.data(), awaited.size(), -1) < 0) {
            continue;
        }
        if (awaited[0].revents != 0 || read(signals, &signal, sizeof signal) < 0 ||
            signal.ssi_signo != SIGCHLD) {
            return std::nullopt;
        }
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == shell) {
                return status;
            }
        }
    }
}

bool is_our_child(const std::filesystem::path& process) {
    std::ifstream file(process / "stat");
    std::string line;
    std::getline(file, line, '\0');
    // The state and the parent follow the name, which is in brackets and may hold anything.
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    char state = 0;
    pid_t parent = 0;
    return fields >> state >> parent && parent == getpid();
}

/// Returns how many there were, not counting those that belong to another user by now.
int kill_children() {
    std::vector<pid_t> killed;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const std::optional<int> pid = parse_integer(entry.path().filename().native());
        if (pid && is_our_child(entry.path()) && kill(*pid, SIGKILL) == 0) {
            // The group that it leads goes at one stroke, however fast that is forking.
            kill(-*pid, SIGKILL);
            killed.push_back(*pid);
        }
    }
    for (const pid_t pid : killed) {
        waitpid(pid, nullptr, 0);
    }
    return static_cast<int>(killed.size());
}

/// Orphans become our children, so each generation that is killed brings the next within reach.
void kill_descendants() {
    for (pid_t ended = 0; ended >= 0;) {
        ended = waitpid(-1, nullptr, WNOHANG);
        if (ended == 0 && kill_children() == 0) {
            return;
        }
    }
}

}  // namespace

int supervise(const char* command) {
    prctl(PR_SET_NAME, std::string(supervisor_name).c_str());
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t watched;
    sigemptyset(&watched);
    for (const int signal : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        sigaddset(&watched, signal);
    }
    sigprocmask(SIG_SETMASK, &watched, nullptr);
    const int signals = signalfd(-1, &watched, SFD_CLOEXEC);
    const pid_t shell = signals < 0 ? -1 : start_shell(command);
    if (shell < 0) {
        return 1;
    }
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        close(stream);
    }
    const std::optional<int> status = wait_for_shell(shell, signals);
    kill_descendants();
    if (status) {
        send(supervisor_socket, &*status, sizeof *status, MSG_NOSIGNAL);
    }
    return 0;
}

}  // namespace arcade::app
