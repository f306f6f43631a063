#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "engine/core/result.hpp"
#include "engine/core/text.hpp"

namespace arcade::fuzz {

/// libFuzzer keeps the input that makes the program abort.
inline void check(bool holds, const char* property) {
    if (!holds) {
        std::fprintf(stderr, "This does not hold: %s\n", property);
        std::abort();
    }
}

/// Whatever was typed, its refusal is a short sentence that is safe to show.
inline void check_refusal(const Error& error) {
    check(!error.message.empty() && error.message.size() < 400, "a refusal has a short reason");
    check(printable(error.message) == error.message, "a refusal is printable");
}

/// Whether both are refusals, or both are the same value.
template <class T>
bool agree(const Result<T>& first, const Result<T>& second) {
    return first && second ? *first == *second : !first && !second;
}

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Removes the first byte, and returns it. An input that has run out goes on with zeros.
inline int take_byte(std::string_view& input) {
    if (input.empty()) {
        return 0;
    }
    const auto byte = static_cast<unsigned char>(input.front());
    input.remove_prefix(1);
    return byte;
}

}  // namespace arcade::fuzz
