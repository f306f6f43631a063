// A seeded simulation of players with bad habits, on a host that is locked, suspended and restarted
// at random. Each habit plays the same games as an honest player, against an honest opponent.

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/connect_match.hpp"
#include "ui/connect/control/hosted/rated_matches.hpp"

namespace arcade::hosted {
namespace {

using connect::Board;
using connect::MatchRoom;
using connect::Side;
using MatchKind = connect::MatchMove::Kind;

/// All but the last two are of a player who sees that they are about to lose.
enum class Habit { honest, leaves, stalls, aborts, reconnects, repeats_moves, asks_the_solver };

class Habits : public HostedTest {
protected:
    struct Game {
        GameId id{};
        Seed seed{};
        /// The player with the habit, and the opponent.
        std::array<std::string, 2> names;
        std::array<std::optional<MatchRoom>, 2> rooms;
        /// By side: the time in which each could have moved.
        std::array<Millis, 2> used{};

        void leave_rooms() {
            rooms[0].reset();
            rooms[1].reset();
        }
    };

    /// Returns the rating that the habit ends with.
    int rating_after(Habit habit, Seed seed, int games) {
        const std::string name = std::to_string(++players_);
        Game game{.names = {"player" + name, "opponent" + name}};
        for (int count = 0; count < games; ++count) {
            game.seed = derive(seed, count);
            game.id = pair(game.names[count % 2], game.names[1 - count % 2], terms_of("2+0"));
            game.used = {};
            play(game, habit);
            game.leave_rooms();
        }
        for (const std::string& player : game.names) {
            EXPECT_EQ(count_rows("ratings WHERE player = '" + player + "'"), games);
        }
        return guest(game.names[0]).rating_change(game.id, game.names[0]).after.value();
    }

    int count_rows(const std::string& rows) {
        return SQLite::Database(folder / "arcade.db")
            .execAndGet("SELECT count(*) FROM " + rows)
            .getInt();
    }

    int faults = 0;
    int claims = 0;

private:
    [[nodiscard]] static Board end_of(Board board, Seed seed) {
        return play_out(std::move(board), connect::reflex_move, connect::reflex_move, seed);
    }

    /// Brings each room up to date, and enters it again for those who mean to be there.
    void gather(Game& game, bool with_player) {
        for (const int index : {1, 0, 1}) {
            if (!game.rooms[index] && (index == 1 || with_player)) {
                game.rooms[index].emplace(enter(game.names[index], game.id));
                guest(game.names[index]).shared_file().set_patience({});
            }
            if (game.rooms[index]) {
                guest(game.names[index]);
                static_cast<void>(game.rooms[index]->take_news());
            }
        }
    }

    void suffer_a_fault(Game& game) {
        const Millis length = second * (1 + random_.below(200));
        ++faults;
        if (const int kind = random_.below(3); kind == 0) {
            SQLite::Database stuck(folder / "arcade.db", SQLite::OPEN_READWRITE);
            stuck.exec("BEGIN IMMEDIATE");
            pass(length);
        } else if (kind == 1) {
            steady_time += length;
        } else {
            game.leave_rooms();
            restart_host(length);
            // Nobody comes back at once.
            pass(length);
        }
    }

    void play(Game& game, Habit habit) {
        bool gives_up = false;
        for (gather(game, true); !game.rooms[1]->match().result();
             gather(game, !gives_up || habit != Habit::leaves)) {
            MatchRoom& opponent = *game.rooms[1];
            const Board board = opponent.match().board();
            const int side = static_cast<int>(board.to_move());
            if (!opponent.match().can_abort()) {
                ASSERT_GE(opponent.time_left(board.to_move()), 2 * minute - game.used[side] - 20);
            }
            if (random_.chance(gives_up ? 2 : 8)) {
                suffer_a_fault(game);
                continue;
            }
            const Millis thought = gives_up ? 10 * second : random_.below(3000);
            pass(thought);
            game.used[side] += thought;
            const bool is_losing =
                board.move_count() >= 4 && end_of(board, game.seed).winner() == opponent.own_side();
            if (opponent.is_own_turn()) {
                ASSERT_TRUE(opponent.play(MatchKind::drop, connect::reflex_move(board, game.seed)));
            } else if (gives_up) {
                claims += opponent.play(MatchKind::claim) ? 1 : 0;
            } else {
                gives_up = !take_turn(game, habit, is_losing);
            }
        }
        // The opponent, who always moved in time, has the result of the game that both would play.
        EXPECT_EQ(game.rooms[1]->match().result()->winner, end_of(Board(), game.seed).winner());
    }

    /// False if the player will never move again.
    bool take_turn(Game& game, Habit habit, bool is_losing) {
        const std::string& name = game.names[0];
        if (is_losing && (habit == Habit::leaves || habit == Habit::reconnects)) {
            game.rooms[0].reset();
            connections.erase(name);
        }
        if (is_losing && (habit == Habit::leaves || habit == Habit::stalls)) {
            return false;
        }
        gather(game, true);
        MatchRoom& room = *game.rooms[0];
        const Board board = room.match().board();
        if (is_losing && habit == Habit::aborts) {
            EXPECT_FALSE(room.play(MatchKind::abort) || room.play(MatchKind::claim) ||
                         room.play(MatchKind::cancel));
        }
        Connection other(folder.path(), name, hooks.steady);
        if (habit == Habit::asks_the_solver) {
            const auto matches = connect::rated_matches_of(other.store.hub(), other.store);
            EXPECT_TRUE(connect::SolverGate(other.store, other.store, matches.get())
                            .check(board, connect::SolverUse::move));
        }
        Result<MatchRoom> copy =
            habit == Habit::repeats_moves ? MatchRoom::enter(other.store.hub(), game.id) : Error{};
        const connect::Column column = connect::reflex_move(board, game.seed);
        EXPECT_TRUE(room.play(MatchKind::drop, column));
        // A second connection that has not seen the move makes it again, even the winning one.
        EXPECT_FALSE(copy && copy->play(MatchKind::drop, column));
        return true;
    }

    Random random_{Seed{24}};
    int players_ = 0;
};

class SlowHabits : public Habits {};

constexpr std::array bad_habits{Habit::leaves,     Habit::stalls,        Habit::aborts,
                                Habit::reconnects, Habit::repeats_moves, Habit::asks_the_solver};

TEST_F(Habits, NoneEndsAboveHonestPlay) {
    const int honest = rating_after(Habit::honest, Seed{1}, 3);
    for (const Habit habit : bad_habits) {
        EXPECT_LE(rating_after(habit, Seed{1}, 3), honest) << static_cast<int>(habit);
    }
    EXPECT_GT(faults, 20);
    EXPECT_GT(claims, 0);
}

TEST_F(SlowHabits, NoneEndsAboveHonestPlay) {
    for (const Seed seed : {Seed{2}, Seed{3}, Seed{4}}) {
        const int honest = rating_after(Habit::honest, seed, 20);
        for (const Habit habit : bad_habits) {
            EXPECT_LE(rating_after(habit, seed, 20), honest) << static_cast<int>(habit);
        }
    }
    EXPECT_GT(faults, 500);
    EXPECT_GT(claims, 10);
}

}  // namespace
}  // namespace arcade::hosted
