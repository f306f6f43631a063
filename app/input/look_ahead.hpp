#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <exception>
#include <iosfwd>
#include <string>

#include "engine/core/line_reader.hpp"

namespace arcade::app {

/// The lines of a stream, which can be looked at before they are taken. Whoever writes to a pipe
/// may be waiting for an answer, so a look can be limited to the lines that have come.
class LookAhead {
public:
    struct Line {
        std::int64_t number;
        Result<std::string> text;
    };

    /// The line has not come, and waiting is not allowed. Nothing was lost.
    struct NotYet : std::exception {};

    /// All of a file's lines count as having come.
    LookAhead(std::istream& in, bool is_file) : reader_(in), is_file_(is_file) {}

    void allow_waiting(bool allowed) { may_wait_ = allowed; }

    /// The line that many after the next, or null past the end. Throws NotYet.
    [[nodiscard]] const Line* line(std::size_t index);

    /// The same, but null for one that has not come.
    [[nodiscard]] const Line* line_if_come(std::size_t index);

    /// Those lines have been looked at.
    void drop(std::size_t count);

private:
    [[nodiscard]] const Line* read_to(std::size_t index, bool may_wait);

    LineReader reader_;
    std::deque<Line> lines_;
    bool is_file_;
    bool may_wait_ = true;
};

}  // namespace arcade::app
