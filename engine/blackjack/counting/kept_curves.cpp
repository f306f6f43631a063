#include "engine/blackjack/counting/kept_curves.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

// This preference has the `next` slot to fill, and under each slot's number what it is for. The
// slot is a preference of its own, with the `curves`, and a `check` of them and what they are for.
constexpr std::string_view slots_preference = "blackjack-indices";
constexpr int slot_count = 8;
/// Raise it whenever the fit or its text changes.
constexpr int curves_version = 1;

constexpr double frequency_scale = 1e9;
constexpr double value_scale = 1e5;

std::string slot_name(std::string_view slot) {
    return fmt::format("{}-{}", slots_preference, slot);
}

/// Only what bears on how a hand is played.
std::string purpose_of(Rules rules, const CountingSystem& system) {
    rules.pays = {};
    std::string text = fmt::format("{} {}", curves_version, system.name());
    for (const Rule& rule : all_rules()) {
        text += rule.scope == Rule::Scope::round ? " " + rule.type.get(rules).word : "";
    }
    return text;
}

std::string check_of(std::string_view text) {
    Seed sum{};
    for (const char letter : text) {
        sum = derive(sum, static_cast<unsigned char>(letter));
    }
    return std::to_string(static_cast<std::uint64_t>(sum));
}

/// For each kind of hands: its shape, total and up card, 1 if it is an opening, its frequency and
/// shift, and then each action with its multiples.
std::string encode_curves(const AllCurves& all) {
    std::string text;
    const auto out = std::back_inserter(text);
    for (const auto& [hands, curves] : all) {
        fmt::format_to(out, "{} {} {} {:d} {} {}", static_cast<int>(hands.cell.shape),
                       hands.cell.total, hands.cell.up, hands.opening,
                       std::lround(curves.frequency * frequency_scale), curves.shift);
        for (std::size_t action = 0; action < curves.multiples.size(); ++action) {
            if (const std::optional<Terms>& multiples = curves.multiples[action]) {
                fmt::format_to(out, " {}", action);
                for (const double multiple : *multiples) {
                    fmt::format_to(out, " {}", std::lround(multiple * value_scale));
                }
            }
        }
        text += ';';
    }
    return text;
}

AllCurves decode_curves(std::string_view text) {
    AllCurves all;
    for (const std::string_view row : split(text, ";")) {
        const std::vector<std::string_view> words = split(row, " ");
        auto word = words.begin();
        const auto next = [&] {
            return word == words.end() ? 0 : parse_integer(*word++).value_or(0);
        };
        Curves& curves =
            all[{{static_cast<Situation::Shape>(next()), next(), next()}, next() == 1}];
        curves.frequency = next() / frequency_scale;
        curves.shift = next();
        while (word != words.end()) {
            const std::size_t action = static_cast<std::size_t>(next()) % all_actions.size();
            for (double& multiple : curves.multiples[action].emplace()) {
                multiple = next() / value_scale;
            }
        }
    }
    return all;
}

std::optional<std::string> slot_for(const Fields& slots, const std::string& purpose) {
    const auto found = std::ranges::find(slots, purpose, &Fields::value_type::second);
    return found == slots.end() ? std::nullopt : std::optional(found->first);
}

}  // namespace

AllCurves rounded(const AllCurves& curves) {
    return decode_curves(encode_curves(curves));
}

std::optional<AllCurves> recall_curves(Preferences& preferences, const Rules& rules,
                                       const CountingSystem& system) {
    const std::string purpose = purpose_of(rules, system);
    const std::optional<std::string> slot = slot_for(preferences.recall(slots_preference), purpose);
    const Fields kept = slot ? preferences.recall(slot_name(*slot)) : Fields{};
    const std::string text = lookup(kept, "curves");
    // Another copy of the arcade may have filled the slot since.
    if (lookup(kept, "check") != check_of(purpose + text)) {
        return std::nullopt;
    }
    return decode_curves(text);
}

void remember_curves(Preferences& preferences, const Rules& rules, const CountingSystem& system,
                     const AllCurves& curves) {
    const std::string purpose = purpose_of(rules, system);
    const Fields slots = preferences.recall(slots_preference);
    const unsigned next = parse_integer<unsigned>(lookup(slots, "next")).value_or(0) % slot_count;
    const std::optional<std::string> own = slot_for(slots, purpose);
    const std::string slot = own.value_or(std::to_string(next));
    const std::string text = encode_curves(curves);
    preferences.remember(slot_name(slot), {{"curves", text}, {"check", check_of(purpose + text)}});
    preferences.remember(slots_preference,
                         {{slot, purpose}, {"next", std::to_string(own ? next : next + 1)}});
}

}  // namespace arcade::blackjack
