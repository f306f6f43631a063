#pragma once

#include <vector>

#include "ui/kit/screen.hpp"

namespace arcade::kit {

/// The position in a page that may be longer than its window.
class Scroll {
public:
    /// The first line to draw. How far the keys can go is known only here, so it is noted.
    int first_line(int lines, int visible) const;

    /// Nothing while the whole page is in view.
    void add_bindings(std::vector<Binding>& bindings);

private:
    int first_ = 0;
    mutable int last_first_ = 0;
    mutable int page_ = 1;
};

}  // namespace arcade::kit
