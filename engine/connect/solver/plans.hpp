#pragma once

#include <array>

#include "engine/connect/solver/plan_table.hpp"

namespace arcade::connect::solver {

/// A set of one table's plans, all of which are tested against a line at once.
class Plans {
public:
    /// All of them.
    ARCADE_INLINE explicit Plans(const PlanTable& table) : table_(table) {}

    /// Keeps the plans that secure one of the cells. If there are none, keeps all and says false.
    /// It reads four cells, without a branch; to overlook a fifth is only to miss a proof.
    template <class Set>
    ARCADE_INLINE bool keep_securing_any(Set cells) {
        std::array<const PlanBlock*, 4> rows;
#pragma GCC unroll 4
        for (const PlanBlock*& row : rows) {
            row = table_.securing(index_of(cells));
            cells = without_first(cells);
        }
        return keep([&](int block) __attribute__((always_inline)) {
            return rows[0][block].bits | rows[1][block].bits | rows[2][block].bits |
                   rows[3][block].bits;
        });
    }

    /// Likewise for the plans that secure none of the cells.
    template <class Set>
    ARCADE_INLINE bool keep_securing_none(Set cells) {
        for (; cells != 0; cells = without_first(cells)) {
            const PlanBlock* row = table_.securing(index_of(cells));
            if (!keep([&](int block) __attribute__((always_inline)) { return ~row[block].bits; })) {
                return false;
            }
        }
        return true;
    }

private:
    using Blocks = std::array<PlanBlock, PlanTable::most_blocks>;

    static constexpr Blocks every_plan = [] {
        Blocks blocks{};
        blocks.fill({~Lanes{}});
        return blocks;
    }();

    template <class Wanted>
    ARCADE_INLINE bool keep(Wanted wanted) {
        Blocks& next = buffers_[spare_];
        Lanes any{};
        for (int block = 0, count = table_.blocks(); block < count; ++block) {
            next[block].bits = (*kept_)[block].bits & wanted(block);
            any |= next[block].bits;
        }
        if (united(any) == 0) {
            return false;
        }
        kept_ = &next;
        spare_ ^= 1;
        return true;
    }

    const PlanTable& table_;
    const Blocks* kept_ = &every_plan;
    int spare_ = 0;
    std::array<Blocks, 2> buffers_;
};

}  // namespace arcade::connect::solver
