#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/archive.hpp"

namespace arcade {

/// The player's last twenty games of that kind, without the shared ones, oldest first. Charts are
/// made from these, so that a long history costs nothing.
[[nodiscard]] inline std::vector<Record> latest_solo_games(Archive& archive,
                                                           std::string_view kind) {
    std::vector<Record> records;
    for (const Listing& listing : archive.list({.kind = std::string(kind), .count = 20})) {
        if (Result<Record> record = archive.record(listing.id); record && !record->is_shared()) {
            records.push_back(*std::move(record));
        }
    }
    std::ranges::reverse(records);
    return records;
}

}  // namespace arcade
