#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/connect/solver/shape.hpp"

namespace arcade::connect::solver {

/// The words of a TranspositionTable, on huge pages where the system has them. It starts small and
/// grows with the work, since a table that fits in the processor's cache is much quicker to read.
/// Nothing here may be changed while a search runs.
class TableMemory {
public:
    /// Empty, for boards of one size. Both are powers of two, and at least its smallest table.
    TableMemory(Size size, std::size_t first_bytes, std::size_t most_bytes);
    ~TableMemory();
    TableMemory(const TableMemory&) = delete;
    TableMemory& operator=(const TableMemory&) = delete;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::span<std::uint64_t> words() const { return words_; }
    [[nodiscard]] std::size_t entries() const;
    [[nodiscard]] bool can_grow() const { return words_.size_bytes() < most_bytes_; }

    /// Doubles it, and keeps every entry.
    void grow();
    /// Makes it empty, and as small as it can be.
    void clear();

private:
    Size size_;
    std::size_t most_bytes_;
    void* mapping_;
    std::span<std::uint64_t> words_;
};

}  // namespace arcade::connect::solver
