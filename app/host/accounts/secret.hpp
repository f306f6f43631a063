#pragma once

#include <string>
#include <string_view>

// Door codes and tickets.

namespace arcade::host {

/// Call it before using libsodium. Throws if that cannot start.
void start_sodium();

/// 80 random bits in Crockford's base 32, which has no letters that look like digits, in four
/// groups: "k7qm-2xwp-9htd-c4ve".
[[nodiscard]] std::string new_secret();

/// A hash that is the same however the secret is typed: in either case, with or without
/// punctuation and spaces, and with O for 0 or I or L for 1.
[[nodiscard]] std::string hash_of_secret(std::string_view typed);

/// Compares in constant time.
[[nodiscard]] bool matches_hash(std::string_view typed, std::string_view hash);

}  // namespace arcade::host
