#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/archive.hpp"
#include "engine/progress/kept_rating.hpp"

// Spaced repetition, for anything that a player is asked: it returns after growing gaps until it
// is known.
namespace arcade {

/// The days that an item waits after each right answer in a row.
inline constexpr std::array practice_gaps{1, 3, 8, 21, 60};

/// How well one item is remembered.
struct Memory {
    /// The right answers in a row, each without help and no sooner than it was due.
    int streak = 0;
    Day due{};

    /// It was answered without help when it was last asked.
    [[nodiscard]] bool is_learnt() const { return streak > 0; }
    /// It has outlasted the longest gap, and returns only if it is missed again.
    [[nodiscard]] bool is_known() const { return streak > std::ssize(practice_gaps); }
    [[nodiscard]] bool is_due(Day today) const { return !is_known() && due <= today; }

    bool operator==(const Memory&) const = default;
};

/// One player's items, each named by a key of the caller's. Every change is saved at once.
class Schedule {
public:
    /// It is kept in preferences whose names start with `name`. They outlive it.
    Schedule(Preferences& preferences, std::string name, Day today);

    [[nodiscard]] Day today() const { return today_; }
    /// Nothing for an item that has never been met.
    [[nodiscard]] std::optional<Memory> find(std::string_view key) const;
    /// The keys that are due, those that have waited longest for their gap first.
    [[nodiscard]] std::vector<std::string> due() const;

    /// For a wrong answer, a hint, or a mistake in a game. The item is due until it is answered.
    void miss(std::string_view key);
    /// For a right answer without help. One that comes early changes nothing, and one at first
    /// sight skips the shortest gaps.
    void recall(std::string_view key);

private:
    /// A preference is written whole, so the items are spread over this many to keep each small.
    static constexpr int page_count = 32;

    [[nodiscard]] std::string page_name(int index) const;
    [[nodiscard]] Fields& page(int index) const;
    void save(std::string_view key, Memory memory);

    Preferences* preferences_;
    std::string name_;
    Day today_;
    /// Each is read when it is first needed.
    mutable std::array<std::optional<Fields>, page_count> pages_;
};

}  // namespace arcade
