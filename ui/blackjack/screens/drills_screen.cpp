#include <fmt/format.h>

#include "engine/blackjack/rule_notation.hpp"
#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

class DrillsScreen final : public BlackjackForm {
public:
    DrillsScreen(kit::Services services, const Rules& rules)
        : BlackjackForm({"Drills", shorthand(rules)}, "blackjack-drill"),
          services_(std::move(services)),
          rules_(rules) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows;
        for (const QuizKind& kind : quiz_kinds()) {
            rows.push_back(kit::button_field(
                std::string(kind.title), fmt::format("{}.", kind.help), [this, &kind] {
                    return kit::Transition::push(drill_screen(services_, rules_, kind));
                }));
        }
        rows.push_back(kit::button_field(
            "Progress", "How your drills have gone, over time.",
            [this] { return kit::Transition::open(progress_screen(services_.preferences)); }));
        rows.push_back(kit::button_field(
            "Coaching", "Your count, and how many of its indices you are learning.",
            [this] { return kit::Transition::push(coaching_screen(services_.preferences)); }));
        return rows;
    }

    kit::Services services_;
    Rules rules_;
};

}  // namespace

kit::ScreenPtr drills_screen(const kit::Services& services, const Rules& rules) {
    return std::make_unique<DrillsScreen>(services, rules);
}

}  // namespace arcade::blackjack
