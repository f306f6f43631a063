#pragma once

#include <memory>
#include <string>

#include "app/cli/launch.hpp"
#include "app/host/owner/own_host.hpp"

namespace arcade::app {

/// Hosting from the menu, for both front ends. A host that it starts lasts no longer than it does.
class MenuHosting {
public:
    /// How a visit to the lobby has ended.
    struct Parting {
        /// What happens to the guests: now, or if the owner stops the host.
        std::string text;
        /// The host is ours, and runs until `stop`.
        bool asks_to_stop = false;
        int guests = 0;
    };

    /// All three outlive it.
    MenuHosting(const Arguments& arguments, Launch& launch, const Streams& streams)
        : arguments_(arguments), launch_(launch), streams_(streams) {}

    /// Starts the questions afresh, and looks for a host that is already running.
    Status begin();
    [[nodiscard]] bool joins_running_host() const { return joins_; }
    [[nodiscard]] control::Settings settings();

    /// Starts the host if need be, and lends the terminal to the owner's arcade until that ends.
    Result<Parting> visit(bool in_line_mode);
    /// Returns what to tell the owner.
    std::string stop();

    /// A screen sets it, and quits, so that the terminal is free for `visit`.
    bool wants_terminal = false;

private:
    [[nodiscard]] Fields wishes(bool in_line_mode, bool is_first_visit) const;
    [[nodiscard]] Parting parting(const std::string& reason);

    const Arguments& arguments_;
    Launch& launch_;
    const Streams& streams_;
    std::string folder_;
    bool joins_ = false;
    host::Audience audience_ = host::Audience::this_machine;
    std::string name_;
    int port_ = 0;
    std::unique_ptr<host::OwnHost> host_;
};

}  // namespace arcade::app
