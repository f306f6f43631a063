#include "engine/connect/solver/table_memory.hpp"

#include <cstring>
#include <memory>
#include <new>

#include <sys/mman.h>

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

TableMemory::TableMemory(std::size_t bytes)
    : mapping_(map_zeroes(bytes + huge_page)),
      words_(static_cast<std::uint64_t*>(huge_pages_within(mapping_, bytes)),
             bytes / sizeof(std::uint64_t)) {}

TableMemory::~TableMemory() {
    munmap(mapping_, words_.size_bytes() + huge_page);
}

void TableMemory::clear() {
    std::memset(words_.data(), 0, words_.size_bytes());
}

}  // namespace arcade::connect::solver
