#include <algorithm>
#include <utility>

#include <gmock/gmock.h>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/connect_commands.hpp"
#include "engine/core/random.hpp"
#include "tests/app/commands/run_command.hpp"

namespace arcade::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A caller on two pipes, who writes a piece and then waits to see what has been flushed.
class Caller final : public std::stringbuf {
public:
    explicit Caller(std::vector<std::string> pieces) : pieces_(std::move(pieces)) {}

    /// How many lines had come back before each piece after the first, and before the end.
    std::vector<std::ptrdiff_t> replies_to(const Command& command, const Fields& options) {
        struct Pipe final : std::streambuf {
            Caller* caller = nullptr;
            int_type underflow() override {
                std::string* piece = caller->next_piece();
                if (piece == nullptr) {
                    return traits_type::eof();
                }
                setg(piece->data(), piece->data(), piece->data() + piece->size());
                return piece->front();
            }
        } pipe;
        pipe.caller = this;
        std::istream in(&pipe);
        std::ostream out(this);
        std::ostringstream err;
        std::ignore = command.run(Arguments(options), {in, out, err});
        return seen_;
    }

protected:
    int sync() override {
        flushed_ = std::ranges::count(str(), '\n');
        return 0;
    }

private:
    std::string* next_piece() {
        if (sent_ > 0) {
            seen_.push_back(flushed_);
        }
        return sent_ < pieces_.size() ? &pieces_[sent_++] : nullptr;
    }

    std::vector<std::string> pieces_;
    std::size_t sent_ = 0;
    std::ptrdiff_t flushed_ = 0;
    std::vector<std::ptrdiff_t> seen_;
};

TEST(InputLines, OnAPipeEachHasItsObjectBeforeTheNextIsRead) {
    for (const std::string threads : {"1", "2"}) {
        Caller caller({"hello\n", "one,two\n", "\"\"x\n", "-\r\n", "1212121\n", "0,0,0,0,0,0,0\n",
                       "44\n4455\n4", "4\n"});
        EXPECT_THAT(caller.replies_to(solve_command(), {{"--json", ""}, {"--threads", threads}}),
                    ElementsAre(1, 2, 3, 4, 5, 6, 8, 9));
    }
    EXPECT_THAT(Caller({"id,moves\n", "1,\"4\n", "4\"\n", "2,9\n"})
                    .replies_to(solve_command(), {{"--json", ""}}),
                ElementsAre(0, 0, 1, 2));
}

TEST(InputLines, AHeaderThatComesAloneStillGuardsItsRows) {
    EXPECT_THAT(Caller({"turn,player,column\n", "1,1,4\n"}).replies_to(solve_command(), {}),
                ElementsAre(0, 0));
}

TEST(InputLines, AFileFromZeroIsRefusedWholeAndAPipeFromThereOn) {
    const CommandRun run = run_on(solve_command(), "33311\n001122\n33\n", {});
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, testing::MatchesRegex("arcade: line 1: [^\n]* as line 2 shows[^\n]*\n"));
    EXPECT_EQ(run.status, ExitStatus::failure);
    EXPECT_THAT(Caller({"33311\n", "001122\n", "33\n"}).replies_to(solve_command(), {}),
                ElementsAre(1, 1, 1));
    EXPECT_EQ(run_on(solve_command(), "001122\n33311\n", {{"--from", "0"}}).out,
              "112233 18\n44422 -2\n");
    EXPECT_EQ(run_on(solve_command(), "001122\n4453\n", {{"--from", "1"}}).out, "4453 -2\n");
}

TEST(InputLines, JsonHasTheLineTheErrorAndTheOtherCells) {
    const std::string table = "name,moves\n\"A \"\"B\"\"\",112233\n\xe9,1212121\n";
    const std::string good = R"({"line_number":2,"moves":"112233",)";
    const std::string rest =
        R"(,"row":{"name":"A \"B\""}})"
        "\n"
        R"({"line_number":3,"error":"The game is already over.","row":{"name":")"
        "\ufffd\"}}\n";
    EXPECT_EQ(run_on(solve_command(), table, {{"--json", ""}}).out, good + R"("score":18)" + rest);
    EXPECT_EQ(run_on(move_command(), table, {{"--json", ""}, {"--level", "7"}}).out,
              good + R"("column":4)" + rest);
    for (const Command& command : {review_command(), advise_command()}) {
        EXPECT_THAT(run_on(command, "\n99x\n", {{"--json", ""}}).out,
                    testing::MatchesRegex("[{]\"line_number\":2,\"error\":\"[^\n]*\"[}]\n"));
    }
}

TEST(InputLines, AreAnsweredInOrderOnAnyNumberOfThreads) {
    Random random{Seed{5}};
    std::string games;
    std::string hands;
    for (int line = 0; line < 40; ++line) {
        for (int move = 0; move < 6 + line % 5; ++move) {
            games += static_cast<char>('1' + random.below(5));
        }
        games += '\n';
        hands += std::to_string(random.below(10)) + ",9 v " + std::to_string(2 + line % 3) + '\n';
    }
    Fields options{{"--rows", "4"}, {"--columns", "5"}, {"--level", "7"}, {"--seed", "1"}};
    for (const Command& command :
         {solve_command(), move_command(), review_command(), advise_command()}) {
        const std::string& input = command.name == "advise" ? hands : games;
        options["--threads"] = "1";
        const CommandRun alone = run_on(command, input, options);
        options["--threads"] = "3";
        const CommandRun shared = run_on(command, input, options);
        EXPECT_GT(std::ranges::count(alone.out, '\n'), 20) << command.name;
        EXPECT_EQ(shared.out, alone.out) << command.name;
        EXPECT_EQ(shared.err, alone.err) << command.name;
    }
}

TEST(InputLines, AHandsAceMayBeElevenWhereThatIsNoTotal) {
    EXPECT_EQ(run_on(advise_command(), "[10, 6] v 11\n[11, 7] v 3\n", {}).out,
              "10,6 v A: hit -0.515800 if the dealer has no blackjack\n"
              "A,7 v 3: double +0.179330\n");
    EXPECT_THAT(run_on(advise_command(), "hand,up\n11,6\n", {}).err, HasSubstr("not a card"));
}

}  // namespace
}  // namespace arcade::app
