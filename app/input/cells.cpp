#include "app/input/cells.hpp"

#include <memory>
#include <utility>

#include <csv.h>

namespace arcade::app {
namespace {

std::optional<Cells> parse_csv(std::string_view row, char separator, char quote) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_quote(&parser, static_cast<unsigned char>(quote));
    const auto add = [](void* bytes, std::size_t size, void* cells) {
        static_cast<Cells*>(cells)->emplace_back(std::string_view(static_cast<char*>(bytes), size));
    };
    Cells cells;
    if (csv_parse(&parser, row.data(), row.size(), add, nullptr, &cells) < row.size()) {
        return Cells{};
    }
    if (csv_fini(&parser, add, nullptr, &cells) != 0) {
        return std::nullopt;
    }
    if (separator == ' ') {
        std::erase(cells, "");
    }
    return cells;
}

}  // namespace

std::optional<Cells> split_cells(std::string_view row, char separator) {
    std::optional<Cells> cells = parse_csv(row, separator, '"');
    // People type quotes in the middle of a cell, and a file of tabs seldom escapes them.
    const bool has_stray_quote =
        cells && cells->empty() && row.find('\n') == std::string_view::npos;
    return has_stray_quote ? parse_csv(row, separator, '\0') : cells;
}

}  // namespace arcade::app
