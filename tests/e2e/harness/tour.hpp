#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tests/e2e/harness/console.hpp"

namespace arcade::test {

enum class Pastes { ignored, taken };

/// One of the arcade's screens, and the way there.
struct Stop {
    std::string name;
    std::vector<std::string> arguments;
    /// Keys to press. ">Label" opens the item with that label, wherever it is.
    std::vector<std::string_view> route;
    /// Shown at every size that can be played at.
    std::string_view landmark;
    /// Changes what is shown. Empty if no arrow does.
    std::string_view arrow;
    /// Whether that arrow moves a selection, and so the cursor.
    bool moves_cursor = true;
    Pastes pastes = Pastes::ignored;
};

/// Every screen that comes to rest. A row here puts a new one through every mishap, and into the
/// benchmark. The rush, whose clock runs, has rush_test.cpp instead.
[[nodiscard]] std::span<const Stop> tour();
[[nodiscard]] const Stop& stop_named(std::string_view name);

/// Where the arcade keeps its database, for that home directory.
[[nodiscard]] std::string database_below(const std::string& home);

/// A home directory with games of every kind already played.
class LivedInHome : public Folder {
public:
    LivedInHome();
};

/// The stop's own arguments, and those that make it look the same each time.
[[nodiscard]] std::vector<std::string> arguments_for(const Stop& stop);

/// Presses the key until the cursor rests on that label.
void select(Console& arcade, std::string_view label, std::string_view key = keys::tab);

/// Follows the route, from the arcade's first screen.
void walk_to(const Stop& stop, Console& arcade);

/// The arcade at rest on that screen, in a LivedInHome.
class ArcadeOnScreen : private LivedInHome, public Console {
public:
    explicit ArcadeOnScreen(const Stop& stop, Launch launch = {});
};

}  // namespace arcade::test
