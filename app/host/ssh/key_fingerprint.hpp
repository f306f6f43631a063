#pragma once

#include <string>

#include "app/host/door/messages.hpp"
#include "app/host/ssh/libssh.hpp"

namespace arcade::host {

/// A fingerprint is "SHA256:" and 43 characters, as clients show it. Throws if the key has none.
[[nodiscard]] OfferedKey identify(ssh_key key);

}  // namespace arcade::host
