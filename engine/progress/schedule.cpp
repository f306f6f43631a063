#include "engine/progress/schedule.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/core/text.hpp"

// A field's name is an item's key, and its value the streak and the day that it is due: "2 20821".
namespace arcade {
namespace {

constexpr int streak_at_first_sight = 3;

/// Saved data rests on it, so it must never change: the 32-bit FNV-1a hash.
int page_of(std::string_view key, int page_count) {
    std::uint32_t hash = 2'166'136'261;
    for (const char character : key) {
        hash = (hash ^ static_cast<unsigned char>(character)) * 16'777'619;
    }
    return static_cast<int>((hash >> 16U) % page_count);
}

/// The days that an item with that streak is meant to wait.
int gap_after(int streak) {
    return streak == 0 ? 0 : practice_gaps[std::min<std::size_t>(streak, practice_gaps.size()) - 1];
}

/// A damaged field is due now, and so is one that a wrong clock has put off beyond its gap.
Memory decode_memory(std::string_view field, Day today) {
    const std::size_t space = std::min(field.find(' '), field.size());
    const int streak = std::max(0, parse_integer(field.substr(0, space)).value_or(0));
    const Day due{parse_integer(trim(field.substr(space))).value_or(0)};
    return {streak, due < Day{} || due > today + gap_after(streak) + 1 ? today : due};
}

}  // namespace

Schedule::Schedule(Preferences& preferences, std::string name, Day today)
    : preferences_(&preferences), name_(std::move(name)), today_(today) {}

std::string Schedule::page_name(int index) const {
    return fmt::format("{}.{}", name_, index);
}

Fields& Schedule::page(int index) const {
    std::optional<Fields>& fields = pages_[index];
    if (!fields) {
        fields = preferences_->recall(page_name(index));
    }
    return *fields;
}

std::optional<Memory> Schedule::find(std::string_view key) const {
    const Fields& fields = page(page_of(key, page_count));
    const auto found = fields.find(key);
    return found == fields.end() ? std::nullopt
                                 : std::optional(decode_memory(found->second, today_));
}

std::vector<std::string> Schedule::due() const {
    std::vector<std::pair<double, std::string_view>> waiting;
    for (int index = 0; index < page_count; ++index) {
        for (const auto& [key, field] : page(index)) {
            if (const Memory memory = decode_memory(field, today_); memory.is_due(today_)) {
                const int days_late = static_cast<int>(today_) - static_cast<int>(memory.due);
                waiting.emplace_back(-(days_late + 1.0) / (gap_after(memory.streak) + 1), key);
            }
        }
    }
    std::ranges::sort(waiting);
    std::vector<std::string> keys;
    keys.reserve(waiting.size());
    for (const auto& [lateness, key] : waiting) {
        keys.emplace_back(key);
    }
    return keys;
}

void Schedule::miss(std::string_view key) {
    save(key, {0, today_});
}

void Schedule::recall(std::string_view key) {
    // Another copy of the arcade may have asked it meanwhile.
    const int index = page_of(key, page_count);
    page(index) = overlaid(std::move(page(index)), preferences_->recall(page_name(index)));

    const std::optional<Memory> before = find(key);
    if (!before || before->is_due(today_)) {
        const int streak = before ? before->streak + 1 : streak_at_first_sight;
        save(key, {streak, today_ + gap_after(streak)});
    }
}

void Schedule::save(std::string_view key, Memory memory) {
    const int index = page_of(key, page_count);
    const std::string field = fmt::format("{} {}", memory.streak, static_cast<int>(memory.due));
    page(index).insert_or_assign(std::string(key), field);
    preferences_->remember(page_name(index), {{std::string(key), field}});
}

}  // namespace arcade
