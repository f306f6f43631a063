#pragma once

#include "ui/account/account.hpp"
#include "ui/lines/console.hpp"

namespace arcade::account {

/// Lists and removes keys, and replaces the ticket, in line mode, until the guest goes back.
void account_dialogue(lines::Console& console, Account& account);

}  // namespace arcade::account
