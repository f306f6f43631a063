#include "app/input/look_ahead.hpp"

#include <utility>

namespace arcade::app {

const LookAhead::Line* LookAhead::line(std::size_t index) {
    return read_to(index, may_wait_);
}

const LookAhead::Line* LookAhead::line_if_come(std::size_t index) {
    try {
        return read_to(index, false);
    } catch (const NotYet&) {
        return nullptr;
    }
}

void LookAhead::drop(std::size_t count) {
    for (; count > 0; --count) {
        lines_.pop_front();
    }
}

const LookAhead::Line* LookAhead::read_to(std::size_t index, bool may_wait) {
    while (lines_.size() <= index) {
        std::optional<Result<std::string>> text =
            may_wait || is_file_ ? reader_.next() : reader_.next([] { throw NotYet(); });
        if (!text) {
            return nullptr;
        }
        if (*text && (*text)->find('\0') != std::string::npos) {
            text = Error{
                "This line has zero bytes, as a workbook or UTF-16 with no mark has. Save "
                "the file as CSV or text, in UTF-8."};
        }
        lines_.push_back({reader_.line_number(), *std::move(text)});
    }
    return &lines_[index];
}

}  // namespace arcade::app
