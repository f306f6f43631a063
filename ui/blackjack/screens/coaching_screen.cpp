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
        rows[1] = typed_field(setting_of(settings_, count_setting), count_);
        rows[2] = typed_field(setting_of(settings_, top_setting), top_);
        if (count_.status()) {
            rows[1].explanation = settings_.system.describe() + " Or type ten tags, from A to 10.";
        }
        rows.back() = ramp_field(ramp_);
        rows.push_back(kit::button_field("Save", settings_.describe(), [this] { return save(); }));
        return rows;
    }

    kit::Transition save() {
        for (const Status& set :
             {count_.status(), top_.status(), settings_.set(ramp_setting, ramp_)}) {
            if (!set) {
                return kit::Transition::refuse(set.error());
            }
        }
        changed_(settings_);
        return kit::Transition::pop();
    }

    CoachSettings settings_;
    std::function<void(const CoachSettings&)> changed_;
    Draft count_;
    Draft top_;
    std::string ramp_ = to_string(settings_.ramp);
};

}  // namespace

kit::ScreenPtr coaching_screen(const CoachSettings& settings,
                               std::function<void(const CoachSettings&)> changed) {
    return std::make_unique<CoachingScreen>(settings, std::move(changed));
}

kit::ScreenPtr coaching_screen(Preferences& kept) {
    return coaching_screen(CoachSettings::recall(kept),
                           [&kept](const CoachSettings& settings) { settings.remember(kept); });
}

}  // namespace arcade::blackjack
