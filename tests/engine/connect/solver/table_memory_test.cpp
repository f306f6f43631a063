#include "engine/connect/solver/table_memory.hpp"

#include <map>

#include <gtest/gtest.h>

#include "engine/connect/solver/transposition_table.hpp"
#include "tests/engine/connect/solver/helpers.hpp"

namespace arcade::connect::solver {
namespace {

template <class Set>
void expect_growth_to_keep_every_entry(Size size) {
    using Table = TranspositionTable<Set>;
    const std::size_t first_bytes = smallest_table_bytes(size);
    TableMemory memory(size, first_bytes, 16 * first_bytes);
    Random random{Seed{5}};
    std::map<typename Table::Hash, int> scores;
    for (int game = 0; game < 500; ++game) {
        const Position position = *Position::from(size, random_moves(size, 14, random));
        scores[Table::hash(static_cast<Set>(position.key()))] = game % 9 - 4;
    }
    for (const auto& [hash, score] : scores) {
        Table(memory.words()).store(hash, {score, score}, 1000);
    }
    while (memory.can_grow()) {
        memory.grow();
        for (const auto& [hash, score] : scores) {
            const Bounds found = Table(memory.words()).find(hash);
            ASSERT_EQ(found.lowest, score);
            ASSERT_EQ(found.highest, score);
        }
    }
    EXPECT_EQ(memory.words().size_bytes(), 16 * first_bytes);
}

TEST(TableMemory, KeepsEveryEntryAsItGrows) {
    expect_growth_to_keep_every_entry<Cells>({});
    expect_growth_to_keep_every_entry<WideCells>({8, 8});
    expect_growth_to_keep_every_entry<WideCells>({11, 10});
}

}  // namespace
}  // namespace arcade::connect::solver
