#pragma once

#include <string>

#include "app/host/accounts/guest_list.hpp"
#include "app/host/system/messages.hpp"

namespace arcade::host {

/// Answers a GuestRequest from that player's arcade. Throws GuestFileError.
[[nodiscard]] Result<std::string> answer_guest(GuestList& guests, const std::string& player,
                                               const Message& request);

}  // namespace arcade::host
