#pragma once

#include <string>

// What a guest's arcade has of the host. It cannot open guests.db, and so asks the main process.

namespace arcade::host {

/// The arcade's end of its link, after the standard three.
inline constexpr int guest_link_descriptor = 3;

/// A message's tag. Those about keys and tickets concern only the account that signed in.
enum class GuestRequest : char {
    /// With a typed name. The answer is as hosted::FindPlayer's.
    find_player,
    /// The answer has three fields for each: its type, its fingerprint and when it was added.
    list_keys,
    /// With the fingerprint.
    remove_key,
    replace_ticket,
    /// With a hosted::Order and then its text, which only an organiser may give.
    order,
};

/// A refusal's text is for the guest.
enum class GuestAnswer : char { refused, done };

/// Set only for the owner's own arcade, which was started from the menu. It holds a JSON object:
/// the owner's settings, and the fields below.
inline constexpr const char* owner_variable = "ARCADE_OWNER";

/// Each is there or not.
namespace owner_field {
inline constexpr const char* line_mode = "line-mode";
inline constexpr const char* words = "words";
inline constexpr const char* invitation = "invitation";
/// The host ends with the owner's own program.
inline constexpr const char* hosting = "hosting";
}  // namespace owner_field

/// Guests may read what is in it.
[[nodiscard]] inline std::string bulletin_folder(const std::string& host_folder) {
    return host_folder + "/bulletin";
}

/// An empty file, whose locks share out the solver.
[[nodiscard]] inline std::string search_queue_file(const std::string& host_folder) {
    return host_folder + "/search-queue";
}

}  // namespace arcade::host
