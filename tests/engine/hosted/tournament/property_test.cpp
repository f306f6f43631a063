#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "engine/hosted/tournament/bracket.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "tests/engine/hosted/tournament/evening.hpp"

namespace arcade::tournament {
namespace {

Outcome any_result(Random& random) {
    return random.pick(std::array{Outcome::opener_wins, Outcome::opener_wins, Outcome::second_wins,
                                  Outcome::second_wins, Outcome::tie});
}

/// Many of these are refused, which must change nothing.
void have_a_mishap(Evening& evening, Random& random) {
    const Tournament& now = evening.now;
    const std::string player = Evening::name(random.below(now.size() + 1));
    const int game = random.below(static_cast<int>(now.games().size()) + 1);
    const Act act = random.pick(std::array{Act::join, Act::join, Act::come_back, Act::leave,
                                           Act::miss, Act::withdraw, Act::readmit, Act::correct,
                                           Act::replay, Act::pause, Act::resume});
    evening.attempt({.act = act, .player = player, .game = game, .outcome = any_result(random)});
}

void expect_only_those_here_are_paired(const Tournament& now, std::size_t first_new) {
    for (const Game& game : std::span(now.games()).subspan(first_new)) {
        const bool both_here =
            now.entrants()[game.players[0]].is_here() && now.entrants()[game.players[1]].is_here();
        ASSERT_EQ(game.outcome == Outcome::playing, both_here);
        ASSERT_FALSE(now.paused());
    }
}

/// Games end in any order, among that many mishaps.
void hold(Evening& evening, Random& random, int mishaps) {
    const Tournament& now = evening.now;
    while (!now.is_over() && !testing::Test::HasFailure()) {
        const std::vector<Game> games = now.games_in_play();
        std::set<int> playing;
        for (const Game& game : games) {
            ASSERT_TRUE(playing.insert(game.players[0]).second &&
                        playing.insert(game.players[1]).second);
            if (random.chance(now.size() > 32 ? 95 : 60)) {
                evening.must(
                    {.act = Act::result, .game = game.number, .outcome = any_result(random)});
            }
        }
        if (games.empty()) {
            // Nothing else may hold it up.
            ASSERT_TRUE(now.paused() || now.deserted());
            evening.attempt({Act::resume});
            for (int player = 0; now.deserted() && player < now.size(); ++player) {
                evening.attempt({Act::come_back, now.name(player)});
            }
        }
        for (int count = random.below(2 + now.size() / 8); count > 0 && mishaps > 0;
             --count, --mishaps) {
            have_a_mishap(evening, random);
        }
        const std::size_t known = now.games().size();
        evening.direct();
        expect_only_those_here_are_paired(now, known);
    }
}

std::vector<Game> standing_games(const Tournament& now) {
    std::vector<Game> games = now.games();
    std::erase_if(games, std::not_fn(&Game::stands));
    return games;
}

void check_round_robin(const Tournament& now) {
    std::vector<int> pairs(static_cast<std::size_t>(now.size() * now.size()));
    std::vector<int> rounds(static_cast<std::size_t>(now.size() * (now.rounds() + 1)));
    int repeats = 0;
    for (const Game& game : standing_games(now)) {
        repeats += pairs[game.players[0] * now.size() + game.players[1]]++;
        repeats += rounds.at(game.round * now.size() + game.players[0])++;
        repeats += rounds.at(game.round * now.size() + game.players[1])++;
    }
    EXPECT_EQ(repeats, 0);
    EXPECT_EQ(std::ssize(standing_games(now)), now.size() * (now.size() - 1));
}

void check_swiss(const Evening& evening, bool undisturbed) {
    const Tournament& now = evening.now;
    std::set<std::pair<int, int>> pairs;
    std::set<std::pair<int, int>> rounds;
    std::vector<int> balance(now.entrants().size());
    for (const Game& game : standing_games(now)) {
        EXPECT_TRUE(pairs.insert(std::minmax(game.players[0], game.players[1])).second);
        for (const int player : game.players) {
            EXPECT_TRUE(rounds.emplace(game.round, player).second);
            balance[player] += player == game.players[0] ? 1 : -1;
        }
    }
    std::set<std::string> byes;
    for (const Event& event : evening.events) {
        if (event.act == Act::bye) {
            EXPECT_TRUE(byes.insert(event.player).second);
            EXPECT_TRUE(rounds.emplace(event.round, *now.index_of(event.player)).second);
        }
    }
    for (const int openings : balance) {
        EXPECT_LE(std::abs(openings), undisturbed ? 2 : 3);
    }
    if (undisturbed) {
        EXPECT_EQ(std::ssize(rounds), now.size() * now.rounds());
        EXPECT_EQ(std::ssize(byes), now.size() % 2 * now.rounds());
    }
}

void check_knockout(const Tournament& now) {
    std::map<std::pair<int, int>, std::vector<Game>> ties;
    for (const Game& game : standing_games(now)) {
        ties[std::minmax(game.players[0], game.players[1])].push_back(game);
    }
    EXPECT_EQ(std::ssize(ties), now.size() - 1);
    for (auto& [pair, games] : ties) {
        std::ranges::sort(games, {}, &Game::leg);
        ASSERT_GE(games.size(), 2U);
        EXPECT_EQ(games[0].players[0], games[1].players[1]);
        const int lead = games[0].score_of(pair.first) + games[1].score_of(pair.first) -
                         games[0].score_of(pair.second) - games[1].score_of(pair.second);
        EXPECT_EQ(games.size(), lead == 0 ? 3U : 2U);
    }
    const std::vector<Standing> rows = standings_of(now);
    EXPECT_EQ(rows[0].player, bracket_of(now).champion());
    EXPECT_EQ(rows[1].place, 2);
    EXPECT_EQ(std::ranges::count(rows, false, &Standing::knocked_out), 1);
}

void check_standings(const Evening& evening) {
    const Tournament& now = evening.now;
    double given = 0;
    for (const Game& game : standing_games(now)) {
        given += game.outcome == Outcome::both_lose ? 0 : 1;
    }
    given += static_cast<double>(std::ranges::count(evening.events, Act::bye, &Event::act));
    Tournament replayed(now.options());
    EXPECT_TRUE(std::ranges::all_of(evening.events,
                                    [&](const Event& event) { return !!replayed.apply(event); }));
    const std::vector<Standing> rows = standings_of(now);
    for (std::size_t index = 0; const Standing& row : standings_of(replayed)) {
        EXPECT_EQ(row.player, rows[index++].player);
        given -= row.results.points();
    }
    EXPECT_EQ(given, 0);
    EXPECT_TRUE(std::ranges::is_sorted(rows, {}, &Standing::place));
    for (const Event& event : now.log()) {
        EXPECT_NE(describe(now, event), "");
    }
}

void check(Format format, int players, int seed) {
    SCOPED_TRACE(fmt::format("{} players, seed {}", players, seed));
    Random random(derive(Seed{static_cast<std::uint64_t>(seed)}, players));
    Evening evening(format, players);
    const bool undisturbed = seed % 2 == 0;
    hold(evening, random, undisturbed ? 0 : 3 * players);
    if (format == Format::swiss) {
        check_swiss(evening, undisturbed);
    } else {
        format == Format::knockout ? check_knockout(evening.now) : check_round_robin(evening.now);
    }
    check_standings(evening);
}

class EveryFormat : public testing::TestWithParam<Format> {};
using SlowEveryFormat = EveryFormat;

TEST_P(EveryFormat, KeepsItsRulesWhilePlayersComeAndGo) {
    for (int players = 2; players <= 17 && !HasFailure(); ++players) {
        for (int seed = 0; seed < 20; ++seed) {
            check(GetParam(), players, seed);
        }
    }
    for (const int players : {33, 100, 255, 256}) {
        check(GetParam(), players, players + 1);
    }
}

TEST_P(SlowEveryFormat, KeepsThemAtEverySize) {
    for (int players = 2; players <= limits::players && !HasFailure(); ++players) {
        check(GetParam(), players, 100);
        check(GetParam(), players, 101);
    }
}

const auto formats = testing::Values(Format::swiss, Format::round_robin, Format::knockout);
INSTANTIATE_TEST_SUITE_P(Formats, EveryFormat, formats);
INSTANTIATE_TEST_SUITE_P(Formats, SlowEveryFormat, formats);

}  // namespace
}  // namespace arcade::tournament
