#include "engine/core/random.hpp"

#include <array>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/fairness.hpp"

// The pinned values are part of the saved format: if one changes, old games replay wrongly.

namespace arcade {
namespace {

std::vector<int> draws(Seed seed, int bound, int count) {
    Random random(seed);
    std::vector<int> drawn(count);
    for (int& value : drawn) {
        value = random.below(bound);
    }
    return drawn;
}

TEST(Random, IsSplitMix64) {
    Random random(Seed{1234567});
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
    EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Random, BoundedDrawsArePinned) {
    EXPECT_EQ(draws(Seed{7}, 6, 12), (std::vector{2, 0, 5, 3, 2, 1, 2, 1, 0, 2, 0, 5}));
    EXPECT_EQ(draws(Seed{7}, 1, 3), (std::vector{0, 0, 0}));
}

TEST(Random, RejectedDrawsArePinned) {
    // These six take eight numbers from the generator.
    EXPECT_EQ(draws(Seed{7}, 1'500'000'000, 6),
              (std::vector{584744622, 25182441, 1351141020, 874395439, 678662842, 492115108}));
}

TEST(Random, ShuffleIsPinned) {
    std::array items{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    Random(Seed{7}).shuffle<int>(items);
    EXPECT_EQ(items, (std::array{9, 5, 8, 6, 1, 2, 4, 7, 0, 3}));
}

TEST(Random, DerivedSeedsArePinned) {
    EXPECT_EQ(derive(Seed{7}, 0), Seed{7198629298441230944});
    EXPECT_EQ(derive(Seed{7}, 1), Seed{665355204305353140});
    SeedSequence seeds(Seed{7});
    EXPECT_EQ(seeds.next(), Seed{7});
    EXPECT_EQ(seeds.next(), Seed{6000458157774136795});
}

TEST(Random, NearbySeedsAndUsesDeriveDistinctSeeds) {
    std::set<Seed> derived;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        for (std::uint64_t use = 0; use < 50; ++use) {
            derived.insert(derive(Seed{seed}, use));
        }
    }
    EXPECT_EQ(derived.size(), 2500U);
}

TEST(Random, LargeBoundsHaveNoBias) {
    // Scaling 32 bits to this bound without rejection gives the remainders in the ratio 3:3:2.
    std::map<int, int> remainders;
    for (const int value : draws(Seed{1}, 3 << 29, 9'000)) {
        ++remainders[value % 3];
    }
    EXPECT_TRUE(test::looks_uniform(remainders, 3));
}

TEST(Random, EveryOrderOfAShuffleIsEquallyLikely) {
    Random random(Seed{2});
    std::map<std::array<int, 4>, int> orders;
    for (int i = 0; i < 24'000; ++i) {
        std::array items{0, 1, 2, 3};
        random.shuffle<int>(items);
        ++orders[items];
    }
    EXPECT_TRUE(test::looks_uniform(orders, 24));
}

TEST(Random, TheFairnessCheckCatchesTheNaiveShuffle) {
    Random random(Seed{2});
    std::map<std::array<int, 4>, int> orders;
    for (int i = 0; i < 24'000; ++i) {
        std::array items{0, 1, 2, 3};
        for (int& item : items) {
            std::swap(item, items[random.below(4)]);
        }
        ++orders[items];
    }
    EXPECT_FALSE(test::looks_uniform(orders, 24));
}

TEST(Random, ShufflingOneItemOrNoneDrawsNothing) {
    Random random(Seed{3});
    std::array one{1};
    random.shuffle<int>(one);
    random.shuffle<int>({});
    EXPECT_EQ(random, Random(Seed{3}));
}

TEST(Random, ChanceIsExactAtItsEnds) {
    Random random(Seed{4});
    for (int i = 0; i < 1000; ++i) {
        ASSERT_FALSE(random.chance(0));
        ASSERT_TRUE(random.chance(100));
    }
}

}  // namespace
}  // namespace arcade
