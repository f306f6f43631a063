#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "tests/support/memory_archive.hpp"
#include "ui/control/worker.hpp"
#include "ui/kit/services.hpp"
#include "ui/kit/stack.hpp"

namespace arcade::test {

/// Runs background work only when told to.
class ManualWorker final : public control::Worker {
public:
    void post(std::function<void()> task) override { tasks_.push_back(std::move(task)); }

    /// Whether there was a task to run.
    bool run_one();

private:
    std::deque<std::function<void()>> tasks_;
};

/// A screen on a real stack, with a clock, a worker and saved data that the test controls.
/// Beneath it lies a stand-in home screen, titled "HOME".
class Stage {
public:
    explicit Stage(kit::Size size = {80, 24}, kit::Abilities abilities = {});

    [[nodiscard]] kit::Services services() {
        control::Services lent{archive, archive, seeds, worker, [this] { return settings.name; }};
        lent.today = [this] { return today; };
        return {lent, settings, abilities_};
    }

    void show(kit::ScreenPtr screen);
    void resize(kit::Size size);

    /// Presses the key now, with no time passing.
    void tap(kit::Key pressed);
    /// Presses the key as a patient player would: when all is still, and then waits for stillness.
    void press(kit::Key pressed);
    void type(std::string_view characters);
    void paste(std::string_view text);

    void wait(kit::Millis time);
    [[nodiscard]] kit::Millis time() const { return time_; }
    /// Runs background work and animations until neither is left.
    void settle();

    [[nodiscard]] kit::Canvas canvas();
    /// Starts with a line feed, so that a raw literal can start on a line of its own.
    [[nodiscard]] std::string picture() { return "\n" + canvas().picture(); }
    [[nodiscard]] bool shows(std::string_view text);

    MemoryArchive archive;
    ManualWorker worker;
    SeedSequence seeds{Seed{1}};
    Day today{20'000};
    kit::Settings settings;
    kit::Stack stack;

private:
    kit::Size size_;
    kit::Abilities abilities_;
    kit::Appearance appearance_;
    kit::Millis time_ = 0;
};

}  // namespace arcade::test
