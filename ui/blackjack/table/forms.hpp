#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/bet_ramp.hpp"
#include "ui/kit/form.hpp"

// What Blackjack's forms share. A field refers to its value, which must outlive it.

namespace arcade::blackjack {

/// A form beside Blackjack's picture.
class TableForm : public kit::Form {
public:
    TableForm(kit::Header header, std::string_view help_page)
        : header_(std::move(header)), help_page_(help_page) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return header_; }
    [[nodiscard]] std::string_view help_page() const override { return help_page_; }

private:
    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override;

    kit::Header header_;
    std::string_view help_page_;
};

[[nodiscard]] kit::Field rule_field(const Rule& rule, Rules& rules);

/// Steps through the well-known tables. The shoe's penetration and the limits stay as they are.
[[nodiscard]] kit::Field preset_field(Rules& rules);

/// Steps through some common ramps, or takes a typed one, which may not be valid yet.
[[nodiscard]] kit::Field ramp_field(std::string& text);

}  // namespace arcade::blackjack
