#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <span>

#include "engine/connect/solver/bounds.hpp"
#include "engine/connect/solver/shape.hpp"

namespace arcade::connect::solver {

/// Bounds on the positions searched so far, for boards of one size. Threads share it without
/// locks: an entry is one word, which identifies its position exactly. For wide sets, the upper
/// half of the key stands beside it. Threads may leave the two out of step, but that misleads
/// only a position whose hash is the same in all 64 bits.
template <class Set>
class TranspositionTable {
    static constexpr bool is_wide = bits_in<Set> > 64;
    static constexpr int bound_bits = is_wide ? 7 : 6;
    static constexpr int work_bits = 4;
    static constexpr int data_bits = 2 * bound_bits + work_bits;
    static constexpr int entries_in_bucket = 4;
    static constexpr std::size_t words_in_bucket = is_wide ? 8 : 4;

public:
    /// A position's key, with its lower word scrambled without loss.
    enum class Hash : Set {};

    /// An entry's data displaces the top of the digest. So the bucket's number must hold that much,
    /// unless there is room for it above the upper half of the key.
    [[nodiscard]] static constexpr std::size_t smallest_bytes(Size size) {
        const bool has_room = is_wide && size.columns * stride_of(size) + data_bits <= bits_in<Set>;
        return has_room ? std::size_t{2} << 20 : sizeof(Entry) * words_in_bucket << data_bits;
    }

    /// The words are a power of two, and last longer than this view of them.
    explicit TranspositionTable(std::span<std::uint64_t> words)
        : words_(words.data()),
          index_shift_(64 - std::countr_zero(words.size() / words_in_bucket)) {}

    /// Shares each bucket of the first half of the words between the two that take its place.
    void spread_from_first_half() const {
        const Entry newest_index_bit = Entry{1} << index_shift_;
        const bool is_in_entry = index_shift_ < 64 - data_bits;
        for (std::size_t index = std::size_t{1} << (63 - index_shift_); index-- > 0;) {
            std::array<Entry, words_in_bucket> old;
            std::copy_n(words_ + index * words_in_bucket, words_in_bucket, old.begin());
            Entry* const pair = words_ + 2 * index * words_in_bucket;
            for (std::size_t word = 0; word < words_in_bucket; ++word) {
                const std::size_t slot = word % entries_in_bucket;
                const Entry digest = is_in_entry ? old[slot] >> data_bits
                                                 : old[words_in_bucket - entries_in_bucket + slot];
                const Entry moved = (digest & newest_index_bit) != 0 ? old[word] : 0;
                pair[word] = old[word] ^ moved;
                pair[words_in_bucket + word] = moved;
            }
        }
    }

    [[nodiscard]] ARCADE_INLINE static Hash hash(Set key) {
        constexpr std::uint64_t golden = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t scrambled =
            (low_word(key) ^ reversed_bytes(high_word(key) * golden)) * golden;
        return static_cast<Hash>(key ^ low_word(key) ^ scrambled);
    }

    /// The part of a hash that depends on the whole key.
    [[nodiscard]] ARCADE_INLINE static std::uint64_t digest(Hash hash) {
        return low_word(static_cast<Set>(hash));
    }

    ARCADE_INLINE void prefetch(Hash hash) const { __builtin_prefetch(bucket(hash)); }

    [[nodiscard]] ARCADE_INLINE Bounds find(Hash hash) const {
        Entry* const slots = bucket(hash);
        Entry found = 0;
#pragma GCC unroll 4
        for (int slot = 0; slot < entries_in_bucket; ++slot) {
            const Entry entry = load(slots[slot]);
            found = mismatch(entry, &slots[slot], hash) == 0 ? entry : found;
        }
        return bounds_of(found);
    }

    /// Adds to what is known of a position, or else replaces the entry that took the fewest nodes.
    ARCADE_INLINE void store(Hash hash, Bounds bounds, std::uint64_t nodes) const {
        Entry* const slots = bucket(hash);
        Entry work = std::min<Entry>(std::bit_width(nodes * nodes) / 3, work_mask);
        Entry* victim = slots;
        Entry least = work_mask + 1;
        for (Entry& slot : std::span(slots, entries_in_bucket)) {
            const Entry entry = load(slot);
            if (mismatch(entry, &slot, hash) == 0) {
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
        if constexpr (is_wide) {
            save(victim[entries_in_bucket], second_word(hash));
        }
        save(*victim, pack(hash, bounds) | work);
    }

private:
    /// From the top: the digest's low bits, both bounds, and the work. Zero stands for the widest
    /// bounds.
    using Entry = std::uint64_t;
    static constexpr Entry work_mask = (1 << work_bits) - 1;
    static constexpr int bound_mask = (1 << bound_bits) - 1;
    static constexpr Bounds widest{-bound_mask / 2, bound_mask / 2 + 1};

    ARCADE_INLINE static Entry load(Entry& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }

    ARCADE_INLINE static void save(Entry& word, Entry value) {
        std::atomic_ref(word).store(value, std::memory_order_relaxed);
    }

    ARCADE_INLINE static Entry second_word(Hash hash) {
        return high_word(static_cast<Set>(hash)) ^ (digest(hash) & ~(~Entry{0} >> data_bits));
    }

    /// Zero if the entry, which was read from the slot, is this position's.
    ARCADE_INLINE static Entry mismatch(Entry entry, Entry* slot, Hash hash) {
        const Entry in_entry = (entry ^ digest(hash) << data_bits) >> data_bits;
        if constexpr (is_wide) {
            return in_entry | (load(slot[entries_in_bucket]) ^ second_word(hash));
        }
        return in_entry;
    }

    ARCADE_INLINE static Entry pack(Hash hash, Bounds bounds) {
        const auto lowest = static_cast<Entry>(std::max(bounds.lowest - widest.lowest, 0));
        const auto highest = static_cast<Entry>(std::max(widest.highest - bounds.highest, 0));
        return digest(hash) << data_bits | (lowest << bound_bits | highest) << work_bits;
    }

    ARCADE_INLINE static Bounds bounds_of(Entry entry) {
        const auto both = static_cast<int>(entry >> work_bits & ((1 << 2 * bound_bits) - 1));
        return {widest.lowest + (both >> bound_bits), widest.highest - (both & bound_mask)};
    }

    [[nodiscard]] ARCADE_INLINE Entry* bucket(Hash hash) const {
        return words_ + (digest(hash) >> index_shift_) * words_in_bucket;
    }

    Entry* words_;
    int index_shift_;
};

}  // namespace arcade::connect::solver
