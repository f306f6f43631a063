#include "tests/support/stage.hpp"

namespace arcade::test {
namespace {

class StandInHome final : public kit::Screen {
public:
    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {"Home"}; }
    void draw(kit::Canvas& /*canvas*/, kit::Rect /*area*/, kit::Millis /*now*/) const override {}
    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override { return {}; }
};

}  // namespace

bool ManualWorker::run_one() {
    if (tasks_.empty()) {
        return false;
    }
    const std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    task();
    return true;
}

Stage::Stage(kit::Size size, kit::Abilities abilities)
    : stack(std::make_unique<StandInHome>(), settings, size), size_(size), abilities_(abilities) {}

void Stage::show(kit::ScreenPtr screen) {
    stack.apply(kit::Transition::push(std::move(screen)));
    wait(0);
}

void Stage::resize(kit::Size size) {
    size_ = size;
    stack.resize(size);
}

void Stage::tap(kit::Key pressed) {
    stack.handle(pressed, time_);
}

void Stage::press(kit::Key pressed) {
    settle();
    wait(kit::Stack::repeat_gap);
    tap(pressed);
    settle();
}

void Stage::type(std::string_view characters) {
    for (const kit::Key pressed : kit::keys(characters)) {
        press(pressed);
    }
}

void Stage::paste(std::string_view text) {
    stack.handle(kit::Paste{std::string(text)}, time_);
}

void Stage::wait(kit::Millis time) {
    time_ += time;
    stack.advance(time_);
}

void Stage::settle() {
    while (stack.animating() || worker.run_one()) {
        wait(100);
    }
}

kit::Canvas Stage::canvas() {
    appearance_ = settings.appearance(abilities_);
    kit::Canvas frame(size_, appearance_);
    stack.draw(frame);
    return frame;
}

bool Stage::shows(std::string_view text) {
    return picture().find(text) != std::string::npos;
}

}  // namespace arcade::test
