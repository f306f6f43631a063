#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ui/blackjack/control/settings.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/services.hpp"

// What Blackjack's forms share. A field refers to its value, which must outlive it.

namespace arcade::blackjack {

/// A form whose header never changes.
class BlackjackForm : public kit::Form {
public:
    BlackjackForm(kit::Header header, std::string_view help_page)
        : header_(std::move(header)), help_page_(help_page) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return header_; }
    [[nodiscard]] std::string_view help_page() const override { return help_page_; }

private:
    kit::Header header_;
    std::string_view help_page_;
};

/// A value that can be typed. The first letter replaces it; a space or Backspace goes on from it.
[[nodiscard]] kit::Field typed_field(const control::Setting& setting, Draft& draft);

/// The rules as players write them, the preset, and the few rules that tables differ in most.
void add_main_rules(std::vector<kit::Field>& rows, TableSetUp& set_up);

/// Leads to the form for all of the rules.
[[nodiscard]] kit::Field all_rules_button(const kit::Services& services,
                                          std::shared_ptr<TableSetUp> set_up);

/// Steps through some common ramps, or takes a typed one, which may not be valid yet.
[[nodiscard]] kit::Field ramp_field(std::string& text);

}  // namespace arcade::blackjack
