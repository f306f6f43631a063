#pragma once

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "tests/support/memory_archive.hpp"
#include "ui/connect/control/route.hpp"

namespace arcade::connect {

/// One player's arcade, on a day that the test chooses.
struct StudentsArcade {
    explicit StudentsArcade(Seed seed = Seed{1}) : seeds(seed) {}

    [[nodiscard]] Services services() {
        control::Services lent{.archive = saved, .preferences = saved, .seeds = seeds};
        lent.today = [this] { return Day{20'000} + day; };
        return {lent, computer};
    }

    test::MemoryArchive saved;
    SeedSequence seeds;
    int day = 0;
    static inline Computer computer{asset("connect/book.bin")};
};

/// Lets it take its own steps until it waits for the player.
inline void await_player(Controller& controller) {
    for (int step = 0; step < 2 || controller.busy(); ++step) {
        ASSERT_TRUE(controller.advance());
    }
}

/// Does what Enter would, and returns where that leads.
inline std::optional<Destination> press_enter(Controller& controller) {
    for (const control::Action& action : controller.actions()) {
        if (std::ranges::count(action.keys, Key::enter) > 0) {
            EXPECT_TRUE(action());
            break;
        }
    }
    return controller.take_navigation().destination;
}

inline void type_word(Controller& controller, std::string_view word) {
    const control::Actions actions = controller.actions();
    const auto action = std::ranges::find(actions, word, &control::Action::word);
    ASSERT_NE(action, actions.end()) << word;
    ASSERT_TRUE((*action)());
}

}  // namespace arcade::connect
