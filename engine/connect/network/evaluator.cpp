#include "engine/connect/network/evaluator.hpp"

#include <algorithm>
#include <cstring>

namespace arcade::connect::network {
namespace {

using Units = Weights::Units;
using Vector = std::int16_t __attribute__((vector_size(32)));
constexpr int units_per_vector = sizeof(Vector) / sizeof(std::int16_t);

ARCADE_INLINE Vector vector_at(const Units& units, int first) {
    Vector vector;
    std::memcpy(&vector, &units[first], sizeof vector);
    return vector;
}

ARCADE_INLINE void add_to(Units& sum, const Units& row) {
#pragma GCC unroll 4
    for (int first = 0; first < column_units; first += units_per_vector) {
        const Vector total = vector_at(sum, first) + vector_at(row, first);
        std::memcpy(&sum[first], &total, sizeof total);
    }
}

ARCADE_INLINE void exchange_in(Units& sum, const Units& old_row, const Units& new_row) {
#pragma GCC unroll 4
    for (int first = 0; first < column_units; first += units_per_vector) {
        const Vector total =
            vector_at(sum, first) - vector_at(old_row, first) + vector_at(new_row, first);
        std::memcpy(&sum[first], &total, sizeof total);
    }
}

ARCADE_INLINE void cut_off(Units& units) {
    for (std::int16_t& unit : units) {
        unit = std::min<std::int16_t>(std::max<std::int16_t>(unit, 0), unit_ceiling);
    }
}

ARCADE_INLINE int weighted_sum(const Units& units, const Units& weights) {
    int sum = 0;
    for (int unit = 0; unit < column_units; ++unit) {
        sum += units[unit] * weights[unit];
    }
    return sum / weight_one;
}

}  // namespace

/// The two hot functions, each compiled for every instruction set.
struct Evaluator::Kernels {
    ARCADE_INLINE static void drop(const Evaluator& self, const State& before, int column,
                                   State& after) {
        struct Change {
            int column;
            int old_row;
            int new_row;
        };
        // Whether a line is open is hard to predict, so the changes are listed without a branch.
        std::array<Change, 3 * line_length> changes;
        int count = 0;
        after = before;
        after.inputs.drop(self.layout_, column, [&](int left, int from, int to, bool was_open) {
            changes[count] = {left, from, to};
            count += static_cast<int>(was_open);
        });
        const auto& rows = self.weights_->rows;
        for (const Change& change : std::span(changes).first(count)) {
#pragma GCC unroll 4
            for (int cell = 0; cell < line_length; ++cell) {
                exchange_in(after.sums[change.column + cell], rows[change.old_row + cell],
                            rows[change.new_row + cell]);
            }
        }
    }

    ARCADE_INLINE static Judgement judge(const Evaluator& self, const State& state,
                                         const Discs& discs) {
        alignas(64) std::array<Units, longest_side> columns = state.sums;
        state.inputs.for_each_column_row(self.layout_, discs, [&](int column, int row) {
            add_to(columns[column], self.weights_->rows[row]);
        });

        const Weights::Head& head = self.weights_->heads[state.inputs.colour_to_move()];
        Judgement judgement;
        alignas(64) Units board{};
        for (int column = 0; column < self.layout_.shape().columns; ++column) {
            cut_off(columns[column]);
            add_to(board, columns[column]);
            judgement.ratings[column] = weighted_sum(columns[column], head.rating);
        }
        std::int64_t value = 0;
        for (int unit = 0; unit < hidden_units; ++unit) {
            const int hidden = weighted_sum(board, head.hidden[unit]) + head.bias[unit];
            value += std::int64_t{std::max(hidden, 0)} * head.value[unit];
        }
        judgement.value = static_cast<int>(value / weight_one);
        return judgement;
    }

    static void portable_drop(const Evaluator& self, const State& before, int column,
                              State& after) {
        drop(self, before, column, after);
    }
    static Judgement portable_judge(const Evaluator& self, const State& state, const Discs& discs) {
        return judge(self, state, discs);
    }

#ifdef __x86_64__
    [[gnu::target("avx2")]] static void avx2_drop(const Evaluator& self, const State& before,
                                                  int column, State& after) {
        drop(self, before, column, after);
    }
    [[gnu::target("avx2")]] static Judgement avx2_judge(const Evaluator& self, const State& state,
                                                        const Discs& discs) {
        return judge(self, state, discs);
    }
#endif
};

Evaluator::Evaluator(Size size, const Weights& weights, [[maybe_unused]] bool portable)
    : layout_(size),
      weights_(&weights),
      drop_(Kernels::portable_drop),
      judge_(Kernels::portable_judge) {
#ifdef __x86_64__
    if (!portable && __builtin_cpu_supports("avx2")) {
        drop_ = Kernels::avx2_drop;
        judge_ = Kernels::avx2_judge;
    }
#endif
}

Evaluator::State Evaluator::state_of(const Discs& discs) const {
    State state{{}, Inputs(layout_, discs)};
    state.inputs.for_each_line(layout_, [&](int column, int row) {
        for (int cell = 0; cell < line_length; ++cell) {
            add_to(state.sums[column + cell], weights_->rows[row + cell]);
        }
    });
    return state;
}

}  // namespace arcade::connect::network
