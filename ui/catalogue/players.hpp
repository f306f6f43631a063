#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

namespace arcade {

struct KnownPlayer {
    /// What their games are kept under, and what --player takes.
    std::string key;
    /// What they have asked to be called. It may be empty.
    std::string name;

    /// "Ada", or "Ada (mum)" where the two differ, since two players may have taken one name.
    [[nodiscard]] std::string label() const;
};

/// The people who share one data folder, each with their own games, progress and settings.
class Players {
public:
    Players() = default;
    virtual ~Players() = default;
    Players(const Players&) = delete;
    Players& operator=(const Players&) = delete;

    /// The one who is playing comes first.
    [[nodiscard]] virtual std::vector<KnownPlayer> all() = 0;
    /// No game may be open. It is refused while anything of the present player's is unsaved.
    virtual Status switch_to(const std::string& key) = 0;

    /// Switches to a player with no past. A name that anyone has is refused, since two people would
    /// then share a record.
    Status add(std::string_view typed);

private:
    virtual Status create(const std::string& name) = 0;
};

inline constexpr std::string_view who_is_playing = "Who is playing?";
inline constexpr std::string_view what_a_player_has =
    "Each player has their own games and ratings.";

/// A name as it is to be kept, or why the games cannot call anyone that.
[[nodiscard]] Result<std::string> parse_player_name(std::string_view typed);

}  // namespace arcade
