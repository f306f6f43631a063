#include "ui/blackjack/study/count_entry.hpp"

#include <algorithm>
#include <utility>

#include "engine/blackjack/coach/hi_lo.hpp"
#include "engine/blackjack/training/question.hpp"
#include "ui/kit/text_entry.hpp"

namespace arcade::blackjack {

Button CountEntry::answer_button(std::function<void(int)> answer) {
    return {"Answer", 0, "", [this, answer = std::move(answer)](kit::Millis) {
                if (text_.empty()) {
                    return kit::Transition::refuse({"Type the count, or set it with ↑ and ↓."});
                }
                const Result<int> count = parse_count(std::exchange(text_, {}));
                if (!count) {
                    return kit::Transition::refuse(count.error());
                }
                answer(*count);
                return kit::Transition{};
            }};
}

void CountEntry::add_bindings(std::vector<kit::Binding>& table) {
    using kit::Key;
    const auto step = [this](Key pressed) {
        const Result<int> count = parse_count(text_);
        text_ = signed_count(std::clamp((count ? *count : 0) - direction_of(pressed), -999, 999));
        return kit::Transition{};
    };
    const auto type = [this](Key pressed) {
        kit::type_text(text_, pressed, 4);
        return kit::Transition{};
    };
    std::vector<Key> typing = kit::keys("0123456789+-");
    typing.push_back(Key::backspace);
    table.insert(table.begin() + 2,
                 {{{Key::up, Key::down}, "↑↓", "count", "Raise or lower the count", step},
                  {typing, "0-9", "type", "Type the count, with - for one below 0", type}});
}

}  // namespace arcade::blackjack
