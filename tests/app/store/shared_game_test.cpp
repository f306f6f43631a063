#include <csignal>

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/store/game_rows.hpp"
#include "engine/core/text.hpp"
#include "tests/app/store/bad_disks.hpp"
#include "tests/app/store/helpers.hpp"

namespace arcade::store {
namespace {

/// Two seats count in turn. Either may also wave at any time, so that they race for one ply.
class Counting {
public:
    struct Options {};
    struct Move {
        Seat seat{};
        bool wave = false;
        /// Unique to the move, so that one that is doubled shows.
        std::int64_t tag = 0;
    };
    static constexpr std::string_view kind = "counting";

    Counting(Options /*options*/, Seed /*seed*/) {}

    [[nodiscard]] Seat turn() const { return Seat{count_ % 2}; }

    Status play(const Move& move) {
        if (!move.wave && move.seat != turn()) {
            return Error{"It is not your turn."};
        }
        count_ += move.wave ? 0 : 1;
        ++made_.at(static_cast<int>(move.seat));
        return {};
    }

    [[nodiscard]] std::vector<Summary> summaries() const {
        return {{.sums = {{"made", made_[0]}}}, {.sums = {{"made", made_[1]}}}};
    }

    static Fields encode(Options /*options*/) { return {{"shared", "yes"}}; }
    static Result<Options> decode_options(const Fields& /*fields*/) { return Options{}; }
    static std::string encode(const Move& move) {
        return fmt::format("{}{}{}", fmt::underlying(move.seat), move.wave ? 'w' : 'c', move.tag);
    }
    static Result<Move> decode_move(std::string_view word) {
        return Move{Seat{word[0] - '0'}, word[1] == 'w',
                    *parse_integer<std::int64_t>(word.substr(2))};
    }

private:
    int count_ = 0;
    std::array<std::int64_t, 2> made_{};
};

const std::array<std::string, 2> seated{"ada", "bo"};

class SharedGameTest : public StoreTest {
protected:
    void SetUp() override {
        ASSERT_TRUE(another_copy().file()->write([&](Database& database) {
            GameRows tables(database);
            id = tables.add_game(
                {std::string(Counting::kind), Counting::encode(Counting::Options{})}, now());
            tables.add_seat(id, Seat{0}, seated[0], {});
            tables.add_seat(id, Seat{1}, seated[1], {});
        }));
    }

    [[nodiscard]] Session<Counting> sit(int seat) const {
        return *Session<Counting>::resume(*another_copy(seated.at(seat)).open(id));
    }

    /// A process that moves as fast as it can, and reports each move that it is told was made.
    [[nodiscard]] pid_t start_player(int seat, std::int64_t first_tag, int reports) const {
        if (const pid_t child = fork(); child != 0) {
            return child;
        }
        alarm(120);
        Session<Counting> session = sit(seat);
        for (std::int64_t tag = first_tag;; ++tag) {
            if (session.play({Seat{seat}, tag % 3 == 0, tag})) {
                if (write(reports, &tag, sizeof tag) < 0) {
                    _exit(1);
                }
            } else if (!session.catch_up([](const Counting::Move&) {})) {
                _exit(1);
            }
        }
    }

    GameId id{};
};

TEST_F(SharedGameTest, EachSeatMovesOnlyForItselfAndInTurnAndCatchesUp) {
    Session<Counting> ada = sit(0);
    Session<Counting> bo = sit(1);
    EXPECT_FALSE(bo.play({Seat{0}}));
    EXPECT_FALSE(bo.play({Seat{1}}));
    ASSERT_TRUE(ada.play({Seat{0}, false, 7}));
    EXPECT_EQ(bo.play({Seat{1}, true}).error().message, "The game had just moved on. Look again.");
    std::vector<std::int64_t> seen;
    ASSERT_TRUE(bo.catch_up([&](const Counting::Move& move) { seen.push_back(move.tag); }));
    EXPECT_EQ(seen, std::vector<std::int64_t>{7});
    EXPECT_TRUE(bo.play({Seat{1}}));
    EXPECT_FALSE(another_copy("eve").open(id));
    EXPECT_FALSE(store.erase(id));
}

TEST_F(SharedGameTest, AMoveThatCannotBeSavedIsRefused) {
    Session<Counting> ada = sit(0);
    {
        const FullDisk full;
        EXPECT_EQ(ada.play({Seat{0}}).error().message,
                  "The move was not made: the disk is full or failing.");
    }
    EXPECT_EQ(ada.game().turn(), Seat{0});
    EXPECT_TRUE(ada.play({Seat{0}}));
}

TEST_F(SharedGameTest, TwoProcessesThatRaceAndAreKilledLoseAndDoubleNothing) {
    constexpr int kills = 40;
    constexpr std::int64_t tags_each = 1'000'000'000;
    std::array<int, 2> reports{};
    ASSERT_EQ(pipe(reports.data()), 0);
    std::array<pid_t, 2> players{start_player(0, 0, reports[1]),
                                 start_player(1, tags_each, reports[1])};
    const auto kill_player = [](pid_t player) {
        int status = 0;
        kill(player, SIGKILL);
        waitpid(player, &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << status;
    };

    Random random(Seed{11});
    std::vector<std::int64_t> reported;
    std::int64_t tag = 0;
    for (int round = 0; round < kills; ++round) {
        for (int wanted = 50 + random.below(100); wanted > 0; --wanted) {
            ASSERT_EQ(read(reports[0], &tag, sizeof tag), sizeof tag);
            reported.push_back(tag);
        }
        const int seat = random.below(2);
        kill_player(players.at(seat));
        players.at(seat) = start_player(seat, (round + 2) * tags_each, reports[1]);
    }
    std::ranges::for_each(players, kill_player);
    close(reports[1]);
    while (read(reports[0], &tag, sizeof tag) > 0) {
        reported.push_back(tag);
    }
    close(reports[0]);

    const Record record = *store.record(id);
    const Result<Counting> game = replay<Counting>(record);
    ASSERT_TRUE(game) << "a move was played out of turn";
    std::vector<std::int64_t> saved;
    saved.reserve(record.moves.size());
    for (const std::string& word : record.moves) {
        saved.push_back(Counting::decode_move(word)->tag);
    }
    std::ranges::sort(saved);
    std::ranges::sort(reported);
    EXPECT_GE(reported.size(), 3000);
    EXPECT_EQ(std::ranges::adjacent_find(saved), saved.end()) << "a move was doubled";
    EXPECT_TRUE(std::ranges::includes(saved, reported)) << "a move was lost";
    // A process can die between a commit and its report.
    EXPECT_LE(saved.size(), reported.size() + kills + 2);
    for (int seat = 0; seat < 2; ++seat) {
        EXPECT_EQ(another_copy(seated.at(seat)).totals().at(0).sums, game->summaries()[seat].sums);
    }
}

}  // namespace
}  // namespace arcade::store
