#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "app/host/system/waiting.hpp"

namespace arcade::host {

struct WindowSize {
    int columns = 0;
    int rows = 0;

    bool operator==(const WindowSize&) const = default;
};

enum class Stream { output, error };

/// One guest's arcade: on a pty if it has a window, and otherwise on three pipes. Nothing here
/// blocks but the destructor. The process is killed if ours is.
class GuestProcess {
public:
    /// How long it has to end once it is asked.
    static constexpr std::chrono::seconds grace{3};

    /// The first word is the program's path.
    GuestProcess(std::vector<std::string> words, std::vector<std::string> environment,
                 std::optional<WindowSize> window);
    GuestProcess(const GuestProcess&) = delete;
    GuestProcess& operator=(const GuestProcess&) = delete;
    /// Hangs up on a process that is still running, and kills it if that does not end it.
    ~GuestProcess();

    [[nodiscard]] pollfd input_entry() const { return {input_.get(), POLLOUT}; }
    /// How many of the bytes are dealt with. They are dropped if nothing will ever read them.
    std::size_t write(std::string_view bytes);
    [[nodiscard]] bool has_input() const { return static_cast<bool>(input_); }
    void close_input() { input_ = {}; }

    [[nodiscard]] pollfd output_entry(Stream stream) const;
    [[nodiscard]] std::string read(Stream stream);
    [[nodiscard]] bool output_has_ended() const { return !outputs_[0] && !outputs_[1]; }

    [[nodiscard]] const std::optional<WindowSize>& window() const { return window_; }
    void resize(WindowSize window);
    void terminate() const;

    /// When it is ready, call `reap`.
    [[nodiscard]] pollfd exit_entry() const { return child_signals_.poll_entry(); }
    void reap();
    /// As a shell gives it, with 128 added to a fatal signal. Nothing while it runs.
    [[nodiscard]] std::optional<int> exit_status() const { return exit_status_; }

private:
    /// Each returns the child's standard input, output and error.
    std::array<Descriptor, 3> open_pty();
    std::array<Descriptor, 3> open_pipes();

    SignalQueue child_signals_;
    std::optional<WindowSize> window_;
    Descriptor input_;
    /// By Stream.
    std::array<Descriptor, 2> outputs_;
    pid_t pid_ = -1;
    std::optional<int> exit_status_;
};

}  // namespace arcade::host
