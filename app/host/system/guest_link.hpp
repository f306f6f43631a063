#pragma once

#include <string>

// What a guest's arcade has of the host. It cannot open guests.db, and so asks the main process.

namespace arcade::host {

/// The arcade's end of its link, after the standard three.
inline constexpr int guest_link_descriptor = 3;

/// A message's tag. Each but the first concerns only the account that signed in.
enum class GuestRequest : char {
    /// With a typed name. The answer is as hosted::FindPlayer's.
    find_player,
    /// The answer has three fields for each: its type, its fingerprint and when it was added.
    list_keys,
    /// With the fingerprint.
    remove_key,
    replace_ticket,
};

/// A refusal's text is for the guest.
enum class GuestAnswer : char { refused, done };

/// An empty file, whose locks share out the solver.
[[nodiscard]] inline std::string search_queue_file(const std::string& host_folder) {
    return host_folder + "/search-queue";
}

}  // namespace arcade::host
