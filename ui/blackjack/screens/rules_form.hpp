#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/blackjack/screens/forms.hpp"

namespace arcade::blackjack {

/// A form with the casino's rules in it. It shows their house edge, and lists the well-known tables
/// with theirs. The edges are worked out in the background.
class RulesForm : public BlackjackForm {
public:
    RulesForm(kit::Header header, std::string_view help_page, control::Worker& worker,
              std::shared_ptr<TableSetUp> set_up)
        : BlackjackForm(std::move(header), help_page),
          worker_(worker),
          set_up_(std::move(set_up)) {}

    kit::Transition update(kit::Millis now) override;

protected:
    [[nodiscard]] const std::shared_ptr<TableSetUp>& set_up() const { return set_up_; }

private:
    /// What a round wins under some rules. It is empty until that is known.
    struct Price {
        std::optional<Rules> rules;
        std::optional<double> expectation;
        control::Job<std::optional<double>> job;

        void update(control::Worker& worker, const Rules& wanted);
    };

    [[nodiscard]] std::string footnote() const override;
    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override;

    control::Worker& worker_;
    std::shared_ptr<TableSetUp> set_up_;
    Price price_;
    std::vector<Preset> presets_ = presets_for({});
    std::vector<Price> preset_prices_{presets_.size()};
};

}  // namespace arcade::blackjack
