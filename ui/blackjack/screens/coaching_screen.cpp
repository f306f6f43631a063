#include <fmt/format.h>

#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

class CoachingScreen final : public BlackjackForm {
public:
    CoachingScreen(CoachSettings settings, std::function<void(const CoachSettings&)> changed)
        : BlackjackForm({"Coaching", "what you are learning"}, "blackjack-casino"),
          settings_(std::move(settings)),
          changed_(std::move(changed)) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows = kit::fields_of(settings_of(settings_));
        rows.back() = ramp_field(ramp_);
        rows.push_back(kit::button_field("Save", settings_.describe(), [this] { return save(); }));
        return rows;
    }

    kit::Transition save() {
        if (const Status set = settings_.set(ramp_setting, ramp_); !set) {
            return kit::Transition::refuse(set.error());
        }
        changed_(settings_);
        return kit::Transition::pop();
    }

    CoachSettings settings_;
    std::function<void(const CoachSettings&)> changed_;
    std::string ramp_ = to_string(settings_.ramp);
};

}  // namespace

kit::ScreenPtr coaching_screen(const CoachSettings& settings,
                               std::function<void(const CoachSettings&)> changed) {
    return std::make_unique<CoachingScreen>(settings, std::move(changed));
}

}  // namespace arcade::blackjack
