#include <array>
#include <sstream>

#include <gmock/gmock.h>

#include "app/commands/command.hpp"
#include "tests/support/stage.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/form.hpp"
#include "ui/lines/actions.hpp"
#include "ui/lines/questions.hpp"

namespace arcade::control {
namespace {

using testing::HasSubstr;

std::string said(const std::string& typed, const std::function<void(lines::Console&)>& dialogue,
                 bool scripted = false) {
    std::istringstream in(typed);
    std::ostringstream out;
    lines::Console console(in, out, {.end_prompt_lines = scripted, .input_descriptor = -1});
    lines::converse([&] { dialogue(console); });
    return out.str();
}

class Counter final : public Controller {
public:
    explicit Counter(Preferences& preferences) : preferences_(preferences) {}

    Actions actions() override {
        return {{.word = "add",
                 .aliases = {"plus"},
                 .help = "add one",
                 .keys = {key('a')},
                 .run = [this] { return add(); }},
                {.word = "reset",
                 .label = "Reset",
                 .help = "go back to nothing",
                 .keys = {Key::backspace},
                 .confirmation = Confirmation{"Reset?", "The count is lost."},
                 .run = [this] {
                     count = 0;
                     return Status{};
                 }}};
    }

    int count = 0;

private:
    Status add() {
        if (count == 2) {
            return Error{"It is full."};
        }
        ++count;
        award(preferences_, std::array{Trophy{"one", "One"}});
        return {};
    }

    Preferences& preferences_;
};

class CounterScreen final : public kit::Screen {
public:
    explicit CounterScreen(Counter& counter) : counter_(counter) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override { return {"Counter"}; }
    void draw(kit::Canvas& /*canvas*/, kit::Rect /*area*/, Millis /*now*/) const override {}
    kit::Transition update(Millis /*now*/) override {
        return kit::notice_of(counter_.take_events());
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table;
        kit::add_bindings(table, counter_.actions());
        return table;
    }

private:
    Counter& counter_;
};

class ActionTest : public testing::Test {
protected:
    std::string type(const std::string& lines, bool scripted) {
        const auto dialogue = [&](lines::Console& console) {
            for (;;) {
                take_turn(console, counter, {"? "}, commands_of(console, counter.actions()),
                          [](std::string_view) { return Error{"No such word."}; });
                say_events(console, counter);
            }
        };
        return said(lines, dialogue, scripted);
    }

    test::Stage stage;
    Counter counter{stage.archive};
};

TEST_F(ActionTest, IsAKeyWithItsRefusalItsTrophyAndItsQuestion) {
    stage.show(std::make_unique<CounterScreen>(counter));
    EXPECT_THAT(stage.picture(), HasSubstr("Bksp reset"));
    stage.type("a");
    EXPECT_THAT(stage.picture(), HasSubstr("Trophy: One."));
    stage.type("aa");
    EXPECT_THAT(stage.picture(), HasSubstr("It is full."));

    stage.press(Key::backspace);
    EXPECT_THAT(stage.picture(), HasSubstr("The count is lost."));
    stage.press(Key::enter);
    EXPECT_EQ(counter.count, 2);
    stage.press(Key::backspace);
    stage.type("y");
    EXPECT_EQ(counter.count, 0);
}

TEST_F(ActionTest, IsAWordWithItsRefusalItsTrophyAndItsQuestion) {
    EXPECT_EQ(type("ADD\nplus\nadd\nreset\nn\ncommands\n", false),
              "? Trophy: One.\n? ? It is full.\n? The count is lost. Reset? (y/n) "
              "? add: add one.\nreset: go back to nothing.\n? \n");
    EXPECT_EQ(counter.count, 2);
}

TEST_F(ActionTest, AScriptIsNotAskedToConfirm) {
    type("add\nreset\nadd\n", true);
    EXPECT_EQ(counter.count, 1);
}

TEST(Setting, HasOneRangeInAFormAQuestionAndAnOption) {
    int rows = 6;
    const auto setting = [&] { return number_setting({"Rows", "", "", "--rows"}, rows, 5, 7); };

    kit::field_of(setting()).step(1);
    kit::field_of(setting()).step(1);
    EXPECT_EQ(kit::field_of(setting()).value, "7");

    EXPECT_EQ(said("8\n5\n", [&](lines::Console& console) { ask_setting(console, setting()); }),
              "Rows? (7) \"8\" will not do. Type a whole number from 5 to 7.\nRows? (7) ");
    EXPECT_EQ(app::option_of(setting()).help, "Rows: a whole number from 5 to 7; 5 by default");

    EXPECT_THROW(app::Arguments(Fields{{"--rows", "8"}}).apply({setting()}), app::UsageError);
    app::Arguments(Fields{{"--rows", "6"}}).apply({setting()});
    EXPECT_EQ(rows, 6);
}

TEST(Setting, AChoiceGoesRoundAndKeepsAValueThatIsNotListed) {
    int games = 7;
    const auto setting = [&] {
        return choice_setting({"Match"}, games, std::array{3, 5}, [](int length) {
            return ChoiceName{std::to_string(length), "", {"best of " + std::to_string(length)}};
        });
    };
    EXPECT_EQ(setting().range, "3, 5 or 7");
    setting().step(1);
    EXPECT_EQ(games, 3);
    EXPECT_TRUE(setting().set("Best of 5"));
    EXPECT_FALSE(setting().set("4"));
    EXPECT_EQ(games, 5);
}

}  // namespace
}  // namespace arcade::control
