#include "engine/hosted/chat.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"
#include "engine/hosted/limits.hpp"

namespace arcade::hosted {
namespace {

constexpr std::string_view chat_preference = "chat";

bool is_muted(Preferences& preferences) {
    return lookup(preferences.recall(chat_preference), "muted") == "yes";
}

}  // namespace

Result<std::string> chat_text(std::string_view typed) {
    // A run of spaces could push words to the start of the next row, where they pass for ours.
    std::string text = printable(fmt::format("{}", fmt::join(split(trim(typed), " \t"), " ")));
    if (text.empty()) {
        return Error{"There is nothing to say. Type some words."};
    }
    // One grapheme can be a chain of any length, so bytes are limited too.
    constexpr std::size_t bytes_in_a_grapheme = 16;
    if (graphemes(text).size() > limits::chat_length ||
        text.size() > limits::chat_length * bytes_in_a_grapheme) {
        return Error{fmt::format("That was not sent: a line of chat has at most {} characters.",
                                 limits::chat_length)};
    }
    return text;
}

Status may_chat(const Hub& hub) {
    if (!hub.bulletin().offer.chat) {
        return Error{"This arcade has no chat."};
    }
    if (hub.bulletin().muted.contains(hub.player())) {
        return Error{"An organiser has muted you, so you cannot chat."};
    }
    return {};
}

Chat::Chat(Hub& hub, Preferences& preferences, GameId room)
    : hub_(hub), preferences_(preferences), room_(room), muted_(is_muted(preferences)) {}

std::vector<ChatLine> Chat::take_lines() {
    if (!news_.has_news_apart_from_moves(hub_)) {
        return {};
    }
    // A line can be held back or removed, so the new ones need not be the last.
    const std::vector<ChatLine> known = std::exchange(lines_, hub_.chat(room_));
    std::vector<ChatLine> lines;
    std::ranges::set_difference(lines_, known, std::back_inserter(lines), {}, &ChatLine::id,
                                &ChatLine::id);
    if (!lines.empty()) {
        // It may have been changed in another room.
        muted_ = is_muted(preferences_);
    }
    return muted_ ? std::vector<ChatLine>{} : lines;
}

Status Chat::say(std::string_view typed) {
    if (muted_ && may_speak()) {
        return Error{"Chat is muted, so you would not hear an answer. Unmute it first."};
    }
    return hub_.say(room_, typed);
}

void Chat::set_muted(bool muted) {
    muted_ = muted;
    preferences_.remember(chat_preference, {{"muted", muted ? "yes" : "no"}});
}

}  // namespace arcade::hosted
