#include "engine/blackjack/counting/system.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/situation.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr int furthest_index = 10;

int sum_of_a_deck(const CountingSystem& system) {
    static const Composition deck = Composition::of_decks(1);
    return system.tags_of(deck);
}

const NamedSystem* named(const CountingSystem& system) {
    const auto found = std::ranges::find(named_systems(), system, &NamedSystem::system);
    return found == named_systems().end() ? nullptr : &*found;
}

/// So that "Hi-Opt II", "hiopt2" and "HI OPT 2" are all one.
std::string bare_name(std::string_view text) {
    std::string name = lower_case(text);
    std::erase_if(name, [](char c) { return !is_digit(c) && (c < 'a' || c > 'z'); });
    return name;
}

std::optional<CountingSystem> system_called(std::string_view text) {
    static const std::map<std::string, std::string, std::less<>> other_names{
        {"highlow", "hilo"},
        {"hilow", "hilo"},
        {"knockout", "ko"},
        {"zencount", "zen"},
        {"wonghalves", "halves"}};
    std::string typed = bare_name(text);
    if (const auto other = other_names.find(typed); other != other_names.end()) {
        typed = other->second;
    }
    for (const auto& [name, title, system] : named_systems()) {
        if (typed == bare_name(name) || typed == bare_name(title)) {
            return system;
        }
    }
    return std::nullopt;
}

/// A comma is a decimal point only where spaces or semicolons part all the tags.
std::vector<std::string_view> tag_words(std::string_view text) {
    std::vector<std::string_view> words = split(text, " \t;[]()");
    for (std::string_view& word : words) {
        word.remove_suffix(word.ends_with(',') ? 1 : 0);
    }
    const bool all_there = words.size() == all_values.size() || words.size() == all_ranks.size();
    return all_there && std::ranges::count(words, "") == 0 ? words : split(text, " \t;,[]()");
}

Result<CountingSystem> system_with(const std::vector<int>& halves) {
    CountingSystem::Tags tags{};
    if (halves.size() != tags.size() && halves.size() != all_ranks.size()) {
        return Error{
            fmt::format("A count has ten tags, from the ace to the ten, not {}.", halves.size())};
    }
    std::copy_n(halves.begin(), tags.size(), tags.begin());
    const CountingSystem system(tags);
    // Books often print the ace last. No count in use gives a nine what such a list would.
    const int nine = system.tag(9);
    const bool ace_last =
        nine < 0 && (nine < system.tag(10) || (nine == system.tag(10) && system.tag(1) > 0));
    if (ace_last) {
        return Error{"These tags seem to run from the two to the ace. Put the ace's first."};
    }
    if (std::count(halves.begin() + std::ssize(tags), halves.end(), tags.back()) !=
        std::ssize(halves) - std::ssize(tags)) {
        return Error{"Tens and pictures must have the same tag."};
    }
    if (std::ranges::count(tags, tags.front()) == std::ssize(tags)) {
        return Error{"Tags that are all the same tell nothing about the shoe."};
    }
    return system;
}

/// "2 to 6", "7 and 9", "10 and A".
std::string values_in_words(const std::vector<int>& values) {
    std::vector<std::string> words;
    for (std::size_t first = 0, last = 0; first < values.size(); first = ++last) {
        while (last + 1 < values.size() && values[last + 1] == values[last] + 1) {
            ++last;
        }
        last = last - first < 2 ? first : last;
        words.emplace_back(index_of_value(values[first]));
        if (last > first) {
            words.back() += fmt::format(" to {}", values[last]);
        }
    }
    const std::string last = words.back();
    words.pop_back();
    return words.empty() ? last : fmt::format("{} and {}", fmt::join(words, ", "), last);
}

}  // namespace

int CountingSystem::tags_of(const Composition& cards) const {
    int sum = 0;
    for (const int value : all_values) {
        sum += tag(value) * cards.count(value);
    }
    return sum;
}

bool CountingSystem::balanced() const {
    return sum_of_a_deck(*this) == 0;
}

int CountingSystem::start(int decks) const {
    return (1 - decks) * sum_of_a_deck(*this);
}

Count CountingSystem::count(const Composition& unseen) const {
    return {sum_of_a_deck(*this) - tags_of(unseen), unseen.size(), balanced()};
}

CountRange CountingSystem::range(int decks) const {
    const int first = start(decks) / 2;
    const int last = sum_of_a_deck(*this) / 2;
    return {std::min({0, first, last}) - furthest_index,
            std::max({0, first, last}) + furthest_index};
}

