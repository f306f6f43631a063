#include <gmock/gmock.h>

#include "tests/support/memory_archive.hpp"
#include "ui/blackjack/control/plan_controller.hpp"

namespace arcade::blackjack::test {
namespace {

/// A guest's plan at a one-deck table, with a note of how often it has waited in the queue.
class GuestsPlan : public testing::Test {
protected:
    GuestsPlan() { finish(); }

    void finish() {
        do {
            ASSERT_TRUE(controller.advance());
        } while (controller.progress());
    }

    void set(std::string_view option, std::string_view typed) {
        const control::Settings all = controller.settings();
        ASSERT_TRUE(std::ranges::find(all, option, &control::Setting::option)->set(typed));
        ASSERT_TRUE(controller.advance());
    }

    const Plan& plan() { return *controller.plan().value(); }

    arcade::test::MemoryArchive saved;
    SeedSequence seeds{Seed{1}};
    int turns = 0;
    control::Services services{
        .archive = saved,
        .preferences = saved,
        .seeds = seeds,
        .queue = [this](const std::function<void()>& work, const std::stop_token&) {
            ++turns;
            work();
        }};
    PlanController controller{services, std::make_shared<TableSetUp>(saved, Rules{.decks = 1}),
                              1'000'000};
};

TEST_F(GuestsPlan, WaitsItsTurnForEachShareAndPlaysAgainOnlyForAnotherTable) {
    // The indices, and ten shares of the rounds.
    EXPECT_EQ(turns, 11);
    EXPECT_EQ(plan().result.all.rounds, 1'000'000);
    const Money least = plan().bets.least();

    set("--bankroll", "40,000");
    set("--spread", "1-4");
    EXPECT_GT(plan().bets.least(), least * 3);
    EXPECT_EQ(plan().bets.most(), plan().bets.least() * 4);
    set("--sit-out-below", "99");
    EXPECT_FALSE(controller.plan().value());
    EXPECT_FALSE(controller.actions().front()());
    set("--sit-out-below", "0");
    EXPECT_EQ(plan().bets.at(-1), Money{});
    EXPECT_EQ(turns, 11);

    set("--players", "3");
    EXPECT_FALSE(controller.plan());
    finish();
    EXPECT_EQ(turns, 21);
    EXPECT_EQ(controller.table().players, 3);

    const PlanTerms terms = plan().terms;
    PlanController later(services, std::make_shared<TableSetUp>(saved, Rules{.decks = 1}), 100'000);
    ASSERT_TRUE(later.advance() && later.advance());
    EXPECT_EQ(later.plan().value()->terms, terms);
}

}  // namespace
}  // namespace arcade::blackjack::test
