#include "tests/parity/parity.hpp"

#include <map>

#include <gmock/gmock.h>

#include "app/games/games.hpp"
#include "engine/core/unicode.hpp"
#include "tests/support/activities.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/typist.hpp"

namespace arcade::test {
namespace {

using kit::Key;

Activity place_of(const ParityCase& tried) {
    const app::Games games = app::all_games();
    for (const app::GameEntry& game : games) {
        if (game.description.kind == tried.place) {
            const app::Arguments arguments(tried.options);
            return {.screen = std::bind_front(game.first_screen, arguments),
                    .dialogue = std::bind_front(game.first_dialogue, arguments)};
        }
        // Line mode's menu lists these, where the full screen has the game's set-up.
        std::vector<Activity> starts = game.description.other_starts;
        starts.push_back(game.description.quick_start.value_or(Activity{}));
        for (const Activity& start : starts) {
            if (start.short_name == tried.place) {
                return {.screen = game.description.start.screen, .dialogue = start.dialogue};
            }
        }
    }
    const Catalogue catalogue = app::catalogue_of(games, "ada");
    for (const Activity* activity : all_activities(catalogue)) {
        if (activity->short_name == tried.place) {
            return *activity;
        }
    }
    throw std::invalid_argument("There is no place called " + tried.place + ".");
}

/// Presses a step's keys, and knows the time at which it did.
class Keyboard {
public:
    explicit Keyboard(Stage& stage) : stage_(stage) { stage.settings.pace = kit::Pace::none; }

    [[nodiscard]] kit::Millis time() const { return time_; }

    void take(const Step& step) {
        const std::map<char32_t, Key> named{
            {U'\n', Key::enter}, {U'\t', Key::tab}, {U'\b', Key::backspace}, {U'\033', Key::escape},
            {U'←', Key::left},   {U'↑', Key::up},   {U'→', Key::right},      {U'↓', Key::down}};
        wait(kit::Millis{step.seconds} * 1000);
        const std::u32string keys = decode_utf8(step.keys);
        for (std::size_t at = 0; at < keys.size(); ++at) {
            if (keys[at] == U'[') {
                const std::size_t end = keys.find(U']', at);
                choose(encode_utf8(keys.substr(at + 1, end - at - 1)));
                at = end;
            } else {
                press(named.contains(keys[at]) ? named.at(keys[at]) : kit::key(keys[at]));
            }
        }
    }

private:
    void wait(kit::Millis time) {
        time_ += time;
        stage_.wait(time);
        while (stage_.worker.run_one()) {
            stage_.wait(0);
        }
    }

    void press(Key pressed) {
        wait(kit::Stack::repeat_gap);
        stage_.tap(pressed);
        wait(0);
    }

    void choose(const std::string& label) {
        for (int row = 0; row < 20 && !stage_.shows("▸ " + label); ++row) {
            press(Key::down);
        }
        ASSERT_TRUE(stage_.shows("▸ " + label)) << stage_.picture();
        press(Key::enter);
    }

    Stage& stage_;
    kit::Millis time_ = 0;
};

/// A line for each game, and for each field of the preferences.
std::vector<std::string> contents_of(const MemoryArchive& saved) {
    using testing::PrintToString;
    std::vector<std::string> lines;
    lines.reserve(saved.games.size());
    for (const auto& [record, summary, refusal, recency] : saved.games) {
        lines.push_back(PrintToString(std::tuple(record.kind, record.options, record.seed,
                                                 record.moves, summary.assisted, summary.sums)));
    }
    for (const auto& [name, fields] : saved.preferences) {
        for (const auto& field : fields) {
            lines.push_back(name + PrintToString(field));
        }
    }
    return lines;
}

TEST_P(Parity, BothFrontEndsLeaveTheSameSavedData) {
    const ParityCase& tried = GetParam();
    const Activity place = place_of(tried);

    Stage stage;
    Keyboard keyboard(stage);
    stage.show(*place.screen(stage.services()));
    Answers answers;
    std::vector<kit::Millis> times;
    for (const Step& step : tried.steps) {
        keyboard.take(step);
        answers.insert(answers.end(), step.lines.begin(), step.lines.end());
        times.resize(answers.size(), keyboard.time());
    }

    // Each answer comes at the moment at which its step's last key did.
    MemoryArchive saved;
    SeedSequence seeds(Seed{1});
    kit::Millis now = 0;
    std::size_t asked = 0;
    const auto dialogue = [&](lines::Console& console) {
        control::Services lent{saved, saved, seeds};
        lent.today = stage.services().today;
        place.dialogue({lent, console, false, [&] { return now; }});
    };
    const auto think = [&] { now = asked < times.size() ? times[asked++] : now; };
    const Conversation talked =
        talk(dialogue, answers, {.pictures = false, .may_quit = true, .before_asking = think});

    SCOPED_TRACE(stage.picture() + talked.text);
    EXPECT_THAT(contents_of(saved), testing::ContainerEq(contents_of(stage.archive)));
    tried.check(saved);
}

TEST(Activities, EachHasAScreenAndADialogue) {
    const Catalogue catalogue = app::catalogue_of(app::all_games(), "ada");
    for (const Activity* activity : all_activities(catalogue)) {
        EXPECT_TRUE(activity->screen && activity->dialogue) << activity->label;
    }
}

}  // namespace
}  // namespace arcade::test
