#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace arcade::connect::solver {

/// Zeroed words for a Table, on huge pages where the system has them.
class TableMemory {
public:
    /// `bytes` is a power of two, and at least 2 MB.
    explicit TableMemory(std::size_t bytes);
    ~TableMemory();
    TableMemory(const TableMemory&) = delete;
    TableMemory& operator=(const TableMemory&) = delete;

    /// Not while a search runs.
    void clear();

    [[nodiscard]] std::span<std::uint64_t> words() const { return words_; }

private:
    void* mapping_;
    std::span<std::uint64_t> words_;
};

}  // namespace arcade::connect::solver
