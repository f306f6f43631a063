#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

#include "engine/core/result.hpp"

namespace arcade {

/// In bytes of UTF-8, without the line's ending.
inline constexpr std::size_t longest_line = 4096;

/// Reads text as people type or save it, in constant memory. Lines may end in LF, CRLF or CR, and
/// the last needs no ending. A byte-order mark is dropped, and one for UTF-16 has it decoded.
/// It never reads past a line's end, so each line can be answered as it comes.
class LineReader {
public:
    explicit LineReader(std::istream& in) : in_(in) {}

    /// The next line, or an error in place of one that is too long. Nothing at the end of input,
    /// or when reading fails, which the stream's `bad()` tells apart.
    [[nodiscard]] std::optional<Result<std::string>> next();

    /// The number of the line returned last, from 1.
    [[nodiscard]] std::int64_t line_number() const { return line_number_; }

private:
    enum class Encoding { unknown, utf8, utf16_little, utf16_big };

    void detect_encoding();
    void skip_rest_of_line();
    /// Bytes of UTF-8, whatever the encoding, with every line ending as one LF.
    std::optional<char> next_character();
    std::optional<char> next_byte();
    std::optional<char32_t> next_utf16_unit();
    void decode_utf16();

    std::istream& in_;
    Encoding encoding_ = Encoding::unknown;
    /// Decoded, but not yet returned.
    std::string pending_;
    std::int64_t line_number_ = 0;
    bool after_return_ = false;
    bool inside_refused_line_ = false;
};

}  // namespace arcade
