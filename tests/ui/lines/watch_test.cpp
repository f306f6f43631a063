#include <array>
#include <sstream>

#include <gtest/gtest.h>
#include <unistd.h>

#include "app/streams/input_buffer.hpp"
#include "ui/lines/console.hpp"

namespace arcade::lines {
namespace {

class TestPipe {
public:
    TestPipe() { EXPECT_EQ(pipe(ends_.data()), 0); }
    TestPipe(const TestPipe&) = delete;
    TestPipe& operator=(const TestPipe&) = delete;
    ~TestPipe() {
        close(ends_[0]);
        close(ends_[1]);
    }

    [[nodiscard]] int descriptor() const { return ends_[0]; }
    void send(std::string_view bytes) const {
        EXPECT_EQ(write(ends_[1], bytes.data(), bytes.size()), std::ssize(bytes));
    }
    void take_one() const {
        char byte = 0;
        EXPECT_EQ(read(ends_[0], &byte, 1), 1);
    }

private:
    std::array<int, 2> ends_{};
};

class WatchTest : public testing::Test {
protected:
    std::string answer() {
        return console.ask({.prompt = "Move? "},
                           [](std::string_view typed) { return Result(std::string(typed)); });
    }

    /// Abandons the wait once nothing has come for a moment.
    static Watch impatient() {
        return {.react = [] { return Watch::Then::abandon; }, .time_left = [] { return 1; }};
    }

    TestPipe keyboard;
    TestPipe news;
    app::InputBuffer buffer{keyboard.descriptor()};
    std::istream in{&buffer};
    std::ostringstream out;
    Console console{in, out, {.end_prompt_lines = true, .input_descriptor = keyboard.descriptor()}};
};

TEST_F(WatchTest, NewsIsSaidAndThePromptRepeated) {
    news.send("ab");
    int wakes = 0;
    const auto react = [&] {
        news.take_one();
        if (++wakes == 2) {
            console.say("Ann joined.");
            keyboard.send("4\n");
        }
        return Watch::Then::keep_waiting;
    };
    EXPECT_TRUE(console.watching({news.descriptor(), react}, [&] { EXPECT_EQ(answer(), "4"); }));
    EXPECT_EQ(out.str(), "Move? \nAnn joined.\nMove? \n");
}

TEST_F(WatchTest, AnAbandonedQuestionLosesNothingTyped) {
    keyboard.send("1\r\n2\r\nhal");
    std::string answers;
    EXPECT_FALSE(console.watching(impatient(), [&] {
        for (;;) {
            answers += answer();
        }
    }));
    EXPECT_EQ(answers, "12");
    EXPECT_EQ(out.str(), "Move? \nMove? \nMove? \n");
    keyboard.send("f\n");
    EXPECT_EQ(answer(), "half");
}

TEST_F(WatchTest, ListeningLeavesAnEarlyAnswerAndAllAfterItInOrder) {
    keyboard.send(" hello \n4\nbye\n");
    std::string heard;
    EXPECT_FALSE(console.watching(impatient(), [&] {
        console.listen(
            [&](std::string_view line) {
                heard += line;
                return Console::Heard::keep_listening;
            },
            [](std::string_view line) { return line == "4"; });
    }));
    EXPECT_EQ(heard, "hello");
    EXPECT_EQ(out.str(), "");
    EXPECT_EQ(answer(), "4");
    EXPECT_EQ(answer(), "bye");
}

TEST_F(WatchTest, AnAnswerTypedOutOfTurnIsNotKept) {
    keyboard.send("3\n");
    EXPECT_EQ(answer(), "3");
    keyboard.send("4\n");
    std::string heard;
    console.listen(
        [&](std::string_view line) {
            heard += line;
            return Console::Heard::stop;
        },
        [](std::string_view) { return true; });
    EXPECT_EQ(heard, "4");
}

}  // namespace
}  // namespace arcade::lines
