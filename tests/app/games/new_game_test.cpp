// Nim joins the arcade by one entry in a list of games: see docs/internals/adding-a-game.md.

#include <gmock/gmock.h>

#include "app/host/guest/hosted_games.hpp"
#include "app/host/hub/referee.hpp"
#include "tests/app/games/nim/module.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/typist.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/home.hpp"
#include "ui/lines/home/main_menu.hpp"

namespace arcade::app {
namespace {

using kit::Key;
using testing::HasSubstr;

using WithNim = GameList<NimModule, ConnectModule>;

std::string type_at_menu(const Catalogue& catalogue, const control::Services& services,
                         const test::Answers& answers) {
    const auto menu = [&](lines::Console& console) {
        lines::run_main_menu(catalogue, {services, console});
    };
    return test::talk(menu, answers, {.pictures = false, .may_quit = true}).text;
}

TEST(ANewGame, IsBegunOnTheScreenAndFinishedInLines) {
    const Catalogue catalogue = catalogue_of(all_games<WithNim>(), "ada");
    test::Stage stage;
    const home::Context context{catalogue, stage.services(), stage.settings};
    stage.show(home::home_screen(context));
    EXPECT_TRUE(stage.shows("Take the last stick")) << stage.picture();
    stage.type("1");
    stage.press(Key::enter);
    stage.type("2");
    EXPECT_TRUE(stage.shows("4 sticks left")) << stage.picture();

    const std::string text =
        type_at_menu(catalogue, stage.services(), {"c", "one", "commands", "two", "m", "h"});
    EXPECT_THAT(text, HasSubstr("Continue Nim: 4 sticks left"));
    EXPECT_THAT(text, HasSubstr("two: take two sticks."));
    EXPECT_THAT(text, HasSubstr("You win!"));
    EXPECT_THAT(text, HasSubstr("Nim, sticks: 0 sticks left"));
}

class ANewSharedGame : public hosted::HostedTest {
protected:
    /// The tests never open a guest's keys.
    struct NoAccount : account::Account {
        MOCK_METHOD(Result<std::vector<account::StoredKey>>, keys, (), (const, override));
        MOCK_METHOD(Status, remove_key, (const account::PublicKey&), (override));
        MOCK_METHOD(Result<std::string>, replace_ticket, (), (override));
    };

    struct Guest {
        explicit Guest(GuestStore& own)
            : store(own),
              context{own.hub()},
              catalogue(catalogue_of(all_games<WithNim>(), own.hub().player())) {
            add_hosted_places<WithNim>(context, catalogue, {make_computer()}, account);
        }

        [[nodiscard]] control::Services services() { return {store, store, seeds}; }

        GuestStore& store;
        SeedSequence seeds{Seed{1}};
        NoAccount account;
        hosted::Context context;
        Catalogue catalogue;
    };
};

TEST_F(ANewSharedGame, IsPlayedFromTheLobbyOnTheScreenAndInLines) {
    Guest ada(store_of("ada"));
    Guest bo(store_of("bo"));
    test::Stage stage;
    const auto ada_sees = [&](std::string_view text) {
        guest("ada");
        stage.wait(0);
        return stage.shows(text);
    };
    const auto bo_types = [&](const test::Answers& answers) {
        guest("bo");
        return type_at_menu(bo.catalogue, bo.services(), answers);
    };

    stage.show(*hosted::friends(ada.context).screen({ada.services(), stage.settings}));
    stage.press(Key::down);
    ASSERT_TRUE(stage.shows("▸ Nim: play anyone")) << stage.picture();
    stage.press(Key::enter);
    EXPECT_THAT(bo_types({"friends", "1", "one"}), HasSubstr("one\nIt is not your turn."));
    ASSERT_TRUE(ada_sees("7 sticks left")) << stage.picture();
    stage.type("2");
    EXPECT_THAT(bo_types({"continue", "two"}), HasSubstr("5 sticks left."));

    // The hub of no player is the host's.
    ASSERT_TRUE(play_as_host<WithNim>(guest(""), guest("ada").rooms_of("ada").at(0)));
    EXPECT_THAT(bo_types({"continue", "two"}), HasSubstr("You win!"));
    EXPECT_TRUE(ada_sees("You lose.")) << stage.picture();

    const auto pages = statistics_pages(bo.catalogue, bo.store, bo.store);
    EXPECT_THAT(pages.front().figures.at(0).label, HasSubstr("With friends"));
}

}  // namespace
}  // namespace arcade::app
