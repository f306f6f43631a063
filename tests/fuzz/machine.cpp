#include "tests/fuzz/machine.hpp"

#include "tests/fuzz/check.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::fuzz {
namespace {

bool can_show(kit::Colours colours, kit::Colour colour) {
    const int count = std::array{0, 8, 256}[static_cast<int>(colours)];
    return colour >= kit::Colour::standard && static_cast<int>(colour) < count;
}

void check_row(const kit::Canvas& canvas, int y) {
    const auto [colours, glyphs] = canvas.appearance().abilities();
    bool after_wide = false;
    for (int x = 0; x < canvas.size().width; ++x) {
        const auto& [glyph, style, marks] = canvas.at({x, y});
        check((glyph == kit::Cell::continuation) == after_wide, "a wide character is whole");
        check(after_wide || (glyph >= U' ' && (glyph < 0x7f || glyph >= 0xa0)),
              "no control character is drawn");
        check(glyphs != kit::Glyphs::ascii || glyph < 0x7f, "an ASCII terminal gets ASCII");
        check(can_show(colours, style.foreground) && can_show(colours, style.background),
              "the terminal has every colour that is drawn");
        after_wide = glyph > 0x7f && kit::width_of(glyph) == 2;
    }
    check(!after_wide, "no wide character hangs over the edge");
}

}  // namespace

Machine::Machine(Archive& archive, Preferences& preferences)
    : settings_(kit::Settings::decode(preferences.recall(kit::Settings::preference))),
      context_{catalogue_, {{archive, preferences, seeds_, worker_}, settings_}, settings_},
      stack_(home::home_screen(context_), settings_, size_) {
    wait(0);
}

void Machine::wait(kit::Millis time) {
    time_ += time;
    stack_.advance(time_);
}

void Machine::resize(kit::Size size) {
    size_ = size;
    stack_.resize(size);
}

void Machine::work() {
    if (tasks_left_ > 0 && worker_.run_one()) {
        --tasks_left_;
        wait(0);
    }
}

void Machine::draw() {
    const kit::Appearance appearance = settings_.appearance(abilities_);
    kit::Canvas canvas(size_, appearance);
    stack_.draw(canvas);
    for (int y = 0; y < size_.height; ++y) {
        check_row(canvas, y);
    }
}

}  // namespace arcade::fuzz
