#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace arcade::test {

struct Launch {
    std::vector<std::string> arguments;
    /// One of this build's programs, or an absolute path.
    std::string program = "arcade";
    int columns = 80;
    int rows = 24;
    /// Changes to a small environment with TERM=xterm-256color and LANG=C.UTF-8. An empty value
    /// removes the variable.
    std::map<std::string, std::string> environment;
    /// HOME, below which games are saved. Give two runs the same one to share their data; without
    /// it a Console makes a temporary one.
    std::string home;
    bool ignore_hangup = false;
    /// Whether a Console replies to status requests, as real terminals do.
    bool answers_queries = true;
};

/// The absolute path of one of this build's programs.
[[nodiscard]] std::string program_path(const std::string& name);

/// What the terminal driver does with keys. A shell expects all of these.
struct LineModes {
    bool echo = true;
    bool canonical = true;
    bool signals = true;
    bool flow_control = true;

    bool operator==(const LineModes&) const = default;
};

/// A program that leads its own session on a pseudo-terminal. It is killed if still running at the
/// end.
class Pty {
public:
    explicit Pty(const Launch& launch);
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;
    ~Pty();

    [[nodiscard]] pid_t pid() const { return pid_; }
    /// The leader of the job that has the terminal, which under a shell is not `pid`.
    [[nodiscard]] pid_t foreground() const;

    /// How many of the bytes the terminal had room for.
    [[nodiscard]] std::size_t write(std::string_view bytes) const;
    /// Whatever the program has written, after waiting at most so long for it.
    [[nodiscard]] std::string read(int timeout_ms) const;
    /// The number of bytes typed that the program could read, but has not.
    [[nodiscard]] int unread_input() const;

    /// Whether the program could write without waiting.
    [[nodiscard]] bool has_room() const;
    /// As flow control does: every write waits from now on.
    void stop_output() const;

    void resize(int columns, int rows) const;
    void signal(int number) const;
    /// Closes our end, as when a connection drops.
    void hang_up();

    [[nodiscard]] LineModes modes() const;
    /// As a shell gives it, with 128 added to a fatal signal. Nothing while it runs.
    [[nodiscard]] std::optional<int> exit_status();

private:
    int master_ = -1;
    /// Held open so that the terminal can still be examined once the program has gone.
    int slave_ = -1;
    pid_t pid_ = -1;
    std::optional<int> status_;
};

/// What Linux reports of a process, over all of its threads.
struct Activity {
    bool running = false;
    /// How often it has left the processor, which it does once after each wake-up.
    long switches = 0;
    long peak_memory_kb = 0;
};

[[nodiscard]] Activity activity_of(pid_t pid);

/// Whether or not its parent has noticed.
[[nodiscard]] bool has_ended(pid_t pid);

/// Whether its main thread has work in hand, even if it is waiting for a processor or the disk.
[[nodiscard]] bool main_thread_runs(pid_t pid);

/// Whether its main thread is known to be in `poll` with no time limit. Not every system tells.
[[nodiscard]] bool waits_indefinitely(pid_t pid);

}  // namespace arcade::test
