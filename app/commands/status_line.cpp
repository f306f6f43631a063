#include "app/commands/status_line.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>

namespace arcade::app {

StatusLine::~StatusLine() {
    if (width_ > 0) {
        streams_.err << fmt::format("\r{:{}}\r", "", width_) << std::flush;
    }
}

void StatusLine::show(std::string_view text) {
    if (visible()) {
        width_ = std::max(width_, text.size());
        streams_.err << fmt::format("\r{:{}}", text, width_) << std::flush;
    }
}

}  // namespace arcade::app
