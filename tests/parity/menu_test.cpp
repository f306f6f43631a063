#include <gmock/gmock.h>

#include "app/games/games.hpp"
#include "tests/support/activities.hpp"

namespace arcade::test {
namespace {

TEST(Parity, EveryActivityHasAScreenAndADialogue) {
    const Catalogue catalogue = app::catalogue_of(app::all_games(), "ada");
    for (const Activity* activity : all_activities(catalogue)) {
        EXPECT_TRUE(activity->screen && activity->dialogue) << activity->label;
    }
}

}  // namespace
}  // namespace arcade::test
