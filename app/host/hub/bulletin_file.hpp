#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/hosted/bulletin.hpp"

// The bulletin is a file of its own, since guests can write to arcade.db and may only read this.

namespace arcade::hosted::bulletin_file {

/// For an announcement made now. It is the time, by which old ones are told.
[[nodiscard]] std::int64_t next_number(const Bulletin& bulletin);

/// Wakes every guest, if it has changed. Throws std::system_error.
void publish(const std::string& host_folder, const Bulletin& bulletin);

[[nodiscard]] std::optional<Bulletin> read(const std::string& host_folder);

}  // namespace arcade::hosted::bulletin_file
