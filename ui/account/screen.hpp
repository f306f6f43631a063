#pragma once

#include "ui/account/account.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::account {

/// Lists and removes keys, and replaces the ticket. The account outlives the screen.
[[nodiscard]] kit::ScreenPtr account_screen(Account& account);

}  // namespace arcade::account
