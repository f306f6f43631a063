// Nothing that a solo player opens may cost more as their history grows. The cost is counted, in
// the steps that SQLite takes and the bytes that it hands over.

#include <gmock/gmock.h>
#include <sqlite3.h>

#include "app/commands/stats.hpp"
#include "app/games/games.hpp"
#include "app/store/store.hpp"
#include "engine/connect/progress/rated_wins.hpp"
#include "engine/dice/game.hpp"
#include "tests/app/commands/run_command.hpp"
#include "tests/e2e/harness/tour.hpp"
#include "tests/support/activities.hpp"
#include "tests/support/long_history.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/typist.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/home.hpp"
#include "ui/lines/home/main_menu.hpp"

namespace arcade::app {
namespace {

/// Counts the work of every connection that is opened while it lives.
class WorkMeter {
public:
    WorkMeter() { sqlite3_auto_extension(as_extension()); }
    WorkMeter(const WorkMeter&) = delete;
    WorkMeter& operator=(const WorkMeter&) = delete;
    ~WorkMeter() { sqlite3_cancel_auto_extension(as_extension()); }

    /// Of a second run, since the first may have games to catch up with.
    static std::int64_t work_of(const std::function<void()>& feature) {
        feature();
        work = 0;
        feature();
        return work;
    }

private:
    static int count_step(void* /*context*/) {
        ++work;
        return 0;
    }

    static int count_row(unsigned /*event*/, void* /*context*/, void* row, void* /*more*/) {
        auto* const statement = static_cast<sqlite3_stmt*>(row);
        for (int column = 0; column < sqlite3_column_count(statement); ++column) {
            if (sqlite3_column_type(statement, column) == SQLITE_TEXT) {
                work += sqlite3_column_bytes(statement, column);
            }
        }
        return 0;
    }

    static int watch(sqlite3* connection, char** /*error*/, const void* /*routines*/) {
        sqlite3_progress_handler(connection, 1, count_step, nullptr);
        return sqlite3_trace_v2(connection, SQLITE_TRACE_ROW, count_row, nullptr);
    }

    static void (*as_extension())() { return reinterpret_cast<void (*)()>(watch); }

    static inline std::int64_t work = 0;
};

using Costs = std::map<std::string, std::int64_t>;
/// The one that must grow, which shows that the meter sees growth.
constexpr const char* every_game = "Listing every game";

/// A player with the games that release 1 saved, and many more.
class Veteran {
public:
    Veteran(int games, std::string_view which) {
        // Reading the file brings it to the current version.
        store::Store(folder_, "tester").totals();
        test::lengthen_history(test::database_below(home_.path()), games, which);
    }

    [[nodiscard]] std::string stats() const {
        return run_on(stats_command(games_), "",
                      {{"--json", ""}, {"--player", "tester"}, {"--data-dir", folder_}})
            .out;
    }

