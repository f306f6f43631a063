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
            ++line_number_;
            return std::exchange(line_, {});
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
    if (line_.empty()) {
        return std::nullopt;
    }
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
            const std::string broken_character = undecoded_.size() > 1 ? "\uFFFD" : "";
            decoded_ = converter_ ? broken_character : undecoded_;
        } else if (encoding_known_ && !converter_) {
            return static_cast<char>(byte);
        } else {
            undecoded_ += static_cast<char>(byte);
            encoding_known_ ? decode_utf16() : detect_encoding();
        }
    }
    if (decoded_.empty()) {
        return std::nullopt;
    }
    const char byte = decoded_.front();
    decoded_.erase(0, 1);
    return byte;
}

void LineReader::detect_encoding() {
    if (undecoded_ == "\xFF\xFE" || undecoded_ == "\xFE\xFF") {
        iconv_t converter = iconv_open("UTF-8", undecoded_[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE");
        if (reinterpret_cast<std::intptr_t>(converter) == -1) {
            throw std::system_error(errno, std::generic_category(), "UTF-16 cannot be read here");
        }
        converter_.reset(converter, iconv_close);
    } else if (undecoded_ == "\xFF" || undecoded_ == "\xFE" || undecoded_ == "\xEF" ||
               undecoded_ == "\xEF\xBB") {
        return;
    } else if (undecoded_ != "\xEF\xBB\xBF") {
        decoded_ = undecoded_;
    }
    encoding_known_ = true;
    undecoded_.clear();
}

void LineReader::decode_utf16() {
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
