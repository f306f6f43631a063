#include "app/host/connection/guest_process.hpp"

#include <csignal>

#include <fcntl.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>

#include "app/host/system/programs.hpp"

namespace arcade::host {
namespace {

Descriptor copy_of(const Descriptor& original) {
    return Descriptor(checked(fcntl(original.get(), F_DUPFD_CLOEXEC, 0), "No descriptor is free"));
}

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe make_pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "No pipe is free");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

void restore_default_signals() {
    for (int number = 1; number < NSIG; ++number) {
        std::signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

/// Runs in the child of a fork, and returns only on failure.
void become_guest(const std::array<Descriptor, 3>& streams, pid_t parent,
                  std::vector<std::string>& words, std::vector<std::string>& environment) {
    const rlimit no_core_files{};
    // The parent may have died before the first call took effect.
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) < 0 || getppid() != parent || setsid() < 0 ||
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) < 0 || setrlimit(RLIMIT_CORE, &no_core_files) < 0 ||
        chdir("/") < 0) {
        return;
    }
    for (int number = 0; number < std::ssize(streams); ++number) {
        if (dup2(streams[number].get(), number) < 0) {
            return;
        }
    }
    if (isatty(STDIN_FILENO) == 1 && ioctl(STDIN_FILENO, TIOCSCTTY, 0) < 0) {
        return;
    }
    closefrom(static_cast<int>(streams.size()));
    restore_default_signals();
    execve(words.front().c_str(), exec_array(words).data(), exec_array(environment).data());
}

}  // namespace

GuestProcess::GuestProcess(std::vector<std::string> words, std::vector<std::string> environment,
                           std::optional<WindowSize> window)
    : child_signals_({SIGCHLD}), window_(window) {
    const std::array<Descriptor, 3> streams = window ? open_pty() : open_pipes();
    for (const int ours : {input_.get(), outputs_[0].get(), outputs_[1].get()}) {
        fcntl(ours, F_SETFL, O_NONBLOCK);
    }
    const pid_t parent = getpid();
    pid_ = checked(fork(), "No process is free");
    if (pid_ == 0) {
        become_guest(streams, parent, words, environment);
        constexpr std::string_view apology = "The host cannot start the arcade.\n";
        [[maybe_unused]] const auto ignored =
            ::write(streams[2].get(), apology.data(), apology.size());
        _exit(1);
    }
}

GuestProcess::~GuestProcess() {
    if (exit_status_) {
        return;
    }
    kill(pid_, SIGHUP);
    // This frees a process that is stuck in a write.
    input_ = {};
    outputs_ = {};
    const Time deadline = Clock::now() + grace;
    for (reap(); !exit_status_ && Clock::now() < deadline; reap()) {
        pollfd entry = exit_entry();
        poll(&entry, 1, 100);
    }
    if (!exit_status_) {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
}

std::array<Descriptor, 3> GuestProcess::open_pty() {
    int master = -1;
    int slave_number = -1;
    checked(openpty(&master, &slave_number, nullptr, nullptr, nullptr), "No terminal is free");
    input_ = Descriptor(master);
    const Descriptor slave(slave_number);
    outputs_[0] = copy_of(input_);
    resize(*window_);

    termios modes{};
    checked(tcgetattr(slave.get(), &modes), "A terminal cannot be set up");
    modes.c_iflag |= IUTF8;
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    checked(tcsetattr(slave.get(), TCSANOW, &modes), "A terminal cannot be set up");
    return {copy_of(slave), copy_of(slave), copy_of(slave)};
}

std::array<Descriptor, 3> GuestProcess::open_pipes() {
    Pipe in = make_pipe();
    Pipe out = make_pipe();
    Pipe error = make_pipe();
    input_ = std::move(in.writer);
    outputs_ = {std::move(out.reader), std::move(error.reader)};
    return {std::move(in.reader), std::move(out.writer), std::move(error.writer)};
}

std::size_t GuestProcess::write(std::string_view bytes) {
    const ssize_t written = ::write(input_.get(), bytes.data(), bytes.size());
    if (written >= 0) {
        return written;
    }
    return errno == EAGAIN ? 0 : bytes.size();
}

pollfd GuestProcess::output_entry(Stream stream) const {
    return {outputs_[static_cast<int>(stream)].get(), POLLIN};
}

std::string GuestProcess::read(Stream stream) {
    Descriptor& source = outputs_[static_cast<int>(stream)];
    std::array<char, 8192> bytes{};
    const ssize_t size = ::read(source.get(), bytes.data(), bytes.size());
    if (size > 0) {
        return {bytes.data(), static_cast<std::size_t>(size)};
    }
    // A pty's end comes as the error EIO.
    if (size == 0 || errno != EAGAIN) {
        source = {};
    }
    return {};
}

void GuestProcess::resize(WindowSize window) {
    window_ = window;
    const winsize size{.ws_row = static_cast<unsigned short>(window.rows),
                       .ws_col = static_cast<unsigned short>(window.columns)};
    ioctl(input_.get(), TIOCSWINSZ, &size);
}

void GuestProcess::terminate() const {
    if (!exit_status_) {
        kill(pid_, SIGTERM);
    }
}

void GuestProcess::reap() {
    child_signals_.take();
    if (int status = 0; !exit_status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
        exit_status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
}

}  // namespace arcade::host
