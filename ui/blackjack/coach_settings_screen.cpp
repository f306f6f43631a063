#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/table/forms.hpp"
#include "ui/blackjack/table_coach.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class CoachSettingsScreen final : public TableForm {
public:
    CoachSettingsScreen(CoachSettings settings, std::function<void(const CoachSettings&)> changed)
        : TableForm({"Coaching", "what you are learning"}, "blackjack-casino"),
          settings_(std::move(settings)),
          changed_(std::move(changed)) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows;
        for (const CoachSetting& setting : coach_settings()) {
            rows.push_back(setting.key == ramp_setting ? ramp_field(ramp_) : field_for(setting));
        }
        rows.push_back(kit::button_field("Save", settings_.describe(), [this] { return save(); }));
        return rows;
    }

    kit::Field field_for(const CoachSetting& setting) {
        const std::string word = settings_.word(setting.key);
        return {std::string(setting.label), word == "hi-lo" ? "Hi-Lo" : capitalised(word),
                fmt::format("{}.", setting.help), [this, &setting, word](int step) {
                    static_cast<void>(
                        settings_.set(setting.key, kit::cycle_through(setting.words, word, step)));
                }};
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

kit::ScreenPtr coach_settings_screen(const CoachSettings& settings,
                                     std::function<void(const CoachSettings&)> changed) {
    return std::make_unique<CoachSettingsScreen>(settings, std::move(changed));
}

}  // namespace arcade::blackjack
