#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "app/games/games.hpp"
#include "engine/hosted/table_room.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/typist.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::test {
namespace {

/// Two contests with the same seed, each against a rival who sits out: one on the screen, one in
/// lines.
class ContestParity : public hosted::HostedTest {
protected:
    using Player = std::function<void(const Activity&, const control::Services&)>;

    static Player pressing(const std::string& keys) {
        return [keys](const Activity& activity, const control::Services& services) {
            Stage stage;
            stage.show(*activity.screen({services, stage.settings}));
            for (const char key : keys) {
                stage.press(key == '\n' ? kit::Key::enter : kit::key(key));
            }
        };
    }

    static Player typing(const Answers& answers) {
        return [answers](const Activity& activity, const control::Services& services) {
            talk([&](lines::Console& console) { activity.dialogue({services, console}); }, answers);
        };
    }

    /// Returns the options, and then the moves of play without their times.
    template <class Module>
    std::vector<std::string> play(const std::string& name, const Player& open, const Player& start,
                                  const Player& bet) {
        using Game = typename Module::Hosted;
        hosted::Context context{guest(name)};
        Catalogue catalogue = app::catalogue_of(app::all_games(), name);
        context.add(Module::shared(context, {}), catalogue);
        SeedSequence seeds(Seed{1});
        const control::Services services{store_of(name), store_of(name), seeds};
        open(context.games.front().starts.back(), services);
        const GameId id = guest(name).rooms_of(name).at(0).id;
        SQLite::Database(folder / "arcade.db", SQLite::OPEN_READWRITE)
            .exec("UPDATE games SET seed = 1");

        const Activity room = context.room(std::string(Game::kind), id);
        EXPECT_TRUE(hosted::sit_at<Game>(guest("rival"), id));
        start(room, services);
        EXPECT_TRUE(hosted::TableRoom<Game>::enter(guest("rival"), id, "")->leave());
        bet(room, services);

        const Record record = *store_of(name).record(id);
        std::vector<std::string> words{lookup(record.options, "contest-rounds")};
        for (const std::string& move : std::span(record.moves).subspan(2)) {
            words.push_back(hosted::TimedWord::decode(move)->word);
        }
        return words;
    }

    template <class Module>
    std::vector<std::string> expect_the_same(const std::string& keys, const Answers& answers) {
        auto on_screen = play<Module>("ada", pressing("\n"), pressing("\n"), pressing(keys));
        EXPECT_EQ(on_screen, play<Module>("bo", typing({"", ""}), typing({""}), typing(answers)));
        EXPECT_EQ(store_of("ada").list({}).at(0).summary, store_of("bo").list({}).at(0).summary);
        return on_screen;
    }
};

TEST_F(ContestParity, EnterOpensAndStartsOneAtTheDice) {
    EXPECT_THAT(expect_the_same<app::DiceModule>("h5\ns2.50\nc", {"5", "high", "2.50", "s", "0"}),
                testing::ElementsAre("10", "start", "leave", "H500", "S250", "leave"));
}

TEST_F(ContestParity, ABetAtBlackjack) {
    EXPECT_THAT(expect_the_same<app::BlackjackModule>("20\n", {"20"}),
                testing::ElementsAre("10", "start", "leave", testing::StartsWith("B2000")));
}

}  // namespace
}  // namespace arcade::test
