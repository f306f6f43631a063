#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "engine/connect/solver/children.hpp"

// To hold off a loss until a given move, the defender can reserve the top cells of some columns.
// It never plays first into a reserve, and answers there on top, so it is sure of the reserve's
// second, fourth and sixth cells. It runs out of other moves only when little but the reserves is
// left, and that must be too late to matter: the slack is how many cells may be empty by then.
// A plan is one choice of reserves on the standard board.

namespace arcade::connect::solver {

/// One bit for each of 256 plans.
struct alignas(Lanes) PlanBlock {
    Lanes bits;
};

/// Every plan that is sound for some slack and is not part of a larger one.
class PlanTable {
public:
    /// Greater slack has so many plans that they cost more time than they save.
    static constexpr int most_slack = 11;
    static constexpr int most_blocks = 10;

    /// Worked out on first use. An odd slack is the second player's, an even one the first's.
    [[nodiscard]] static const PlanTable& for_slack(int slack);

    [[nodiscard]] ARCADE_INLINE int blocks() const { return blocks_; }

    /// The blocks of the plans that secure a cell. None secures cell 64, the first of no cells.
    [[nodiscard]] ARCADE_INLINE const PlanBlock* securing(int cell) const {
        return &by_cell_[cell * blocks_];
    }

private:
    explicit PlanTable(int slack);

    template <int Slack>
    static const PlanTable& instance();

    int blocks_ = 0;
    std::vector<PlanBlock> by_cell_;
};

/// A set of one table's plans, all of which are tested against a line at once.
class Plans {
public:
    /// All of them.
    ARCADE_INLINE explicit Plans(const PlanTable& table) : table_(table) {}

    /// Keeps the plans that secure one of the cells. If there are none, keeps all and says false.
    /// It reads four cells, without a branch; to overlook a fifth is only to miss a proof.
    ARCADE_INLINE bool keep_securing_any(Cells cells) {
        std::array<const PlanBlock*, 4> rows;
#pragma GCC unroll 4
        for (const PlanBlock*& row : rows) {
            row = table_.securing(std::countr_zero(cells));
            cells = without_first(cells);
        }
        return keep([&](int block) __attribute__((always_inline)) {
            return rows[0][block].bits | rows[1][block].bits | rows[2][block].bits |
                   rows[3][block].bits;
        });
    }

    /// Likewise for the plans that secure none of the cells.
    ARCADE_INLINE bool keep_securing_none(Cells cells) {
        for (; cells != 0; cells = without_first(cells)) {
            const PlanBlock* row = table_.securing(std::countr_zero(cells));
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
