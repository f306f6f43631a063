#pragma once

#include <vector>

#include "ui/control/controller.hpp"
#include "ui/kit/popup.hpp"

// A controller's actions and events on the full screen.

namespace arcade::kit {

/// Runs the action, after a popup if it must be confirmed, and shows any refusal.
[[nodiscard]] Transition perform(const control::Action& action);

/// Adds those that have keys.
void add_bindings(std::vector<Binding>& table, const control::Actions& actions);

/// Those that have a label, for a menu or a result box.
[[nodiscard]] std::vector<Choice> choices_of(const control::Actions& actions);

/// The remarks, ratings and trophies as one notice, for a screen that has no place for them.
[[nodiscard]] Transition notice_of(const std::vector<control::Event>& events);

}  // namespace arcade::kit
