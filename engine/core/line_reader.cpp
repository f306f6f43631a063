#include "engine/core/line_reader.hpp"

#include <array>
#include <cerrno>
#include <istream>
#include <system_error>
#include <utility>

#include <iconv.h>

#include "engine/core/text.hpp"

namespace arcade {

std::optional<Result<std::string>> LineReader::next(const std::function<void()>& before_waiting) {
    while (const std::optional<char> byte = next_byte(before_waiting)) {
        const bool ends_line = byte == '\n' || byte == '\r';
        if (std::exchange(after_return_, byte == '\r') && (byte == '\n' || byte == '\0')) {
            continue;
        }
        if (inside_refused_line_) {
            inside_refused_line_ = !ends_line;
        } else if (ends_line) {
            return take_line();
        } else if (line_.size() < longest_line) {
            line_ += *byte;
        } else {
            // It is refused at once, since its end may never come.
            inside_refused_line_ = true;
            line_.clear();
            ++line_number_;
            return Error{"That line is longer than " + with_commas(longest_line) + " bytes."};
        }
    }
    return line_.empty() ? std::nullopt : std::optional(take_line());
}

std::string LineReader::take_line() {
    // Files that were joined have a mark at the start of each.
    constexpr std::string_view mark = "\uFEFF";
    line_.erase(0, line_.starts_with(mark) ? mark.size() : 0);
    ++line_number_;
    return std::exchange(line_, {});
}

std::optional<char> LineReader::next_byte(const std::function<void()>& before_waiting) {
    while (decoded_.empty() && in_.good()) {
        const bool buffered = in_.rdbuf()->in_avail() > 0;
        if (!buffered && before_waiting) {
            before_waiting();
        }
        // `get` records a failure, but flushes the tied output, which is too slow for every byte.
        const int byte = buffered ? in_.rdbuf()->sbumpc() : in_.get();
        if (byte == std::istream::traits_type::eof()) {
            decoded_ = undecoded_.size() > 1 ? "\uFFFD" : "";
        } else if (is_utf8_) {
            return static_cast<char>(byte);
        } else {
            undecoded_ += static_cast<char>(byte);
            decode();
        }
    }
    if (decoded_.empty()) {
        return std::nullopt;
    }
    const char byte = decoded_.front();
    decoded_.erase(0, 1);
    return byte;
}

/// Only UTF-16 starts with two bytes that UTF-8 never has, and iconv reads its order from them.
void LineReader::decode() {
    if (!converter_) {
        is_utf8_ = static_cast<unsigned char>(undecoded_.back()) < 0xFE;
        if (is_utf8_ || undecoded_.size() < 2) {
            decoded_ = is_utf8_ ? std::exchange(undecoded_, {}) : "";
            return;
        }
        iconv_t converter = iconv_open("UTF-8", "UTF-16");
        if (reinterpret_cast<std::intptr_t>(converter) == -1) {
            throw std::system_error(errno, std::generic_category(), "UTF-16 cannot be read here");
        }
        converter_.reset(converter, iconv_close);
    }
    std::array<char, 8> character{};
    char* from = undecoded_.data();
    char* to = character.data();
    std::size_t left = undecoded_.size();
    std::size_t room = character.size();
    while (iconv(converter_.get(), &from, &left, &to, &room) != 0 && errno == EILSEQ) {
        decoded_ += "\uFFFD";
        from += 2;
        left -= 2;
    }
    decoded_.append(character.data(), to);
    undecoded_.erase(0, undecoded_.size() - left);
}

}  // namespace arcade
