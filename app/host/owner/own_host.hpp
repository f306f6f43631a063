#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "app/system/descriptor.hpp"
#include "engine/core/result.hpp"

namespace arcade::host {

/// Who may reach a host that is started from the menu.
enum class Audience { this_machine, network };

/// What arcade-host is run with for that, after its name.
[[nodiscard]] std::vector<std::string> menu_host_words(const std::string& host_folder,
                                                       Audience audience, int port);

/// A host that this program has started. It stops when this is destroyed, or the program dies.
class OwnHost {
public:
    /// Returns once it takes guests, or else with what it said as it failed.
    [[nodiscard]] static Result<std::unique_ptr<OwnHost>> start(const std::string& host_folder,
                                                                Audience audience, int port);

    OwnHost(pid_t pid, Descriptor errors) : pid_(pid), errors_(std::move(errors)) {}
    OwnHost(const OwnHost&) = delete;
    OwnHost& operator=(const OwnHost&) = delete;
    /// Waits until its guests have been told.
    ~OwnHost();

private:
    /// Nothing while it runs. It waits a moment for that to change.
    [[nodiscard]] std::optional<std::string> last_words() const;

    pid_t pid_;
    Descriptor errors_;
};

}  // namespace arcade::host
