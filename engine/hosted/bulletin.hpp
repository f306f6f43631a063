#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

// What the host's own process tells every guest. No guest's arcade can change it.

namespace arcade::hosted {

/// What a host offers.
struct Offer {
    bool chat = true;
    /// The kinds of its games. Empty for all.
    std::set<std::string> games;

    [[nodiscard]] bool has(const std::string& kind) const {
        return games.empty() || games.contains(kind);
    }
};

struct Announcement {
    /// Later ones have higher numbers.
    std::int64_t number = 0;
    /// Empty for `arcade host say`.
    std::string speaker;
    std::string text;

    /// "Announcement from ada: Pizza is here."
    [[nodiscard]] std::string line() const {
        return "Announcement" + (speaker.empty() ? "" : " from " + speaker) + ": " + text;
    }
};

struct Bulletin {
    Offer offer;
    std::set<std::string> organisers;
    /// Those whose chat nobody hears, and those who are banned.
    std::set<std::string> muted;
    std::set<std::string> removed;
    /// The last few of the last hour, in order.
    std::vector<Announcement> announcements;
};

/// What an organiser can ask of the host, with a text or a guest's name.
enum class Order : char {
    invitation = 'i',
    announce = 'a',
    mute = 'm',
    unmute = 'u',
    remove = 'r',
    readmit = 'b'
};

}  // namespace arcade::hosted
