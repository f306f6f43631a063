#pragma once

#include <array>

namespace arcade::blackjack {

/// Every x86-64 and ARM64 processor has vectors of this size.
using TwoDoubles [[gnu::vector_size(16)]] = double;
using FourDoubles [[gnu::vector_size(32)]] = double;
using EightDoubles [[gnu::vector_size(64)]] = double;

/// Numbers that are worked on together, in a few vectors. The alignment is stated because g++ would
/// otherwise choose it by the instructions that a function may use.
template <class Vector, int part_count>
class alignas(sizeof(Vector)) Lanes {
    static constexpr int per_part = sizeof(Vector) / sizeof(double);

public:
    static constexpr int count = per_part * part_count;

    [[nodiscard]] static Lanes of(const std::array<int, count>& numbers) {
        Lanes lanes;
#pragma GCC unroll 32
        for (int lane = 0; lane < count; ++lane) {
            lanes.parts_[lane / per_part][lane % per_part] = numbers[lane];
        }
        return lanes;
    }

    [[nodiscard]] double operator[](int lane) const {
        return parts_[lane / per_part][lane % per_part];
    }

    Lanes operator*(const Lanes& other) const {
        return changed([&](Vector& part, int index) { part *= other.parts_[index]; });
    }
    Lanes operator/(const Lanes& other) const {
        return changed([&](Vector& part, int index) { part /= other.parts_[index]; });
    }
    Lanes operator+(const Lanes& other) const {
        return changed([&](Vector& part, int index) { part += other.parts_[index]; });
    }
    Lanes operator+(double number) const {
        return changed([&](Vector& part, int) { part += number; });
    }

    /// For the innermost loops, where temporaries would make a sanitised build crawl.
    void add_product(const Lanes& first, const Lanes& second) {
        Vector* const sum = parts_.data();
        const Vector* const left = first.parts_.data();
        const Vector* const right = second.parts_.data();
#pragma GCC unroll 4
        for (int index = 0; index < part_count; ++index) {
            sum[index] += left[index] * right[index];
        }
    }

    void add_product(const Lanes& first, double weight) {
        Vector* const sum = parts_.data();
        const Vector* const left = first.parts_.data();
#pragma GCC unroll 4
        for (int index = 0; index < part_count; ++index) {
            sum[index] += left[index] * weight;
        }
    }

    [[nodiscard]] Lanes at_least(double least) const {
        return changed([&](Vector& part, int) { part = part < least ? Vector{} + least : part; });
    }

private:
    template <class Change>
    [[nodiscard]] Lanes changed(Change change) const {
        Lanes result;
#pragma GCC unroll 4
        for (int index = 0; index < part_count; ++index) {
            result.parts_[index] = parts_[index];
            change(result.parts_[index], index);
        }
        return result;
    }

    std::array<Vector, part_count> parts_{};
};

}  // namespace arcade::blackjack
