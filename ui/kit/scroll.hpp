#pragma once

#include <vector>

#include "ui/kit/screen.hpp"

namespace arcade::kit {

/// The position in a page that may be longer than its window.
class Scroll {
public:
    void set_extent(int lines, int visible);

    [[nodiscard]] int first_line() const { return first_; }

    /// Nothing while the whole page is in view.
    void add_bindings(std::vector<Binding>& bindings);

private:
    int first_ = 0;
    int last_first_ = 0;
    int page_ = 1;
};

}  // namespace arcade::kit
