#include "engine/connect/solver/table.hpp"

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

Table::Table(std::size_t bytes)
    : bytes_(std::bit_floor(std::max(bytes, smallest_bytes))),
      index_shift_(64 - std::countr_zero(bytes_ / sizeof(Bucket))),
      mapping_(map_zeroes(bytes_ + huge_page)),
      buckets_(static_cast<Bucket*>(huge_pages_within(mapping_, bytes_))) {}

Table::~Table() {
    munmap(mapping_, bytes_ + huge_page);
}

void Table::clear() {
    std::memset(static_cast<void*>(buckets_), 0, bytes_);
}

}  // namespace arcade::connect::solver
