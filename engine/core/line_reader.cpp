#include "engine/core/line_reader.hpp"

#include <istream>
#include <string_view>
#include <utility>

#include "engine/core/text.hpp"

namespace arcade {
namespace {

constexpr int end_of_stream = std::istream::traits_type::eof();
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

constexpr bool is_high_surrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDBFF;
}

constexpr bool is_low_surrogate(char32_t unit) {
    return unit >= 0xDC00 && unit <= 0xDFFF;
}

}  // namespace

std::optional<Result<std::string>> LineReader::next() {
    if (encoding_ == Encoding::unknown) {
        detect_encoding();
    }
    // A line is refused as soon as it is too long, so its rest is still to be skipped.
    if (std::exchange(inside_refused_line_, false)) {
        skip_rest_of_line();
    }
    std::optional<char> character = next_character();
    if (!character) {
        return std::nullopt;
    }
    ++line_number_;
    std::string line;
    for (; character && *character != '\n'; character = next_character()) {
        if (line.size() == longest_line) {
            inside_refused_line_ = true;
            return Error{"That line is longer than " + with_commas(longest_line) + " bytes."};
        }
        line += *character;
    }
    return line;
}

void LineReader::detect_encoding() {
    // Looks no further than a mark could reach: on a terminal, more would wait for another line.
    const auto take = [this](std::string_view mark) {
        while (pending_.size() < mark.size() && mark.starts_with(pending_) &&
               in_.peek() == static_cast<unsigned char>(mark[pending_.size()])) {
            pending_ += static_cast<char>(in_.get());
        }
        return pending_ == mark && !std::exchange(pending_, {}).empty();
    };
    encoding_ = Encoding::utf8;
    if (take("\xFF\xFE")) {
        encoding_ = Encoding::utf16_little;
    } else if (take("\xFE\xFF")) {
        encoding_ = Encoding::utf16_big;
    } else {
        take(utf8_mark);
    }
}

void LineReader::skip_rest_of_line() {
    if (encoding_ != Encoding::utf8) {
        while (next_character().value_or('\n') != '\n') {
        }
        return;
    }
    // It may be gigabytes, and the stream would flush its tied output before every byte.
    std::streambuf& bytes = *in_.rdbuf();
    int byte = 0;
    while (byte != '\n' && byte != '\r' && byte != end_of_stream) {
        byte = bytes.sbumpc();
    }
    after_return_ = byte == '\r';
    if (byte == end_of_stream) {
        in_.setstate(std::istream::eofbit);
    }
}

std::optional<char> LineReader::next_character() {
    std::optional<char> byte = next_byte();
    if (after_return_ && byte == '\n') {
        byte = next_byte();
    }
    after_return_ = byte == '\r';
    return after_return_ ? '\n' : byte;
}

std::optional<char> LineReader::next_byte() {
    if (pending_.empty() && encoding_ == Encoding::utf8) {
        const int byte = in_.get();
        return byte == end_of_stream ? std::nullopt : std::optional(static_cast<char>(byte));
    }
    if (pending_.empty()) {
        decode_utf16();
    }
    if (pending_.empty()) {
        return std::nullopt;
    }
    const char byte = pending_.front();
    pending_.erase(0, 1);
    return byte;
}

std::optional<char32_t> LineReader::next_utf16_unit() {
    const int first = in_.get();
    const int second = in_.get();
    if (first == end_of_stream || second == end_of_stream) {
        return std::nullopt;
    }
    return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
}

void LineReader::decode_utf16() {
    std::u32string text;
    std::optional<char32_t> unit = next_utf16_unit();
    while (unit && is_high_surrogate(*unit)) {
        const char32_t high = *std::exchange(unit, next_utf16_unit());
        if (unit && is_low_surrogate(*unit)) {
            unit = 0x10000 + ((high - 0xD800) << 10) + (*unit - 0xDC00);
        } else {
            text = U"\uFFFD";
        }
    }
    if (unit) {
        text += is_low_surrogate(*unit) ? U'\uFFFD' : *unit;
    }
    pending_ = encode_utf8(text);
}

}  // namespace arcade
