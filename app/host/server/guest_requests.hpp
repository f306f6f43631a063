#pragma once

#include <string>

#include "app/host/accounts/guest_list.hpp"
#include "app/host/server/orders.hpp"
#include "app/host/system/messages.hpp"

namespace arcade::host {

/// Answers a GuestRequest from that player's arcade. Throws GuestFileError.
[[nodiscard]] Result<std::string> answer_guest(GuestList& guests, Orders& orders,
                                               const std::string& player, bool is_owner,
                                               const Message& request);

}  // namespace arcade::host
