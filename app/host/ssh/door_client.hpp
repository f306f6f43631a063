#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/host/door/messages.hpp"
#include "app/host/system/waiting.hpp"

namespace arcade::host {

/// A connection's link to the main process. It keeps the first reason given for ending the
/// connection, from either side, and asks nothing more after that.
class DoorClient {
public:
    explicit DoorClient(const Descriptor& link) : link_(link.get()) {}

    Reply ask(Step step, std::string_view text = {});
    /// For a step that has no reply.
    void tell(Step step, std::string_view text) const;
    /// Those that came with the last reply.
    [[nodiscard]] std::vector<Descriptor> take_descriptors() { return std::move(descriptors_); }

    /// When it is ready, `receive` has a dismissal or the arcade's end.
    [[nodiscard]] pollfd poll_entry() const { return {host_has_gone_ ? -1 : link_, POLLIN}; }
    Reply receive();

    void dismiss(std::string_view reason);
    [[nodiscard]] const std::optional<std::string>& dismissal() const { return dismissal_; }

    /// As a shell gives it, with 128 added to a fatal signal. Nothing while the arcade runs.
    [[nodiscard]] std::optional<int> exit_status() const { return exit_status_; }

private:
    int link_;
    bool host_has_gone_ = false;
    std::vector<Descriptor> descriptors_;
    std::optional<std::string> dismissal_;
    std::optional<int> exit_status_;
};

}  // namespace arcade::host
