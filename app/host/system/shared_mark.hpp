#pragma once

#include <string>

#include "app/system/descriptor.hpp"

// Each process that has arcade.db open marks its log's index as in use, with a lock on one byte, so
// that a newcomer does not start the index afresh. Linux walks through all of a file's locks at
// each change to one, so with thousands of guests those marks would slow every transaction. The
// arcades therefore inherit one mark, which lasts for as long as any of them does, and each gives
// up its own.

namespace arcade::host {

/// Where an arcade has it, after its link.
inline constexpr int shared_mark_descriptor = 4;

/// For the main process, once the file is open. Closing it drops the locks that SQLite has on the
/// index in this process, so close the file first. Throws if it cannot be made.
[[nodiscard]] Descriptor make_shared_mark(const std::string& host_folder);

/// For an arcade that has read the file. It does nothing if another index has taken the place of
/// the one that is marked.
void rely_on_shared_mark();

}  // namespace arcade::host