bool CountingSystem::is_named() const {
    return named(*this) != nullptr;
}

std::string CountingSystem::name() const {
    if (const NamedSystem* known = named(*this)) {
        return std::string(known->name);
    }
    std::array<double, all_values.size()> points{};
    std::ranges::transform(tags_, points.begin(), [](int halves) { return halves / 2.0; });
    return fmt::to_string(fmt::join(points, ","));
}

std::string_view CountingSystem::title() const {
    const NamedSystem* known = named(*this);
    return known != nullptr ? known->title : "your count";
}

std::string_view CountingSystem::measure() const {
    return balanced() ? "true count" : "running count";
}

std::string CountingSystem::describe() const {
    std::map<int, std::vector<int>, std::greater<>> by_tag;
    for (const int value : {2, 3, 4, 5, 6, 7, 8, 9, 10, 1}) {
        by_tag[tag(value)].push_back(value);
    }
    by_tag.erase(0);
    std::vector<std::string> parts;
    parts.reserve(by_tag.size());
    for (const auto& [halves, values] : by_tag) {
        parts.push_back(fmt::format("{} count{} {}", values_in_words(values),
                                    values.size() == 1 ? "s" : "", signed_count(halves / 2.0)));
    }
    return fmt::format("{}.", fmt::join(parts, "; "));
}

std::span<const NamedSystem> named_systems() {
    static constexpr std::array<NamedSystem, 7> all{
        {{"hi-lo", "Hi-Lo", {}},
         {"ko", "KO", CountingSystem({-2, 2, 2, 2, 2, 2, 2, 0, 0, -2})},
         {"hi-opt-1", "Hi-Opt I", CountingSystem({0, 0, 2, 2, 2, 2, 0, 0, 0, -2})},
         {"hi-opt-2", "Hi-Opt II", CountingSystem({0, 2, 2, 4, 4, 2, 2, 0, 0, -4})},
         {"omega-2", "Omega II", CountingSystem({0, 2, 2, 4, 4, 4, 2, 0, -2, -4})},
         {"zen", "Zen", CountingSystem({-2, 2, 2, 4, 4, 4, 2, 0, 0, -4})},
         {"halves", "Halves", CountingSystem({-2, 1, 2, 2, 3, 2, 1, 0, -1, -2})}}};
    return all;
}

std::string system_choices() {
    std::vector<std::string_view> names;
    std::ranges::transform(named_systems(), std::back_inserter(names), &NamedSystem::name);
    return fmt::format("{}, or ten tags from the ace to the ten", fmt::join(names, ", "));
}

std::optional<int> parse_halves(std::string_view text) {
    text = trim(text);
    int sign = 1;
    for (const std::string_view mark : {"+", "-", "−", "–"}) {
        if (text.starts_with(mark)) {
            text.remove_prefix(mark.size());
            sign = mark == "+" ? 1 : -1;
            break;
        }
    }
    if (text == "1/2" || text == "3/2") {
        return sign * (text[0] - '0');
    }
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    const std::string_view rest = text.substr(digits.size());
    const bool half = rest == ".5" || rest == ",5" || rest == ".50" || rest == "½";
    const auto whole = parse_integer<std::int16_t>(digits.empty() && half ? "0" : digits);
    if (!whole || !(half || rest.empty() || rest == ".0" || rest == ",0")) {
        return std::nullopt;
    }
    return sign * (2 * *whole + (half ? 1 : 0));
}

Result<CountingSystem> parse_system(std::string_view text) {
    if (const std::optional<CountingSystem> system = system_called(text)) {
        return *system;
    }
    const std::vector<std::string_view> words = tag_words(trim(text));
    if (words.empty() || !parse_halves(words.front())) {
        return Error{
            fmt::format("{} is not a count. Give {}.", quote(trim(text)), system_choices())};
    }
    std::vector<int> halves;
    for (const std::string_view word : words) {
        const std::optional<int> tag = parse_halves(word);
        if (!tag || std::abs(*tag) > 2 * CountingSystem::greatest_tag) {
            return Error{fmt::format("A tag is a whole number or a half from -{0} to {0}, not {1}.",
                                     CountingSystem::greatest_tag, quote(word))};
        }
        halves.push_back(*tag);
    }
    return system_with(halves);
}

}  // namespace arcade::blackjack
