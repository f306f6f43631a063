#pragma once

#include <optional>
#include <string>
#include <utility>

#include "ui/control/setting.hpp"

namespace arcade::blackjack {

/// A setting's value while it is typed into a form. The setting takes it whenever it is good, and
/// it is dropped when something else changes the setting.
class Draft {
public:
    /// Call it whenever the form takes the setting afresh.
    void follow(const control::Setting& setting) {
        if (std::exchange(followed_, setting.typed) != setting.typed && !edited_) {
            text_.reset();
            status_ = {};
        }
        edited_ = false;
    }

    void edit(const control::Setting& setting, std::string text) {
        status_ = setting.set(text);
        text_ = std::move(text);
        edited_ = true;
    }

    /// Nothing until there has been an edit.
    [[nodiscard]] const std::optional<std::string>& text() const { return text_; }
    /// Why the setting has not taken it, if it has not.
    [[nodiscard]] const Status& status() const { return status_; }

private:
    std::string followed_;
    std::optional<std::string> text_;
    Status status_;
    bool edited_ = false;
};

}  // namespace arcade::blackjack