    [[nodiscard]] Costs costs() const {
        const WorkMeter meter;
        Costs costs{{"stats --json", WorkMeter::work_of([this] { std::ignore = stats(); })}};
        store::Store store(folder_, "tester", {.disk = store::Disk::local});
        costs[every_game] = WorkMeter::work_of([&] { store.list({.count = 10'000}); });
        add_screens(store, costs);
        add_dialogues(store, costs);
        return costs;
    }

    [[nodiscard]] const std::string& folder() const { return folder_; }

private:
    void add_screens(store::Store& store, Costs& costs) const {
        test::Stage stage;
        const home::Context context{catalogue_,
                                    {{store, store, stage.seeds, stage.worker}, stage.settings},
                                    stage.settings};
        const auto add = [&](const std::string& name, const auto& screen, int tabs = 0) {
            costs[name] = WorkMeter::work_of([&] {
                stage.show(screen(context));
                stage.wait(0);
                for (int tab = 0; tab < tabs; ++tab) {
                    stage.tap(kit::Key::tab);
                }
            });
        };
        add("Home", home::home_screen);
        add("Trophies", home::trophies_screen);
        add("Statistics", home::statistics_screen);
        add("History, with each filter", home::history_screen, 4);
        std::vector<const Activity*> activities = test::all_activities(catalogue_);
        for (const GameDescription& game : catalogue_.games) {
            activities.push_back(&game.start);
        }
        for (const Activity* activity : activities) {
            add(activity->label, [&](const auto&) { return *activity->screen(context.services); });
        }
    }

    void add_dialogues(store::Store& store, Costs& costs) const {
        SeedSequence seeds(Seed{1});
        const auto menu = [&](lines::Console& console) {
            lines::run_main_menu(catalogue_, {{store, store, seeds}, console});
        };
        for (const test::Answers& answers : {test::Answers{"m", "trophies"},
                                             {"m", "stats"},
                                             {"m", "route"},
                                             {"m", "h", "f", "1", "f", "2", "f", "3", "f", "u"},
                                             {"dice", "100", "10", "h"},
                                             {"continue"}}) {
            costs[testing::PrintToString(answers)] = WorkMeter::work_of(
                [&] { test::talk(menu, answers, {.pictures = false, .may_quit = true}); });
        }
    }

    test::LivedInHome home_;
    std::string folder_ = home_ / ".local/share/terminal-arcade";
    std::shared_ptr<const Games> games_ = std::make_shared<const Games>(all_games());
    Catalogue catalogue_ = catalogue_of(*games_, "tester");
};

/// By which games there are many of: what is sought may be rare among them.
class Growth : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Histories, Growth,
                         testing::Values("true", "game_kind = 'dice' AND finished",
                                         "game_kind = 'blackjack' AND NOT finished",
                                         "game_kind = 'connect4' AND finished"));

TEST_P(Growth, NothingCostsMoreWithThreeTimesTheGames) {
    const Costs usual = Veteran(440, GetParam()).costs();
    Costs longer = Veteran(1320, GetParam()).costs();
    EXPECT_GT(longer.extract(every_game).mapped(), 2 * usual.at(every_game));
    for (const auto& [feature, cost] : longer) {
        // Larger numbers have more digits.
        EXPECT_LE(cost, usual.at(feature) * 21 / 20) << feature;
    }
}

TEST(LongWork, OfStatsIsKeptAndChangesNoFigure) {
    const Veteran player(100, "true");
    const std::string file = player.folder() + "/arcade.db";
    const std::string before = test::read_file(file);
    const std::string first = player.stats();
    const std::string after = test::read_file(file);
    EXPECT_TRUE(after != before);
    EXPECT_EQ(player.stats(), first);
    EXPECT_TRUE(test::read_file(file) == after);
}

TEST(TrophySearch, FindsWhatAnOldGameEarnsWhenItIsPlayedOn) {
    const test::Folder folder;
    store::Store store(folder.path(), "ada");
    const Catalogue catalogue = catalogue_of(all_games(), "ada");
    const auto trophies = [&] {
        TrophySearch(catalogue, store, store).finish();
        return count_trophies(catalogue, WonTrophies(store)).won;
    };
    const auto roll = [](Session<dice::Game>& session, int times) {
        for (int time = 0; time < times; ++time) {
            EXPECT_TRUE(session.play({Money::dollars(1), dice::Call::high}));
        }
    };
    std::deque<Session<dice::Game>> sessions;
    for (int game = 0; game < 3; ++game) {
        roll(sessions.emplace_back(dice::Options{Money::dollars(1000)}, Seed{7}, store), 1);
    }
    EXPECT_EQ(trophies(), 0);
    roll(sessions.front(), 1);
    EXPECT_EQ(trophies(), 0);
    // The search has stopped at this very game, which it must not take for done with.
    roll(sessions.front(), 300);
    roll(sessions.back(), 1);
    EXPECT_GT(trophies(), 0);
}

TEST(RatedWins, CostNoMoreToCheckAsTheyGrow) {
    const test::Folder folder;
    const WorkMeter meter;
    store::Store store(folder.path(), "ada", {.disk = store::Disk::local});
    Random random(Seed{1});
    const auto add_game = [&] {
        connect::Game game({.computer = std::nullopt}, Seed{1});
        while (game.board().move_count() < 6) {
            EXPECT_TRUE(game.play(connect::Move::drop(random.pick(game.board().open_columns()))));
        }
        connect::RatedWins(store).add(game, store);
    };
    const std::int64_t at_first = WorkMeter::work_of(add_game);
    for (int game = 0; game < 100; ++game) {
        add_game();
    }
    EXPECT_EQ(WorkMeter::work_of(add_game), at_first);
}

}  // namespace
}  // namespace arcade::app
