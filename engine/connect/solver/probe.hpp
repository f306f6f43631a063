#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <optional>

#include "engine/connect/solver/book.hpp"
#include "engine/connect/solver/node.hpp"
#include "engine/connect/solver/table.hpp"

namespace arcade::connect::solver {

/// The positions that threads are searching just now, so that each can prefer other work. It is
/// only advice: a lost or stale mark costs time, never correctness.
class Claims {
public:
    [[nodiscard]] bool is_claimed(Table::Hash hash) {
        return slot(hash).load(std::memory_order_relaxed) == hash;
    }
    void claim(Table::Hash hash) { slot(hash).store(hash, std::memory_order_relaxed); }
    void release(Table::Hash hash) { slot(hash).store({}, std::memory_order_relaxed); }

private:
    std::atomic<Table::Hash>& slot(Table::Hash hash) {
        return slots_[static_cast<std::uint64_t>(hash) >> 52];
    }

    std::array<std::atomic<Table::Hash>, 1 << 12> slots_{};
};

/// One thread's search for whether a position scores at least `target`.
struct Probe {
    const Shape& shape;
    Node root;
    int target;
    Table& table;
    const Book& book;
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

/// The root must have a safe move.
[[nodiscard]] ProbeResult run(const Probe& probe, Instructions instructions);

}  // namespace arcade::connect::solver
