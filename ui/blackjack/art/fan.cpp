#include "ui/blackjack/art/fan.hpp"

namespace arcade::blackjack {
namespace {

/// An edge, and the "10" beside it.
constexpr int index_width = 3;

int most_in_a_row(int width, CardSize size) {
    const int spare = width - size_of(size).width;
    return spare < 0 ? 0 : 1 + spare / index_width;
}

}  // namespace

Fan::Fan(kit::Rect area, int cards, CardSize size)
    : area_(area),
      size_(size),
      per_row_(std::max(1, std::min(cards, most_in_a_row(area.width, size)))),
      step_(std::min(size_of(size).width + 1,
                     (area.width - size_of(size).width) / std::max(1, per_row_ - 1))) {}

CardSize Fan::size_for(kit::Size area, int cards, CardSize largest) {
    CardSize size = largest;
    while (size != CardSize::tiny &&
           most_in_a_row(area.width, size) * (area.height / size_of(size).height) < cards) {
        size = smaller(size);
    }
    return size;
}

int Fan::width_for(int cards, CardSize size) {
    return size_of(size).width + (cards - 1) * index_width;
}

kit::Point Fan::corner(int index) const {
    const int height = size_of(size_).height;
    const int row = std::min(index / per_row_, std::max(0, area_.height / height - 1));
    return area_.origin() + kit::Point{index % per_row_ * step_, row * height};
}

Overlap Fan::overlap(int index, int cards) const {
    const bool touching = step_ <= size_of(size_).width;
    const bool covered = touching && index + 1 < cards && (index + 1) % per_row_ > 0;
    return {touching && index % per_row_ > 0, covered ? std::optional(step_) : std::nullopt};
}

}  // namespace arcade::blackjack
