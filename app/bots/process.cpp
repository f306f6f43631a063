#include "app/bots/process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "app/bots/supervisor.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

/// A position on the largest board, echoed with a separator after each move, takes a third of it.
constexpr std::size_t longest_reply = 4096;
/// Of standard error. The rest is read and dropped, so that the bot is never held up.
constexpr std::size_t error_bytes_a_move = 65'536;
constexpr std::size_t longest_error_line = 1000;
/// How long a first answer waits for a second line. A bot that prints as it thinks would otherwise
/// have its remarks played as moves.
constexpr Seconds time_for_second_line{0.15};
constexpr const char* cannot_start = "A bot cannot be started";

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe make_pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), cannot_start);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor without_waiting(Descriptor end) {
    fcntl(end.get(), F_SETFL, O_NONBLOCK);
    return end;
}

std::vector<char*> environment_with(std::vector<std::string>& variables) {
    std::vector<char*> all;
    for (char* const* ours = environ; *ours != nullptr; ++ours) {
        const std::string_view name(*ours, std::strcspn(*ours, "=") + 1);
        if (std::ranges::none_of(variables,
                                 [&](const auto& one) { return one.starts_with(name); })) {
            all.push_back(*ours);
        }
    }
    for (std::string& variable : variables) {
        all.push_back(variable.data());
    }
    all.push_back(nullptr);
    return all;
}

