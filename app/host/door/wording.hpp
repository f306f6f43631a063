#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/host/accounts/guest_list.hpp"
#include "app/host/system/waiting.hpp"

// What the door says to a visitor. A refusal is one line, since it travels in SSH's own goodbye.

namespace arcade::host::wording {

inline constexpr std::string_view banned = "The host has banned you from this arcade.";
inline constexpr std::string_view ticket_replaced =
    "The host has made a new ticket for this name. Ask for it, and come in again.";
inline constexpr std::string_view file_replaced =
    "The host's saved data has been replaced. Please come in again.";
inline constexpr std::string_view full = "The arcade is full. Please try again later.";
inline constexpr std::string_view crowded_address =
    "There are too many connections from your address. Close one, and try again.";
inline constexpr std::string_view crowded_door =
    "Too many people are signing in at once. Please try again.";
inline constexpr std::string_view no_more_names = "This arcade has no room for more names.";
inline constexpr std::string_view wrong_answer =
    "That is not the door code, or this name's ticket.";
inline constexpr std::string_view too_many_keys =
    "Your key is not added, because you have too many. Remove one under More.\n";
inline constexpr std::string_view key_advice =
    "A key would save typing your ticket: run ssh-keygen on your computer, and give "
    "the ticket one last time.\n";

[[nodiscard]] std::string choose_another(std::string_view problem);
[[nodiscard]] std::string taken();
[[nodiscard]] std::string looks_like(std::string_view player);
/// It names no path.
[[nodiscard]] std::string cannot_keep(store::Fault fault);
[[nodiscard]] std::string key_added(const PublicKey& key);
[[nodiscard]] std::string before_question(bool door_is_open);
[[nodiscard]] std::string too_many(std::string_view what, Clock::duration wait);
[[nodiscard]] std::string welcome(std::string_view player, std::string_view ticket,
                                  const std::optional<PublicKey>& key);

}  // namespace arcade::host::wording
