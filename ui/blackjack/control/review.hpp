#pragma once

#include <string>
#include <vector>

#include <fmt/core.h>

#include "engine/blackjack/review/comments.hpp"

namespace arcade::blackjack {

/// A casino sitting's mistakes, one at a time.
class Review {
public:
    /// It is refused if there are none.
    [[nodiscard]] static Result<Review> of(const Record& record) {
        Result<std::vector<ReviewedMistake>> mistakes = mistakes_in(record);
        if (!mistakes || mistakes->empty()) {
            return mistakes ? Error{"There are no mistakes in this sitting."} : mistakes.error();
        }
        return Review(*std::move(mistakes));
    }

    [[nodiscard]] const ReviewedMistake& mistake() const { return mistakes_[shown_]; }
    [[nodiscard]] int count() const { return static_cast<int>(mistakes_.size()); }
    [[nodiscard]] bool at_last() const { return shown_ + 1 == count(); }
    [[nodiscard]] std::string heading() const {
        return fmt::format("Mistake {} of {}", shown_ + 1, count());
    }

    /// To the next, with 1, or the one before, with -1. It goes round at either end.
    void step(int direction) { shown_ = (shown_ + direction + count()) % count(); }

private:
    explicit Review(std::vector<ReviewedMistake> mistakes) : mistakes_(std::move(mistakes)) {}

    std::vector<ReviewedMistake> mistakes_;
    int shown_ = 0;
};

}  // namespace arcade::blackjack
