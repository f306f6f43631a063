#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "app/system/descriptor.hpp"
#include "engine/core/result.hpp"

namespace arcade::app {

using Seconds = std::chrono::duration<double>;

/// Takes each line of a bot's standard error, made printable, on the thread that is asking the bot.
using ErrorLineSink = std::function<void(std::string_view)>;

/// A running program that answers a line with a line. Destroying it ends it, and all that it has
/// started. The errors are in words that follow its name; after one it cannot be asked again.
class BotProcess {
public:
    /// The command is for the shell, and the variables, as NAME=value, are added to ours.
    BotProcess(const std::string& command, const std::vector<std::string>& variables,
               ErrorLineSink sink);
    BotProcess(const BotProcess&) = delete;
    BotProcess& operator=(const BotProcess&) = delete;
    ~BotProcess();

    /// The next line that is not blank, without its end.
    Result<std::string> ask(std::string_view question, Seconds limit, const std::stop_token& stop);

    /// Ends its input, which asks it to leave.
    void close_input();
    /// Passes on its standard error until it ends, or for so long.
    void wait_for_end(Seconds limit);
    /// What the shell said, if it has ended because the command could not be found or run.
    [[nodiscard]] std::optional<std::string> failure_to_start() const;
    [[nodiscard]] bool has_answered() const { return has_answered_; }

private:
    using Clock = std::chrono::steady_clock;

    /// Reads whatever comes first.
    void read_until(Clock::time_point deadline);
    void read_output();
    bool read_errors();
    void read_last_errors();
    void pass_on_error_line();
    void read_status();
    [[nodiscard]] Error ending() const;

    Descriptor input_;
    /// While we hold this end too, writing to a bot that has died raises no SIGPIPE.
    Descriptor bots_input_;
    Descriptor output_;
    Descriptor errors_;
    /// It is closed once the bot has ended.
    Descriptor supervisor_;
    Descriptor stopped_;
    pid_t supervisor_pid_ = 0;
    ErrorLineSink sink_;

    std::string unread_;
    std::string error_line_;
    std::string last_error_line_;
    /// Since the last question.
    std::size_t error_bytes_ = 0;
    std::optional<int> wait_status_;
    bool was_asked_ = false;
    bool has_answered_ = false;
};

}  // namespace arcade::app
