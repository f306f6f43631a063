#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <span>

#include "engine/connect/solver/book.hpp"
#include "engine/connect/solver/history.hpp"
#include "engine/connect/solver/planner.hpp"
#include "engine/connect/solver/position.hpp"

namespace arcade::connect::solver {

/// The positions that threads are searching just now, so that each can prefer other work. It is
/// only advice: a lost or stale mark costs time, never correctness.
class Claims {
public:
    [[nodiscard]] bool is_claimed(std::uint64_t hash) {
        return slot(hash).load(std::memory_order_relaxed) == hash;
    }
    void claim(std::uint64_t hash) { slot(hash).store(hash, std::memory_order_relaxed); }
    void release(std::uint64_t hash) { slot(hash).store(0, std::memory_order_relaxed); }

private:
    std::atomic<std::uint64_t>& slot(std::uint64_t hash) { return slots_[hash >> 52]; }

    std::array<std::atomic<std::uint64_t>, 1 << 12> slots_{};
};

/// What one thread keeps from search to search, besides the table. It changes only their speed.
struct Experience {
    History history;
    Planner planner;
};

/// One thread's search for whether a position scores at least `target`.
struct Probe {
    const Position& position;
    int target;
    /// The words of a Table for the board's size.
    std::span<std::uint64_t> table;
    const Book& book;
    Experience& experience;
    /// Shared by the threads on this question; null for a thread on its own.
    Claims* claims;
    /// Told the nodes so far, answers how many more may pass before it is asked again. Zero ends
    /// the search.
    std::function<std::uint64_t(std::uint64_t)> allowance;
};

struct ProbeResult {
    /// If at least the target, the score is no lower; otherwise it is no higher. None if cut short.
    std::optional<int> bound;
    std::uint64_t nodes = 0;
};

enum class Instructions {
    best,      ///< The widest that this processor has.
    portable,  ///< Those of every processor of its family.
};

/// The position must have a safe move.
[[nodiscard]] ProbeResult run(const Probe& probe, Instructions instructions);

}  // namespace arcade::connect::solver
