#include <gmock/gmock.h>

#include "app/games/games.hpp"
#include "engine/connect/notation.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/typist.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::test {
namespace {

/// A host's seeds and times are its own, so two matches are compared by what came of them.
class HostedParity : public hosted::HostedTest {
protected:
    using Player = std::function<void(const Activity& room, const control::Services&)>;

    /// The moves, how it ended and both ratings, once `player` has answered an opening in D.
    std::string outcome(const std::string& opener, const std::string& other, const Player& player) {
        const GameId id = pair(opener, other);
        EXPECT_TRUE(enter(opener, id).play(connect::MatchMove::Kind::drop, connect::Column{3}));

        hosted::Context context{guest(other)};
        Catalogue catalogue = app::catalogue_of(app::all_games(), other);
        context.add(app::ConnectModule::shared(context, {app::make_computer()}), catalogue);
        SeedSequence seeds(Seed{1});
        player(context.room("connect4", id), {store_of(other), store_of(other), seeds});

        const connect::MatchRoom room = enter(opener, id);
        return testing::PrintToString(std::tuple(
            format_position(room.match().board()),
            room.match().result().value().cause == connect::MatchResult::Cause::resignation,
            room.rating(connect::Side::o).after.value(),
            room.rating(connect::Side::x).after.value()));
    }
};

TEST_F(HostedParity, AMoveAndAResignationThatIsFirstDeclined) {
    const auto on_screen = [](const Activity& room, const control::Services& services) {
        Stage stage;
        stage.show(*room.screen({services, stage.settings}));
        stage.type("c ");
        for (const char* answer : {"n", "y"}) {
            for (const kit::Key pressed :
                 {kit::Key::escape, kit::Key::down, kit::Key::down, kit::Key::enter}) {
                stage.press(pressed);
            }
            EXPECT_TRUE(stage.shows("Resign?")) << stage.picture();
            stage.type(answer);
        }
    };
    const auto in_lines = [](const Activity& room, const control::Services& services) {
        const auto dialogue = [&](lines::Console& console) { room.dialogue({services, console}); };
        EXPECT_THAT(talk(dialogue, {"c", "resign", "n", "resign", "y"}).text,
                    testing::HasSubstr("cy wins the game. It counts as a rated loss. Resign?"));
    };
    EXPECT_EQ(outcome("ada", "bo", on_screen), R"(("43", true, 1662, 1338))");
    EXPECT_EQ(outcome("cy", "di", in_lines), R"(("43", true, 1662, 1338))");
}

}  // namespace
}  // namespace arcade::test
