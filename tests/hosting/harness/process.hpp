#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "app/system/descriptor.hpp"
#include "tests/e2e/harness/pty.hpp"

namespace arcade::test {

/// How long any wait may take.
inline constexpr std::chrono::seconds patience{60};

/// A program on three pipes, with no terminal. It is killed if still running at the end. A wait
/// that is not met within a generous deadline throws, with all that the program wrote.
class Process {
public:
    /// Of the launch, it takes the program, the arguments, the environment and the home.
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Stops early if the program stops reading for good.
    void send(std::string_view bytes);
    void end_input() { input_ = {}; }
    void signal(int number) const;

    /// Waits for the text on standard output, after whatever the last wait found.
    void wait_for(std::string_view text);
    /// Waits for the prompt, and sends the line.
    void reply(std::string_view prompt, std::string_view line);
    void wait_until(const std::function<bool()>& condition, std::string_view what);
    /// Once it has ended and all its output is read. A fatal signal has 128 added.
    int wait_for_exit();
    /// Takes in what it has written by now.
    void read_available(int timeout_ms = 0);

    [[nodiscard]] pid_t pid() const { return pid_; }
    /// For waiting on many at once.
    [[nodiscard]] int output_descriptor() const { return outputs_[0].get(); }
    [[nodiscard]] const std::string& out() const { return texts_[0]; }
    [[nodiscard]] const std::string& err() const { return texts_[1]; }

private:
    Descriptor input_;
    std::array<Descriptor, 2> outputs_;
    std::array<std::string, 2> texts_;
    std::size_t seen_ = 0;
    pid_t pid_ = -1;
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

Finished run_to_end(const Launch& launch, std::string_view input = "");

/// The rest of the line after the first `label`, without a carriage return. Throws without one.
[[nodiscard]] std::string after_label(const std::string& text, std::string_view label);

}  // namespace arcade::test
