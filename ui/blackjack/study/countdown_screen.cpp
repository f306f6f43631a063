#include <utility>

#include <fmt/format.h>

#include "engine/blackjack/training/counting.hpp"
#include "ui/blackjack/study/count_entry.hpp"
#include "ui/blackjack/study/drills.hpp"
#include "ui/blackjack/study/question_view.hpp"
#include "ui/blackjack/table/card_art.hpp"

namespace arcade::blackjack {
namespace {

class CountdownScreen final : public kit::Screen {
public:
    explicit CountdownScreen(const kit::Services& services)
        : preferences_(services.preferences), random_(services.seeds.next()) {
        shuffle();
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Countdown", "+1 for 2 to 6 · -1 for tens and aces",
                running() ? fmt::format("{} s", taken_ / 1000) : in_seconds(taken_)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-drill"; }

    void tick(kit::Millis real_time) override {
        // A tick follows each key, so the time since the last one passed as things stood then.
        taken_ += std::exchange(was_running_, running()) ? real_time - last_tick_ : 0;
        last_tick_ = real_time;
    }
    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return running() ? std::optional(1000 - taken_ % 1000) : std::nullopt;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        canvas.fill(area, "felt");
        const QuestionLayout layout(area);
        layout.draw_surroundings(canvas, "Countdown");
        CardSize size = canvas.look().pixels() ? CardSize::large : CardSize::normal;
        while (size > CardSize::small && !layout.picture.size().holds(size_of(size))) {
            size = smaller(size);
        }
        art_.draw(canvas, layout.picture.centred(size_of(size)).origin(),
                  running() ? Face{deck_.cards[turned_ - 1]} : Face{}, size);
        if (counted_down()) {
            QuestionWords(deck_.question, answer_, layout.remark.width).draw(canvas, layout);
            buttons_.draw(canvas, layout.buttons, true, answer_ ? Entry{} : count_.entry(""));
            return;
        }
        canvas.rest_cursor(
            canvas.line(layout.message,
                        running() ? fmt::format("Card {} of {}", turned_, deck_.cards.size())
                                  : "Enter turns a card. Keep the count.",
                        "felt.title", kit::Align::centre));
    }

    std::vector<kit::Binding> bindings(kit::Millis now) override {
        std::vector<kit::Binding> table = buttons_.bindings(now);
        if (!counted_down()) {
            table.push_back({{kit::Key::enter, kit::Key::space, kit::Key::right},
                             "Enter",
                             running() ? "next card" : "start",
                             "Turn the next card; the first starts the clock",
                             [this](kit::Key) { return turn(); }});
        } else if (!answer_) {
            count_.add_bindings(table);
        }
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] bool counted_down() const { return turned_ > deck_.cards.size(); }
    [[nodiscard]] bool running() const { return turned_ > 0 && !counted_down(); }

    kit::Transition shuffle() {
        deck_ = Countdown::shuffled(random_);
        turned_ = 0;
        taken_ = 0;
        answer_.reset();
        buttons_ = {};
        return {};
    }

    kit::Transition turn() {
        ++turned_;
        if (counted_down()) {
            buttons_ = {{count_.answer_button([this](int count) { answer(count); })}, 0};
        }
        return {};
    }

    void answer(int count) {
        answer_ = count;
        record_countdown(preferences_, deck_.question.is_right(count), taken_);
        buttons_ = {
            {{"Again", 'a', "Count down another deck", [this](kit::Millis) { return shuffle(); }},
             {"Progress", 'p', "See your times",
              [this](kit::Millis) {
                  return kit::Transition::open(progress_screen(preferences_));
              }}},
            0};
    }

    Preferences& preferences_;
    Random random_;
    Countdown deck_;
    /// One more than the cards, once the last has been put away.
    std::size_t turned_ = 0;
    kit::Millis taken_ = 0;
    kit::Millis last_tick_ = 0;
    bool was_running_ = false;
    std::optional<int> answer_;
    CountEntry count_;
    ButtonRow buttons_;
    CardArt art_;
};

}  // namespace

kit::ScreenPtr countdown_screen(const kit::Services& services) {
    return std::make_unique<CountdownScreen>(services);
}

}  // namespace arcade::blackjack
