#include "app/host/ssh/wrapping.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::host {

std::string wrapped(std::string_view text, int columns) {
    std::vector<std::string> lines;
    for (const std::string_view line : split_lines(text)) {
        if (width_of(line) <= columns) {
            lines.emplace_back(line);
            continue;
        }
        const std::string indent(std::min<std::size_t>(line.find_first_not_of(' '), columns / 2),
                                 ' ');
        for (const std::string& piece : kit::wrap(line, columns - width_of(indent))) {
            lines.push_back(indent + piece);
        }
    }
    return fmt::format("{}{}", fmt::join(lines, "\n"), text.ends_with('\n') ? "\n" : "");
}

}  // namespace arcade::host
