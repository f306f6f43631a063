#include "ui/blackjack/screens/hosted/shared_view.hpp"

#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/engine/blackjack/stacked.hpp"

namespace arcade::blackjack::test {
namespace {

/// Five players, of whom the first two have split eights four ways. The second is still to finish.
SharedScene full_table(int focus) {
    SharedRounds rounds({}, Seed{1});
    rounds.stack(cards("8 8 K 5 A 6 8 8 9 4 7 10 8 8 3 K 2 9 4 Q J 8 8 A 5 K 3 2 7"));
    std::vector<Seat> seats;
    for (int index = 0; index < 5; ++index) {
        rounds.buy_in(seats.emplace_back(Seat{index}));
        EXPECT_TRUE(rounds.play(seats.back(), CasinoMove::bet(Money::dollars(10))));
    }
    rounds.start(seats);
    for (const std::string_view word : split("P P P D H S H S P P P S H H S", " ")) {
        EXPECT_TRUE(rounds.play(rounds.to_act().value(), *parse_casino_move(word))) << word;
    }
    SharedScene shared{.focus = focus};
    for (const Seat seat : seats) {
        ShownChair& chair = shared.chairs.emplace_back(
            ShownChair{.seat = seat,
                       .name = "guest" + std::to_string(shared.chairs.size()),
                       .chips = rounds.player(seat).chips(),
                       .acting = seat == rounds.to_act()});
        const SeatView view = rounds.view(seat);
        for (const Event& event : view.events().all()) {
            chair.moment.table.apply(event);
        }
    }
    shared.scene = {.moment = shared.chairs[focus].moment, .takes_bets = true};
    return shared;
}

TEST(SharedTableView, ShowsEveryPlayerAndEverySplitHandAtEverySize) {
    const kit::Appearance appearance;
    for (const kit::Size size : {kit::Size{40, 14}, {50, 28}, {80, 22}, {120, 38}, {200, 58}}) {
        kit::Canvas canvas(size, appearance);
        const SharedLayout layout(canvas.bounds(), appearance, {.chat = true});
        draw_shared_table(canvas, layout, {}, full_table(1));
        const std::string picture = canvas.picture();
        for (const char* text : {"guest0", "guest2", "guest3", "guest4", "19", "bust", "▸15"}) {
            EXPECT_NE(picture.find(text), std::string::npos) << text << '\n' << picture;
        }
        EXPECT_NE(picture.find(size.height > 14 ? "4 hands" : "×4"), std::string::npos) << picture;
    }
}

TEST(SharedTableView, AStakeStandsBesideItsOwnersTotal) {
    const kit::Appearance appearance;
    kit::Canvas canvas({80, 22}, appearance);
    const SharedLayout layout(canvas.bounds(), appearance, {.chat = true});
    draw_shared_table(canvas, layout, {}, full_table(1));
    EXPECT_NE(canvas.picture().find("4 hands $50"), std::string::npos) << canvas.picture();
}

}  // namespace
}  // namespace arcade::blackjack::test
