#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/system/descriptor.hpp"

// How the host's processes talk: a message is a tag, a text and perhaps some descriptors.

namespace arcade::host {

/// A longer text is cut short. No command, name or list of keys comes near it.
inline constexpr std::size_t most_message_bytes = 4096;

struct Message {
    char tag = 0;
    std::string text;
    std::vector<Descriptor> descriptors;
};

/// The two ends of a link, which keeps messages apart.
[[nodiscard]] std::array<Descriptor, 2> make_link();

/// False if the other end is gone, or has not read for a long time. Up to three descriptors can go.
bool send_message(int link, char tag, std::string_view text, std::span<const int> descriptors = {});

/// Whether the other end may hand over descriptors. Those of a confined process are dropped.
enum class Sender { trusted, confined };

/// Waits for one. Nothing if the other end is gone.
[[nodiscard]] std::optional<Message> receive_message(int link, Sender sender);

// Several texts in one, none of which has a null character.
[[nodiscard]] std::string join_fields(const std::vector<std::string>& fields);
[[nodiscard]] std::vector<std::string> split_fields(std::string_view text);

}  // namespace arcade::host
