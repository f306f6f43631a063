#include "ui/blackjack/screens/prompt_row.hpp"

#include <algorithm>

#include "engine/blackjack/counting/system.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/bet_keys.hpp"
#include "ui/kit/text_entry.hpp"

namespace arcade::blackjack {

PromptRow::PromptRow(PromptController& controller, Pages pages) : controller_(controller) {
    controller.open_pages_with([this, pages = std::move(pages)](Page page, auto) -> Status {
        Result<kit::ScreenPtr> screen = pages(page);
        if (!screen) {
            return screen.error();
        }
        opened_ = *std::move(screen);
        return {};
    });
}

kit::Transition PromptRow::update() {
    if (const int number = controller_.prompt_number();
        std::exchange(prompt_number_, number) != number) {
        show(controller_.prompt());
    }
    return {.pushed = std::move(opened_)};
}

void PromptRow::show(Prompt prompt) {
    prompt_ = std::move(prompt);
    std::vector<Answer> answers;
    if (prompt_.bet) {
        bet_.set(prompt_.bet->usual);
        answers.push_back({{.label = prompt_.bet->verb, .run = [this] { return place_bet(); }}});
    } else if (prompt_.takes_count) {
        count_.clear();
        answers.push_back({{.label = "Answer", .run = [this] { return give_count(); }}});
    }
    std::ranges::move(prompt_.answers, std::back_inserter(answers));
    buttons_ = {std::move(answers), prompt_.suggested};
}

void PromptRow::draw(kit::Canvas& canvas, kit::Rect area, bool live, std::string label) const {
    Entry entry;
    if (prompt_.bet) {
        entry = {std::move(label), " " + bet_.text() + (bet_.typing() ? "_" : " ")};
    } else if (prompt_.takes_count) {
        entry = {std::move(label), " " + count_ + "_"};
    }
    buttons_.draw(canvas, area, live, entry);
}

std::vector<kit::Binding> PromptRow::bindings() {
    std::vector<kit::Binding> keys = buttons_.bindings();
    if (prompt_.takes_count) {
        add_count_keys(keys);
    }
    control::Actions actions = controller_.actions();
    // Cashing out is a button where it can be done at once.
    std::erase_if(actions, [&](const control::Action& action) {
        return action.keys == std::vector{kit::key('c')};
    });
    kit::add_bindings(keys, actions);
    // Straight after Enter, so that it keeps its place in a crowded footer.
    if (const auto tab = std::ranges::find(keys, "Tab", &kit::Binding::label);
        tab != keys.end() && tab - keys.begin() > 2) {
        std::rotate(keys.begin() + 2, tab, tab + 1);
    }
    if (prompt_.bet) {
        // Changing the bet lights its button, so that Enter then places it.
        kit::add_bet_keys(keys, bet_, prompt_.bet->most, [this] { buttons_.select(0); });
    }
    return keys;
}

std::vector<kit::Binding> PromptRow::bindings(kit::Binding last) {
    std::vector<kit::Binding> keys = bindings();
    keys.push_back(std::move(last));
    return keys;
}

Status PromptRow::place_bet() {
    const Result<Money> amount = bet_.take();
    return amount ? prompt_.bet.value().place(*amount) : amount.error();
}

Status PromptRow::give_count() {
    return count_.empty() ? Error{"Type the count, or set it with ↑ and ↓."}
                          : prompt_.take_other(std::exchange(count_, {}));
}

void PromptRow::add_count_keys(std::vector<kit::Binding>& keys) {
    using kit::Key;
    const auto step = [this](Key pressed) {
        const double count = parse_halves(count_).value_or(0) / 2.0;
        count_ = signed_count(std::clamp(count - direction_of(pressed), -999.0, 999.0));
        return kit::Transition{};
    };
    const auto type = [this](Key pressed) {
        kit::type_text(count_, pressed, 6);
        return kit::Transition{};
    };
    std::vector<Key> typing = kit::keys("0123456789+-.");
    typing.push_back(Key::backspace);
    keys.insert(keys.begin() + 2,
                {{{Key::up, Key::down}, "↑↓", "count", "Raise or lower the count", step},
                 {typing, "0-9", "type", "Type the count, with - for one below 0", type}});
}

}  // namespace arcade::blackjack
