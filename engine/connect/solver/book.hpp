#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/solver/position.hpp"

namespace arcade::connect::solver {

/// Exact scores of early positions on the standard board: a view of bytes that are read in place
/// and must outlive it. docs/internals/solver.md describes the format.
class Book {
public:
    /// The most moves that a position in any book can have.
    static constexpr int most_moves = 15;
    static constexpr std::size_t header_bytes = 8;
    static constexpr std::size_t entry_bytes = 5;

    struct Entry {
        std::uint64_t code;
        int score;
    };

    /// A book of no positions.
    Book() = default;

    /// Checks the header and the length, and reads nothing else.
    [[nodiscard]] static Result<Book> from(std::string_view bytes);

    /// The bytes of a book of these entries, whose codes must differ.
    [[nodiscard]] static std::string encode(std::vector<Entry> entries);

    /// Names a standard position of at most `most_moves`, together with its mirror image.
    [[nodiscard]] static std::uint64_t code_of(Cells own, Cells filled);

    [[nodiscard]] std::optional<int> score(const Position& position) const;
    [[nodiscard]] std::optional<int> score(Cells own, Cells filled) const;

    [[nodiscard]] std::size_t size() const { return entries_.size() / entry_bytes; }
    [[nodiscard]] Entry operator[](std::size_t index) const;

    /// The most moves of any position here, or -1 in an empty book.
    [[nodiscard]] int depth() const { return depth_; }

private:
    std::string_view entries_;
    int depth_ = -1;
};

}  // namespace arcade::connect::solver
