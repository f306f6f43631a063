#pragma once

#include <string>
#include <string_view>

#include "app/system/descriptor.hpp"

// Writing that must not fail unnoticed. Failures are thrown as std::system_error.

namespace arcade {

void write_all(const Descriptor& file, std::string_view bytes, const std::string& failure);

/// Waits for the disk. It takes a folder too, whose entries are then safe.
void sync_to_disk(const std::string& path);

/// The file appears whole or not at all, and only its owner can read it.
void write_whole_file(const std::string& path, std::string_view bytes, const std::string& failure);

/// Whether a small file fits in the folder. A trial heeds quotas too, as the free space does not.
[[nodiscard]] bool has_room(const std::string& folder);

}  // namespace arcade
