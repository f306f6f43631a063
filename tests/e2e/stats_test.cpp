#include <filesystem>

#include <nlohmann/json.hpp>

#include "app/store/store.hpp"
#include "tests/e2e/every_screen.hpp"

namespace arcade::test {
namespace {

std::string statistics(const Folder& home, std::vector<std::string> options, int status = 0) {
    options.insert(options.begin(), "stats");
    Console arcade({.arguments = options, .home = home.path()});
    EXPECT_EQ(arcade.wait_for_exit(), status);
    std::string text = arcade.output();
    std::erase(text, '\r');
    return text;
}

TEST(Stats, PrintsEachGamesRecord) {
    EXPECT_EQ(statistics(LivedInHome(), {}), R"(Statistics for tester

Blackjack                     Games Assisted     Won    Lost  Drawn  Streak Best
  casino                          2        0       1       2      0   1 won    1
    Staked $55, best pool $200
    Winnings -$10, expected -$0.15
    Best play in 1 of 3 decisions; mistakes cost $2.51, luck -$7.34
    Habits, by the method that judged them
      hard 6 v 6: stand instead of hit, 1 time, cost $1.41
      hard 13 v 10: stand instead of hit, 1 time, cost $1.10
  house                           1        0       0       2      0  2 lost    0

Connect Four                  Games Assisted     Won    Lost  Drawn  Streak Best
  Sage                            1        1       0       1      0  1 lost    0
  two players                     1        0       1       0      0   1 won    1
  two players, other boards       1        0       0       0      0       -    0

Over/Under 7                  Games Assisted     Won    Lost  Drawn  Streak Best
  over/under                      2        0       2       4      0  2 lost    1
    Staked $62.50, best pool $110
    Winnings -$27.50, expected -$10.39
)");
}

TEST(Stats, PrintsJsonForAnotherPlayer) {
    // One bet of $10 on High, which wins 15 times in 36, and was lost.
    EXPECT_EQ(
        nlohmann::json::parse(statistics(LivedInHome(), {"--json", "--player", "Zoë O'Neil"})),
        nlohmann::json::parse(R"({"player": "Zoë O'Neil", "records": [{
                  "game": "dice", "category": "over/under", "games": 1, "assisted": 0,
                  "wins": 0, "losses": 1, "draws": 0, "streak": -1, "best_streak": 0,
                  "staked_cents": 1000, "won_cents": -1000, "expected_cents": -166,
                  "best_pool_cents": 5000}],
                  "progress": {"rating": null, "puzzle_rating": null, "trophies": []}})"));
}

TEST(History, ShowsAnOpponentsNameAndGivesScriptsTheSavedOne) {
    const LivedInHome home;
    const auto history = [&](std::vector<std::string> arguments) {
        Console arcade({.arguments = std::move(arguments), .home = home.path()});
        EXPECT_EQ(arcade.wait_for_exit(), 0);
        return arcade.output();
    };
    EXPECT_NE(history({"history"}).find("Connect Four  Sage "), std::string::npos);
    EXPECT_NE(history({"history", "--json"}).find("\"strong\""), std::string::npos);
}

TEST(Stats, AreHeadedByTheNameInSettings) {
    const LivedInHome home;
    store::Store(std::filesystem::path(database_below(home.path())).parent_path(), "tester")
        .remember("settings", {{"name", "Ada"}});
    EXPECT_TRUE(statistics(home, {}).starts_with("Statistics for Ada\n"));
}

TEST(Stats, KeepsANameAsText) {
    const Folder home;
    EXPECT_EQ(statistics(home, {"--player", "a\033[2J"}), "a?[2J has played no games yet.\n");
    EXPECT_TRUE(statistics(home, {"--json", "--player", "\"\033\xFF"})
                    .starts_with("{\n  \"player\": \"\\\"\\u001b\\ufffd\",\n  \"records\": [],"));
}

TEST(Stats, FailsOnDamagedDataAndMovesNothing) {
    const LivedInHome home;
    const std::string path = database_below(home.path());
    write_file(path, "This is no database.");
    EXPECT_EQ(statistics(home, {}, 1),
              "arcade: The statistics cannot be read: " + path + " is damaged.\n");
    EXPECT_EQ(read_file(path), "This is no database.");
}

}  // namespace
}  // namespace arcade::test
