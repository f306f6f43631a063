#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/host/system/owner_link.hpp"
#include "engine/core/result.hpp"

namespace arcade::host {

struct HostAnswer {
    std::string text;
    Descriptor link;
};

/// Asks the host that is running on the folder. An error says why there is none, or why it refuses.
[[nodiscard]] Result<HostAnswer> ask_host(const std::string& host_folder, OwnerRequest request,
                                          std::string_view text = {},
                                          std::span<const int> descriptors = {});

}  // namespace arcade::host