/// The descriptors become its 0 to 3. It has a process group of its own, out of Ctrl+C's reach.
pid_t start_supervisor(std::string command, std::vector<std::string> variables,
                       const std::array<int, supervisor_socket + 1>& descriptors) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int number = 0; number <= supervisor_socket; ++number) {
        posix_spawn_file_actions_adddup2(&files, descriptors[number], number);
    }
    posix_spawn_file_actions_addclosefrom_np(&files, supervisor_socket + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_setsigdefault(&attributes, &every_signal);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::string name(supervisor_name);
    const std::array<char*, 3> words{name.data(), command.data(), nullptr};
    pid_t pid = 0;
    const int problem = posix_spawn(&pid, "/proc/self/exe", &files, &attributes, words.data(),
                                    environment_with(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (problem != 0) {
        throw std::system_error(problem, std::generic_category(), cannot_start);
    }
    return pid;
}

/// Whatever is there, if anything is. The stream is closed at its end.
std::string read_available(Descriptor& stream) {
    std::array<char, longest_reply> bytes{};
    const ssize_t count = stream ? read(stream.get(), bytes.data(), bytes.size()) : -1;
    if (count == 0) {
        stream = {};
    }
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

std::chrono::steady_clock::time_point time_after(Seconds wait) {
    return std::chrono::steady_clock::now() + duration_cast<std::chrono::nanoseconds>(wait);
}

Error unasked_output(std::string_view output) {
    return {"wrote more than one line for a position, ending with " +
            quote(split_lines(trim(output)).back()) + " (send all but the move to standard error)"};
}

std::string how_it_ended(int wait_status) {
    // The shell adds 128 to the signal that ended a command of its own.
    const int signal =
        WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : WEXITSTATUS(wait_status) - 128;
    if (const char* name = signal > 0 ? sigabbrev_np(signal) : nullptr) {
        return fmt::format("crashed with SIG{}", name);
    }
    return fmt::format("exited with status {}", WEXITSTATUS(wait_status));
}

}  // namespace

BotProcess::BotProcess(const std::string& command, const std::vector<std::string>& variables,
                       ErrorLineSink sink)
    : stopped_(checked(eventfd(0, EFD_CLOEXEC), cannot_start)), sink_(std::move(sink)) {
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    Pipe errors = make_pipe();
    std::array<int, 2> sockets{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()), cannot_start);
    supervisor_ = Descriptor(sockets[0]);
    const Descriptor its_socket(sockets[1]);
    supervisor_pid_ = start_supervisor(
        command, variables,
        {input.reader.get(), output.writer.get(), errors.writer.get(), its_socket.get()});
    input_ = without_waiting(std::move(input.writer));
    bots_input_ = std::move(input.reader);
    output_ = without_waiting(std::move(output.reader));
    errors_ = without_waiting(std::move(errors.reader));
}

BotProcess::~BotProcess() {
    supervisor_ = {};
    while (waitpid(supervisor_pid_, nullptr, 0) < 0 && errno == EINTR) {
    }
    read_last_errors();
}

Result<std::string> BotProcess::ask(std::string_view question, Seconds limit,
                                    const std::stop_token& stop) {
    read_output();
    if (!trim(unread_).empty() && unread_.size() <= longest_reply) {
        return unasked_output(unread_);
    }
    error_bytes_ = 0;
    was_asked_ = true;
    const std::string line = std::string(question) + '\n';
    if (write(input_.get(), line.data(), line.size()) != std::ssize(line)) {
        return Error{"does not read its input"};
    }
    const std::stop_callback on_stop(stop, [this] { eventfd_write(stopped_.get(), 1); });
    const Clock::time_point deadline = time_after(limit);
    for (bool late = false; !stop.stop_requested(); late = Clock::now() >= deadline) {
        const std::size_t end = unread_.find('\n', unread_.find_first_not_of(" \t\r\n"));
        if (end != std::string::npos) {
            if (!has_answered_) {
                wait_for_end(time_for_second_line);
            }
            const std::string reply = std::exchange(unread_, {});
            if (const std::string_view rest = std::string_view(reply).substr(end);
                !trim(rest).empty()) {
                return unasked_output(rest);
            }
            has_answered_ = true;
            last_error_line_.clear();
            return std::string(trim(reply));
        }
        if (unread_.size() > longest_reply) {
            return Error{
                fmt::format("flooded its output: over {} bytes, and no answer", longest_reply)};
        }
        if (!supervisor_) {
            return ending();
        }
        if (late) {
            return Error{
                fmt::format("{} within {:g} s{}",
                            trim(unread_).empty() ? "gave no answer" : "did not end its line",
                            limit.count(), has_answered_ ? "" : " (does it flush its output?)")};
        }
        read_until(deadline);
    }
    return Error{"was stopped"};
}

void BotProcess::close_input() {
    input_ = {};
}

void BotProcess::wait_for_end(Seconds limit) {
    const Clock::time_point deadline = time_after(limit);
    while (supervisor_ && unread_.size() <= longest_reply && Clock::now() < deadline) {
        read_until(deadline);
    }
}

std::optional<std::string> BotProcess::failure_to_start() const {
    const int status = wait_status_ && WIFEXITED(*wait_status_) ? WEXITSTATUS(*wait_status_) : 0;
    // POSIX gives these to a command that cannot be run, and to one that cannot be found.
    // The shell and Python give 2 to a script that they cannot find or parse.
    int unread_input = 0;
    ioctl(bots_input_.get(), FIONREAD, &unread_input);
    const bool lacks_script =
        status == 2 && !last_error_line_.empty() && (unread_input > 0 || !was_asked_);
    if (status != 126 && status != 127 && !lacks_script) {
        return std::nullopt;
    }
    constexpr std::string_view shells_name = "sh: 1: ";
    return printable(last_error_line_.substr(
        last_error_line_.starts_with(shells_name) ? shells_name.size() : 0));
}

void BotProcess::read_until(Clock::time_point deadline) {
    std::array<pollfd, 4> awaited{{{output_.get(), POLLIN},
                                   {errors_.get(), POLLIN},
                                   {supervisor_.get(), POLLIN},
                                   {stopped_.get(), POLLIN}}};
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    poll(awaited.data(), awaited.size(), std::max(static_cast<int>(left.count()), 0));
    if (awaited[1].revents != 0) {
        read_errors();
    }
    if (awaited[2].revents != 0) {
        read_status();
    }
    if (awaited[0].revents != 0 || !supervisor_) {
        read_output();
    }
}

void BotProcess::read_output() {
    unread_ += read_available(output_);
}

/// False if there was nothing to read.
bool BotProcess::read_errors() {
    const std::string bytes = read_available(errors_);
    for (const char byte : bytes) {
        if (byte == '\n' || byte == '\r' || error_line_.size() == longest_error_line) {
            pass_on_error_line();
        }
        if (byte != '\n' && byte != '\r') {
            error_line_ += byte == '\t' ? ' ' : byte;
        }
    }
    return !bytes.empty();
}

void BotProcess::pass_on_error_line() {
    if (error_line_.empty()) {
        return;
    }
    last_error_line_ = std::exchange(error_line_, {});
    if (error_bytes_ <= error_bytes_a_move) {
        error_bytes_ += last_error_line_.size() + 1;
        sink_(error_bytes_ <= error_bytes_a_move ? printable(last_error_line_)
                                                 : "[The rest is left out, until its next move.]");
    }
}

void BotProcess::read_status() {
    if (int status = 0; read(supervisor_.get(), &status, sizeof status) == sizeof status) {
        wait_status_ = status;
    }
    supervisor_ = {};
    read_last_errors();
}

void BotProcess::read_last_errors() {
    // No more than a pipe holds, in case a writer has survived.
    for (int reads = 0; reads < 32 && read_errors(); ++reads) {
    }
    pass_on_error_line();
}

Error BotProcess::ending() const {
    const std::string how = wait_status_ ? how_it_ended(*wait_status_) : "was killed";
    if (!trim(last_error_line_).empty()) {
        return {how + ": " + printable(first_graphemes(trim(last_error_line_), 200))};
    }
    return {how + (wait_status_ == 0 ? ", but must answer until its input ends" : "")};
}

}  // namespace arcade::app
