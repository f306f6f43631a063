#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "app/host/ssh/arcade_request.hpp"
#include "app/host/ssh/door_client.hpp"

namespace arcade::host {

enum class Stream { output, error };

/// A connection's ends of its guest's arcade, which the main process has started and signals for
/// it. Nothing here blocks.
class ArcadeStreams {
public:
    /// The door has just granted the launch.
    ArcadeStreams(DoorClient& door, std::optional<WindowSize> window);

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
    void signal(int number) const { door_.tell(Step::signal, std::to_string(number)); }
    [[nodiscard]] bool has_ended() const { return door_.exit_status().has_value(); }

private:
    [[nodiscard]] bool interrupts(std::string_view typed) const;

    DoorClient& door_;
    std::optional<WindowSize> window_;
    Descriptor input_;
    /// By Stream.
    std::array<Descriptor, 2> outputs_;
};

}  // namespace arcade::host
