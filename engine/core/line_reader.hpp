#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "engine/core/result.hpp"

namespace arcade {

/// In bytes of UTF-8, without the line's ending.
inline constexpr std::size_t longest_line = 4096;

/// Reads text as people type or save it, in constant memory. Lines may end in LF, CR, CR LF or
/// CR NUL, and the last needs no ending. A byte-order mark is dropped, and one for UTF-16 has it
/// decoded. It never reads past a line's end, so each line can be answered as it comes.
class LineReader {
public:
    explicit LineReader(std::istream& in) : in_(in) {}

    /// The next line, or an error in place of one that is too long. Nothing at the end of input,
    /// or when reading fails, which the stream's `bad()` tells apart.
    ///
    /// `before_waiting` runs whenever the stream's buffer is empty. If it throws, what was read of
    /// the line is kept for the next call.
    [[nodiscard]] std::optional<Result<std::string>> next(
        const std::function<void()>& before_waiting = {});

    /// The number of the line returned last, from 1.
    [[nodiscard]] std::int64_t line_number() const { return line_number_; }

private:
    [[nodiscard]] std::string take_line();
    /// The next byte of UTF-8, whatever the encoding.
    std::optional<char> next_byte(const std::function<void()>& before_waiting);
    void decode();

    std::istream& in_;
    /// Its bytes are passed on as they are.
    bool is_utf8_ = false;
    /// An iconv_t, if the input is UTF-16.
    std::shared_ptr<void> converter_;
    std::string undecoded_;
    std::string decoded_;
    std::string line_;
    std::int64_t line_number_ = 0;
    bool after_return_ = false;
    bool inside_refused_line_ = false;
};

}  // namespace arcade
