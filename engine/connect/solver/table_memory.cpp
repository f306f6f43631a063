#include "engine/connect/solver/table_memory.hpp"

#include <cstring>
#include <memory>
#include <new>

#include <sys/mman.h>

#include "engine/connect/solver/solver.hpp"
#include "engine/connect/solver/transposition_table.hpp"

namespace arcade::connect::solver {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

/// The system supplies zeroed pages as they are first touched, so a new table costs no time.
void* map_zeroes(std::size_t bytes) {
    void* mapping = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (mapping == MAP_FAILED) {
        throw std::bad_alloc();
    }
    return mapping;
}

/// With small pages nearly every look-up would also miss the processor's cache of addresses.
void* huge_pages_within(void* mapping, std::size_t bytes) {
    std::size_t room = bytes + huge_page;
    void* start = std::align(huge_page, bytes, mapping, room);
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
    return start;
}

}  // namespace

std::size_t smallest_table_bytes(Size size) {
    return fits<Cells>(size) ? TranspositionTable<Cells>::smallest_bytes(size)
                             : TranspositionTable<WideCells>::smallest_bytes(size);
}

TableMemory::TableMemory(Size size, std::size_t first_bytes, std::size_t most_bytes)
    : size_(size),
      most_bytes_(most_bytes),
      mapping_(map_zeroes(most_bytes + huge_page)),
      words_(static_cast<std::uint64_t*>(huge_pages_within(mapping_, most_bytes)),
             first_bytes / sizeof(std::uint64_t)) {}

TableMemory::~TableMemory() {
    munmap(mapping_, most_bytes_ + huge_page);
}

std::size_t TableMemory::entries() const {
    return fits<Cells>(size_) ? words_.size() : words_.size() / 2;
}

void TableMemory::grow() {
    words_ = {words_.data(), 2 * words_.size()};
    if (fits<Cells>(size_)) {
        TranspositionTable<Cells>(words_).spread_from_first_half();
    } else {
        TranspositionTable<WideCells>(words_).spread_from_first_half();
    }
}

void TableMemory::clear() {
    words_ = words_.first(smallest_table_bytes(size_) / sizeof(std::uint64_t));
    std::memset(words_.data(), 0, words_.size_bytes());
}

}  // namespace arcade::connect::solver
