#include <gtest/gtest.h>

#include "app/games/games.hpp"
#include "tests/support/stage.hpp"
#include "ui/home/home.hpp"

namespace arcade::app {
namespace {

TEST(History, CallsAnUnnamedWinnerWhatTheBoardShows) {
    const Catalogue catalogue = catalogue_of(all_games(), "ada");
    test::Stage stage;
    Session<connect::Game> session =
        stage.services().begin<connect::Game>({.computer = std::nullopt});
    for (const int column : {0, 1, 0, 1, 0, 1, 0}) {
        ASSERT_TRUE(session.play(connect::Move::drop(connect::Column{column})));
    }
    const home::Context context{catalogue, stage.services(), stage.settings};
    stage.show(home::history_screen(context));
    EXPECT_TRUE(stage.shows("Red won in 7 moves")) << stage.picture();
    stage.settings.marks = true;
    stage.show(home::history_screen(context));
    EXPECT_TRUE(stage.shows("O won in 7 moves")) << stage.picture();
    EXPECT_EQ(catalogue.overview(stage.archive, stage.archive.list({}).at(0).id).headline,
              "O won in 7 moves");
}

}  // namespace
}  // namespace arcade::app
