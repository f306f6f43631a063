#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/connect/board.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect {

/// What each line of a file is to hold.
struct LineFormat {
    Shape shape;
    /// A score follows the moves, as for `solve --check`.
    bool with_score = false;
    bool may_be_over = false;
};

struct PositionLine {
    Board board;
    std::optional<int> expected_score;
};

/// Reads a position from each line of a file, which may be a table with a header row.
class PositionFile {
public:
    explicit PositionFile(LineFormat format) : format_(format) {}

    /// Takes the next line. Nothing for a blank one, a comment or the header.
    [[nodiscard]] std::optional<Result<PositionLine>> read(std::string_view line);

private:
    /// The fields that a header names.
    struct Header {
        char separator = ',';
        std::size_t fields = 0;
        std::size_t moves = 0;
        std::optional<std::size_t> score;
    };

    [[nodiscard]] static std::optional<Header> header_of(std::string_view line);
    [[nodiscard]] Result<std::string> wanted_fields(std::string_view line) const;
    [[nodiscard]] Result<PositionLine> parse(std::span<const std::string> words) const;

    LineFormat format_;
    std::optional<Header> header_;
    bool at_start_ = true;
    bool has_position_ = false;
    bool in_grid_ = false;
};

}  // namespace arcade::connect
