#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/count.hpp"
#include "engine/core/result.hpp"

namespace arcade::blackjack {

/// Counts from `lowest` to `highest`, both included.
struct CountRange {
    int lowest = 0;
    int highest = 0;
};

/// A way of counting cards: what each adds to the running count. The default is Hi-Lo.
class CountingSystem {
public:
    /// In half points, from the ace to the ten.
    using Tags = std::array<int, all_values.size()>;

    static constexpr int greatest_tag = 20;

    constexpr CountingSystem() = default;
    /// The tags are not all the same.
    constexpr explicit CountingSystem(const Tags& halves) : tags_(halves) {}

    /// In half points.
    [[nodiscard]] constexpr int tag(int value) const { return tags_[value - 1]; }
    [[nodiscard]] int tags_of(const Composition& cards) const;

    /// Whether a whole deck counts to zero.
    [[nodiscard]] bool balanced() const;

    /// The running count after a shuffle, in half points. An unbalanced one starts so as to end
    /// every shoe at the sum of one deck: KO starts at 4 - 4 x decks, and ends at +4.
    [[nodiscard]] int start(int decks) const;

    /// The cards not yet seen tell the count, however many decks there were.
    [[nodiscard]] Count count(const Composition& unseen) const;

    /// Where indices are looked for: from -10 to +10, and as far either side of the start.
    [[nodiscard]] CountRange range(int decks) const;

    [[nodiscard]] bool is_named() const;
    /// As it is typed: "hi-lo", or else the tags.
    [[nodiscard]] std::string name() const;
    /// "Hi-Lo", or else "your count".
    [[nodiscard]] std::string_view title() const;
    /// "true count", or "running count" if it is unbalanced.
    [[nodiscard]] std::string_view measure() const;
    /// "2 to 6 count +1; 10 and A count -1."
    [[nodiscard]] std::string describe() const;

    bool operator==(const CountingSystem&) const = default;

private:
    Tags tags_{-2, 2, 2, 2, 2, 2, 0, 0, 0, -2};
};

struct NamedSystem {
    std::string_view name;
    std::string_view title;
    CountingSystem system;
};

/// Hi-Lo is the first.
[[nodiscard]] std::span<const NamedSystem> named_systems();

/// "hi-lo, ko, ..., or ten tags from the ace to the ten".
[[nodiscard]] std::string system_choices();

/// A name, however it is spaced, or ten tags from the ace to the ten.
[[nodiscard]] Result<CountingSystem> parse_system(std::string_view text);

/// In half points: "+1", "-2", "0.5", "1½", "-1/2".
[[nodiscard]] std::optional<int> parse_halves(std::string_view text);

}  // namespace arcade::blackjack
