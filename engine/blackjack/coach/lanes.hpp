#pragma once

#include <array>
#include <bit>

namespace arcade::blackjack {

/// Eight numbers that are worked on together. They are held as 128-bit vectors, which every
/// x86-64 and ARM64 processor has; four of them keep its multipliers busy.
class Lanes {
public:
    static constexpr int width = 8;
    using Numbers = std::array<double, width>;

    Lanes() = default;

    [[nodiscard]] static Lanes from(const Numbers& numbers) {
        return std::bit_cast<Lanes>(numbers);
    }
    [[nodiscard]] static Lanes all(double number) {
        const Pair pair = {number, number};
        return {pair, pair, pair, pair};
    }
    [[nodiscard]] Numbers numbers() const { return std::bit_cast<Numbers>(*this); }

    Lanes operator+(const Lanes& other) const {
        return {a_ + other.a_, b_ + other.b_, c_ + other.c_, d_ + other.d_};
    }
    Lanes operator*(const Lanes& other) const {
        return {a_ * other.a_, b_ * other.b_, c_ * other.c_, d_ * other.d_};
    }

private:
    using Pair [[gnu::vector_size(16)]] = double;

    Lanes(Pair a, Pair b, Pair c, Pair d) : a_(a), b_(b), c_(c), d_(d) {}

    Pair a_{};
    Pair b_{};
    Pair c_{};
    Pair d_{};
};

}  // namespace arcade::blackjack
