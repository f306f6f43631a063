#pragma once

#include <string>
#include <vector>

#include "ui/kit/screen.hpp"

namespace arcade::kit {

/// A past game, stepped through with the arrows. It opens at the end.
class Replay : public Screen {
public:
    /// Steps run from 0 to `last`. The unit names one: "move".
    Replay(std::string title, std::string unit, int last)
        : title_(std::move(title)), unit_(std::move(unit)), last_(last), step_(last) {}

    [[nodiscard]] Header header(Millis now) const override;
    std::vector<Binding> bindings(Millis now) final;
    [[nodiscard]] std::string_view help_page() const override { return "history"; }
    [[nodiscard]] Rect room_for_notices(Rect /*area*/) const override { return {}; }

protected:
    [[nodiscard]] int step() const { return step_; }

    /// What else can be done at this step.
    virtual std::vector<Binding> actions() { return {}; }

private:
    std::string title_;
    std::string unit_;
    int last_;
    int step_;
};

}  // namespace arcade::kit
