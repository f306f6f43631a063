#include "app/host/system/programs.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "app/system/descriptor.hpp"

namespace arcade::host {
namespace {

void restore_default_signals() {
    for (int number = 1; number < NSIG; ++number) {
        std::signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

/// Gives these descriptors the numbers from 0 up, and closes all others.
bool keep_only(std::span<const int> descriptors) {
    const int count = static_cast<int>(descriptors.size());
    // Copies first, since one may have the number that another is to get.
    std::vector<int> copies;
    for (const int descriptor : descriptors) {
        copies.push_back(fcntl(descriptor, F_DUPFD, count));
    }
    for (int number = 0; number < count; ++number) {
        if (dup2(copies[number], number) < 0) {
            return false;
        }
    }
    closefrom(count);
    return true;
}

/// So that the owner's keys send it no signal, and /dev/tty leads nowhere.
bool leave_terminal() {
    const Descriptor terminal(open("/dev/tty", O_RDWR | O_NONBLOCK | O_CLOEXEC));
    return setpgid(0, 0) == 0 && (!terminal || ioctl(terminal.get(), TIOCNOTTY) == 0);
}

}  // namespace

std::string helper_program(std::string_view name) {
    const std::filesystem::path here =
        std::filesystem::read_symlink("/proc/self/exe").parent_path();
    std::string path = here / name;
    if (!std::filesystem::exists(path)) {
        path = (here / "../libexec/terminal-arcade" / name).lexically_normal();
    }
    checked(access(path.c_str(), X_OK), "Hosting needs the program " + path);
    return path;
}

pid_t start_program(std::vector<std::string> words, std::vector<std::string> environment,
                    std::span<const int> descriptors) {
    const pid_t parent = getpid();
    const pid_t child = checked(fork(), "No process is free");
    if (child > 0) {
        return child;
    }
    const rlimit no_core_files{};
    // The parent may have died before the first call took effect.
    if (keep_only(descriptors) && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent &&
        leave_terminal() && setrlimit(RLIMIT_CORE, &no_core_files) == 0 && chdir("/") == 0) {
        restore_default_signals();
        execve(words.front().c_str(), exec_array(words).data(), exec_array(environment).data());
    }
    constexpr std::string_view apology = "The host cannot start the arcade.\n";
    [[maybe_unused]] const auto ignored = write(STDERR_FILENO, apology.data(), apology.size());
    _exit(1);
}

std::vector<std::string> own_variables(std::initializer_list<const char*> names) {
    std::vector<std::string> variables;
    for (const char* const name : names) {
        if (const char* const value = std::getenv(name)) {
            variables.push_back(std::string(name) + "=" + value);
        }
    }
    return variables;
}

std::vector<char*> exec_array(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& one) { return one.data(); });
    return pointers;
}

void raise_descriptor_limit() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

}  // namespace arcade::host
