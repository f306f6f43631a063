#include "engine/connect/solver/plan_table.hpp"

#include <algorithm>
#include <array>

namespace arcade::connect::solver {
namespace {

constexpr int plans_in_block = sizeof(PlanBlock) * 8;

/// What decides whether a choice of reserves is sound, and whether it could be larger.
struct Depths {
    static constexpr int no_odd = 31;

    int total = 0;
    int least_odd = no_odd;
    int next_odd = no_odd;
    unsigned with_room = 0;  ///< A bit for each depth whose column has two more empty cells.
    bool has_room_for_three = false;

    [[nodiscard]] Depths with(int depth, int empty) const {
        const int odd = depth % 2 == 1 ? depth : no_odd;
        return {total + depth, std::min(least_odd, odd),
                std::min(next_odd, std::max(least_odd, odd)),
                with_room | (depth + 2 <= empty ? 1U << depth : 0),
                has_room_for_three || (depth == 0 && empty >= 3)};
    }

    /// Whether the defender, on its turn, is left with only reserved cells too late to matter.
    /// Whose turn it is fixes their parity, and only using up an odd reserve changes that.
    [[nodiscard]] bool is_sound(int slack) const {
        return total - ((total - slack) % 2 == 0 ? 0 : least_odd) <= slack;
    }

    /// Whether no more reserves can make a sound plan with an odd one among them.
    [[nodiscard]] bool is_past(int slack) const {
        return total - (least_odd == no_odd ? 0 : least_odd) > slack;
    }

    [[nodiscard]] bool can_grow(int slack) const {
        const Depths other_deepened{total + 2, least_odd};
        const Depths least_odd_deepened{total + 2, std::min(least_odd + 2, next_odd)};
        const Depths three_added{total + 3, std::min(least_odd, 3)};
        return (with_room != 0 && other_deepened.is_sound(slack)) ||
               ((with_room >> least_odd & 1) != 0 && least_odd_deepened.is_sound(slack)) ||
               (has_room_for_three && three_added.is_sound(slack));
    }
};

/// Lists plans as the cells that they secure.
class PlanFinder {
public:
    PlanFinder(Size size, WideCells filled, int slack) : slack_(slack) {
        const Shape<WideCells> shape(size);
        WideCells even_reserves = 0;
        for (int column = 0; column < shape.columns; ++column) {
            const WideCells empty = shape.column(column) & ~filled;
            if (count_of(empty) >= 2) {
                columns_[column_count_++] = {empty & ~(empty >> 1), count_of(empty)};
                even_reserves |= empty & empty << 1 & shape.top_parity;
            }
        }
        plans_.reserve(plans_in_block);
        // With even reserves alone, a defender who moves with an odd number empty is never stuck.
        if (slack % 2 == 1) {
            plans_.push_back(even_reserves);
        }
        choose(0, {}, 0);
    }

    [[nodiscard]] bool has_too_many() const { return plans_.size() > most_plans; }
    [[nodiscard]] const std::vector<WideCells>& plans() const { return plans_; }

private:
    static constexpr std::size_t most_plans = std::size_t{PlanTable::most_blocks} * plans_in_block;

    struct OpenColumn {
        WideCells top;
        int empty;
    };

    void choose(int index, const Depths& chosen, WideCells secured) {
        if (index < column_count_) {
            choose_reserve(index, chosen, secured);
        } else if (chosen.is_sound(slack_) && !chosen.can_grow(slack_)) {
            plans_.push_back(secured);
        }
    }

    /// No reserve or an even one, and then an odd one.
    void choose_reserve(int index, const Depths& chosen, WideCells secured) {
        const auto [top, empty] = columns_[index];
        for (const int least : {0, 3}) {
            WideCells own = least == 0 ? 0 : top >> 1;
            for (int depth = least; depth <= empty && !has_too_many(); depth += 2) {
                const Depths next = chosen.with(depth, empty);
                if (next.is_past(slack_)) {
                    break;
                }
                choose(index + 1, next, secured | own);
                own |= depth == 0 ? top : own >> 2;
            }
        }
    }

    int slack_;
    std::array<OpenColumn, greatest_size.columns> columns_;
    int column_count_ = 0;
    std::vector<WideCells> plans_;
};

}  // namespace

// The bits left over in the last block are plans of no reserves, which are sound.
PlanTable::PlanTable(int bits, int plans)
    : plans_(plans),
      blocks_(std::max(1, (plans + plans_in_block - 1) / plans_in_block)),
      by_cell_(static_cast<std::size_t>(bits + 1) * blocks_) {}

std::optional<PlanTable> PlanTable::of(Size size, WideCells filled, int slack) {
    const PlanFinder finder(size, filled, slack);
    if (finder.has_too_many()) {
        return std::nullopt;
    }
    PlanTable table(fits<Cells>(size) ? bits_in<Cells> : bits_in<WideCells>,
                    static_cast<int>(finder.plans().size()));
    for (int plan = 0; plan < table.plans_; ++plan) {
        for (WideCells rest = finder.plans()[plan]; rest != 0; rest = without_first(rest)) {
            PlanBlock& block =
                table.by_cell_[index_of(rest) * table.blocks_ + plan / plans_in_block];
            block.bits[plan / 64 % lane_count] |= Cells{1} << plan % 64;
        }
    }
    return table;
}

}  // namespace arcade::connect::solver
