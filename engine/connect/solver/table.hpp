#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>

#include "engine/connect/solver/shape.hpp"

namespace arcade::connect::solver {

/// What is known of a score: it lies between the two, inclusive.
struct Bounds {
    int lowest = -31;
    int highest = 32;

    /// What a search for `target` has shown by returning `bound`.
    [[nodiscard]] ARCADE_INLINE static Bounds from(int bound, int target) {
        return bound >= target ? Bounds{.lowest = bound} : Bounds{.highest = bound};
    }

    /// Whether they tell if the score is at least `target`.
    [[nodiscard]] ARCADE_INLINE bool settles(int target) const {
        return lowest >= target || highest < target;
    }

    /// The one that settles it.
    [[nodiscard]] ARCADE_INLINE int bound_for(int target) const {
        return lowest >= target ? lowest : highest;
    }

    friend constexpr bool operator==(Bounds, Bounds) = default;
};

/// Bounds on the positions searched so far, for boards of one size. Threads share it without
/// locks: an entry is one word, which identifies its position exactly.
class Table {
public:
    /// A position's key, scrambled without loss.
    enum class Hash : std::uint64_t {};

    static constexpr std::size_t smallest_bytes = std::size_t{2} << 20;

    /// Takes the largest power of two within `bytes`, and at least `smallest_bytes`.
    explicit Table(std::size_t bytes);
    ~Table();
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    /// Not while a search runs.
    void clear();

    [[nodiscard]] ARCADE_INLINE static Hash hash(std::uint64_t key) {
        return Hash{key * 0x9E37'79B9'7F4A'7C15};
    }

    ARCADE_INLINE void prefetch(Hash hash) const { __builtin_prefetch(&bucket(hash)); }

    [[nodiscard]] ARCADE_INLINE Bounds find(Hash hash) const {
        Entry found = 0;
        for (Entry& slot : bucket(hash)) {
            const Entry entry = load(slot);
            found = matches(entry, hash) ? entry : found;
        }
        return bounds_of(found);
    }

    /// Adds to what is known of a position, or else replaces the entry that took the fewest nodes.
    ARCADE_INLINE void store(Hash hash, Bounds bounds, std::uint64_t nodes) {
        Bucket& slots = bucket(hash);
        Entry work = std::min<Entry>(std::bit_width(nodes * nodes) / 3, work_mask);
        Entry* victim = slots.data();
        Entry least = work_mask + 1;
        for (Entry& slot : slots) {
            const Entry entry = load(slot);
            if (matches(entry, hash)) {
                const Bounds known = bounds_of(entry);
                bounds = {std::max(bounds.lowest, known.lowest),
                          std::min(bounds.highest, known.highest)};
                work = std::max(work, entry & work_mask);
                victim = &slot;
                break;
            }
            victim = (entry & work_mask) < least ? &slot : victim;
            least = std::min(least, entry & work_mask);
        }
        std::atomic_ref(*victim).store(pack(hash, bounds) | work, std::memory_order_relaxed);
    }

private:
    /// From the top: the hash's low 48 bits, 6 for each bound and 4 for the work. The bucket's
    /// number holds the rest of the hash. Zero stands for the widest bounds.
    using Entry = std::uint64_t;
    using Bucket = std::array<Entry, 4>;
    static constexpr Entry work_mask = 15;
    static_assert(smallest_bytes / sizeof(Bucket) >= 1 << 16);

    ARCADE_INLINE static Entry load(Entry& slot) {
        return std::atomic_ref(slot).load(std::memory_order_relaxed);
    }

    ARCADE_INLINE static bool matches(Entry entry, Hash hash) {
        return (entry ^ static_cast<Entry>(hash) << 16) < 1 << 16;
    }

    ARCADE_INLINE static Entry pack(Hash hash, Bounds bounds) {
        return static_cast<Entry>(hash) << 16 |
               static_cast<Entry>(bounds.lowest - Bounds{}.lowest) << 10 |
               static_cast<Entry>(Bounds{}.highest - bounds.highest) << 4;
    }

    ARCADE_INLINE static Bounds bounds_of(Entry entry) {
        return {Bounds{}.lowest + static_cast<int>(entry >> 10 & 63),
                Bounds{}.highest - static_cast<int>(entry >> 4 & 63)};
    }

    [[nodiscard]] ARCADE_INLINE Bucket& bucket(Hash hash) const {
        return buckets_[static_cast<std::uint64_t>(hash) >> index_shift_];
    }

    std::size_t bytes_;
    int index_shift_;
    void* mapping_;
    Bucket* buckets_;
};

}  // namespace arcade::connect::solver
