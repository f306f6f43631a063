#include "ui/terminal/key_filter.hpp"

#include <gtest/gtest.h>

namespace arcade::terminal {
namespace {

using kit::Key;

/// H is guarded, Down drops as Enter does, and X only counts.
class Table final : public kit::Screen {
public:
    explicit Table(std::string& played) : played_(played) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {}; }
    void draw(kit::Canvas& /*canvas*/, kit::Rect /*area*/, kit::Millis /*now*/) const override {}
    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        const auto note = [this](char letter) {
            return [this, letter](Key) {
                played_ += letter;
                return kit::Transition{};
            };
        };
        return {{.keys = kit::keys("h"), .act = note('h'), .guarded = true},
                {.keys = {Key::enter, Key::down}, .act = note('d')},
                {.keys = kit::keys("x"), .act = note('x')}};
    }

private:
    std::string& played_;
};

/// What is played by keys that come at these times.
std::string played_by(const std::vector<std::pair<kit::Millis, Key>>& timeline) {
    std::string played;
    const kit::Settings settings;
    kit::Stack stack(std::make_unique<Table>(played), settings, {80, 24});
    KeyFilter filter(stack);
    for (const auto& [time, pressed] : timeline) {
        if (const auto deadline = filter.deadline(); deadline && *deadline < time) {
            filter.feed({}, *deadline);
        }
        filter.feed({pressed}, time);
    }
    filter.feed({}, 100'000);
    return played;
}

constexpr Key hit = kit::key(U'h');

TEST(KeyFilter, AHeldKeyCountsOnceOnEveryKeyboard) {
    for (const kit::Millis delay : {100, 250, 500, 660}) {
        for (const kit::Millis interval : {20, 33, 90}) {
            std::vector<std::pair<kit::Millis, Key>> held{{0, hit}};
            for (int repeat = 0; repeat < 10; ++repeat) {
                held.emplace_back(delay + repeat * interval, hit);
            }
            EXPECT_EQ(played_by(held), "h") << delay << ' ' << interval;
        }
    }
}

TEST(KeyFilter, DeliberatePressesAllCountInOrder) {
    EXPECT_EQ(played_by({{0, hit}, {300, hit}, {500, hit}, {520, kit::key(U'x')}}), "hhhx");
}

TEST(KeyFilter, AWheelPlaysNothingThoughItsArrowsComeApart) {
    EXPECT_EQ(played_by({{0, Key::down}, {3, Key::down}, {6, Key::down}}), "");
    EXPECT_EQ(played_by({{0, Key::down}, {33, Key::down}, {66, Key::down}}), "ddd");
}

}  // namespace
}  // namespace arcade::terminal
