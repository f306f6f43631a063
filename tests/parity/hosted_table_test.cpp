#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "app/games/games.hpp"
#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "engine/dice/hosted/shared_rounds.hpp"
#include "engine/hosted/table_room.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/typist.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::test {
namespace {

/// Two guests, each alone at a shared table with the same seed: one on the screen, one in lines.
class TableParity : public hosted::HostedTest {
protected:
    /// Returns the moves, without the seats, the times and the guest's name.
    template <class Module>
    std::vector<std::string> expect_the_same(std::string_view keys, const Answers& answers) {
        const auto on_screen =
            play<Module>("ada", [&](const Activity& room, const control::Services& services) {
                Stage stage;
                stage.show(*room.screen({services, stage.settings}));
                for (const char key : keys) {
                    stage.press(key == '\n' ? kit::Key::enter : kit::key(key));
                }
            });
        const auto in_lines =
            play<Module>("bo", [&](const Activity& room, const control::Services& services) {
                talk([&](lines::Console& console) { room.dialogue({services, console}); }, answers);
            });
        EXPECT_EQ(on_screen, in_lines);
        EXPECT_EQ(store_of("ada").list({}).at(0).summary, store_of("bo").list({}).at(0).summary);
        return on_screen;
    }

private:
    template <class Module>
    std::vector<std::string> play(
        const std::string& name,
        const std::function<void(const Activity&, const control::Services&)>& player) {
        using Table = typename Module::Hosted;
        const GameId id =
            *guest(name).open_table(Table::kind, Table::encode(typename Table::Options{}));
        SQLite::Database(folder / "arcade.db", SQLite::OPEN_READWRITE)
            .exec("UPDATE games SET seed = 1");
        EXPECT_TRUE(hosted::sit_at<Table>(guest(name), id));
        hosted::Context context{guest(name)};
        Catalogue catalogue = app::catalogue_of(app::all_games(), name);
        context.add(Module::shared(context, {}), catalogue);
        SeedSequence seeds(Seed{1});
        player(context.room(std::string(Table::kind), id), {store_of(name), store_of(name), seeds});

        const Record record = *store_of(name).record(id);
        std::vector<std::string> words;
        for (const std::string& move : std::span(record.moves).subspan(1)) {
            words.push_back(hosted::TimedWord::decode(move)->word);
        }
        return words;
    }
};

TEST_F(TableParity, TwoRollsOfTheDice) {
    EXPECT_THAT(expect_the_same<app::DiceModule>("h5\ns2.50\n", {"5", "high", "2.50", "s"}),
                testing::ElementsAre("H500", "S250"));
}

TEST_F(TableParity, ARoundOfBlackjack) {
    EXPECT_THAT(expect_the_same<app::BlackjackModule>("20\ns", {"20", "s"}),
                testing::ElementsAre(testing::StartsWith("B2000"), testing::StartsWith("S")));
}

}  // namespace
}  // namespace arcade::test
