#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "ui/account/account.hpp"

// What the screen and the dialogue both say.

namespace arcade::account::wording {

inline constexpr std::string_view title = "Keys and ticket";
inline constexpr std::string_view replace_ticket = "Replace the ticket";
inline constexpr std::string_view replacing = "Your old ticket will stop working. Your keys stay.";
inline constexpr std::string_view keep_ticket =
    "Write it down, since it cannot be shown again. It lets you in from any computer.";
inline constexpr std::string_view removed = "The key is removed.";

inline std::string overview(std::size_t keys) {
    return keys == 0 ? "You have no key here. To add one, make it with ssh-keygen, connect again "
                       "and give your ticket."
                     : "These keys let you in with no question. To add another, connect with it "
                       "and give your ticket.";
}

inline std::string removing(std::size_t keys) {
    return keys == 1 ? "It is your only key, so you will need your ticket to come back."
                     : "Whoever has it will need your ticket to come in.";
}

inline std::string describe(const StoredKey& stored) {
    return fmt::format("{}, {}, added {}", stored.key.fingerprint, stored.key.type, stored.added);
}

}  // namespace arcade::account::wording
