#include "engine/blackjack/rule_notation.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::string_view how_to_write = "Rules are written like 6D H17 DAS LS RSA 6:5 75%.";
constexpr std::size_t longest_phrase = 6;

/// The ways to write one value of one rule, with commas between them. The first is the one shown.
struct Spellings {
    std::string_view key;
    std::string_view value;
    std::string_view words;
};

/// In the order in which they are shown.
constexpr auto all_spellings = std::to_array<Spellings>({
    {"decks", "1", "1D,SD,1 deck,1 decks,one deck,single deck"},
    {"decks", "2", "2D,DD,2 deck,2 decks,two decks,double deck"},
    {"decks", "3", "3D,3 deck,3 decks"},
    {"decks", "4", "4D,4 deck,4 decks,four deck,four decks"},
    {"decks", "5", "5D,5 deck,5 decks"},
    {"decks", "6", "6D,6 deck,6 decks,six deck,six decks"},
    {"decks", "7", "7D,7 deck,7 decks"},
    {"decks", "8", "8D,8 deck,8 decks,eight deck,eight decks"},
    {"hit-soft-17", "stand", "S17,stand soft 17,stands soft 17,stand on soft 17,stands on soft 17"},
    {"hit-soft-17", "hit", "H17,hit soft 17,hits soft 17,hit on soft 17,hits on soft 17"},
    {"double-after-split", "yes", "DAS,DS,double after split"},
    {"double-after-split", "no", "NDAS,NDS,no DAS,no double after split"},
    {"double", "any", "DOA,DA2,DA,double any,double any two,double on any two"},
    {"double", "9-11", "D9,D9-11,double 9-11,double on 9-11"},
    {"double", "10-11", "D10,D10-11,double 10-11,double on 10-11"},
    {"surrender", "yes", "LS,LSR,SR,surrender,late surrender"},
    {"surrender", "no", "NS,NSR,NLS,no LS,no surrender,no late surrender"},
    {"resplit-aces", "yes", "RSA,resplit aces"},
    {"resplit-aces", "no", "NRSA,no RSA,no resplit aces"},
    {"hit-split-aces", "yes", "HSA,hit split aces"},
    {"hit-split-aces", "no", "NHSA,no HSA,no hit split aces"},
    {"hands", "2", "SP2,SPL1,NRS,no resplit,split to 2,split to 2 hands"},
    {"hands", "3", "SP3,SPL2,split to 3,split to 3 hands"},
    {"hands", "4", "SP4,SPL3,split to 4,split to 4 hands"},
    {"hole-card", "no", "ENHC,NHC,no hole card,no peek"},
    {"hole-card", "yes", "peek,peeks,hole card"},
    {"pays", "3:2", "3:2,3/2,3 to 2"},
    {"pays", "6:5", "6:5,6/5,6 to 5"},
    {"pays", "1:1", "1:1,1/1,1 to 1,even money"},
    {"penetration", "0", "CSM,shuffled every round"},
});

/// Rules that tables have, and ours has not.
struct Lacking {
    std::string_view name;
    std::string_view words;
};

constexpr auto all_lacking = std::to_array<Lacking>({
    {"early surrender", "ES,ES10,ESR,early surrender"},
    {"losing only the original bet with no hole card", "OBO,BB+1,original bets only"},
    {"doubling on 8 to 11", "D8,D8-11"},
    {"doubling only on 11", "D11"},
    {"doubling on three cards or more", "D3,DAN"},
    {"a table with no splitting", "SP1,SPL0,NSP"},
    {"a bonus for many cards", "charlie,5CC,6CC,7CC,5 card charlie,6 card charlie"},
    {"that payout for a blackjack", "2:1,2/1,2 to 1,7:5,7/5,7 to 5"},
});

constexpr std::string_view padding = "BJ,blackjack,pays,dealer,pen,penetration,dealt,and,with";

/// Case, spaces and hyphens make no difference.
std::string squeezed(std::string_view text) {
    std::string bare = lower_case(text);
    std::erase_if(bare, [](char c) { return c == ' ' || c == '-'; });
    return bare;
}

bool is_among(std::string_view words, const std::string& bare) {
    return std::ranges::any_of(split(words, ","),
                               [&](std::string_view word) { return squeezed(word) == bare; });
}

const Rule& rule_keyed(std::string_view key) {
    return *std::ranges::find(all_rules(), key, &Rule::key);
}

/// A slash parts words, as in "6D/H17", unless it lies between two numbers, as in "4.5/6".
std::vector<std::string> words_of_rules(std::string_view text) {
    const auto is_number = [](std::string_view word) {
        return word.find_first_not_of("0123456789.") == std::string_view::npos;
    };
    std::string spaced(text);
    for (const std::string_view gap : {"·", "\u00a0"}) {
        for (std::size_t at = 0; (at = spaced.find(gap, at)) != std::string::npos;) {
            spaced.replace(at, gap.size(), " ");
        }
    }
    std::vector<std::string> words;
    for (std::string_view piece : split(spaced, " \t\r\n,;|()")) {
        piece.remove_suffix(piece.ends_with('.') ? 1 : 0);
        bool after_a_number = false;
        for (const std::string_view part : split(piece, "/")) {
            const bool joins = after_a_number && is_number(part);
            (joins ? words.back().append("/") : words.emplace_back()).append(part);
            after_a_number = !joins && is_number(part);
        }
    }
    return words;
}

/// What some neighbouring words say together: nothing, if they are not one phrase.
std::optional<Result<WrittenRule>> read_phrase(std::span<const std::string> words) {
    const std::string written = fmt::to_string(fmt::join(words, " "));
    const std::string bare = squeezed(written);
    for (const auto& [key, value, spellings] : all_spellings) {
        if (is_among(spellings, bare)) {
            return WrittenRule{&rule_keyed(key), std::string(value), written};
        }
    }
    for (const auto& [name, spellings] : all_lacking) {
        if (is_among(spellings, bare)) {
            return Error{fmt::format("{}: {} is not offered.", quote(written), name)};
        }
    }
    const std::string unit =
        bare.substr(std::min(bare.find_first_not_of("0123456789"), bare.size()));
    if (unit != bare && is_among("d,deck,decks", unit) && words.size() <= 2) {
        return Error{fmt::format("{}: a shoe has 1 to {} decks.", quote(written), most_decks)};
    }
    const bool share = words.size() == 1 && (bare.ends_with('%') || bare.starts_with("0.") ||
                                             bare.find('/') != std::string::npos);
    if (share) {
        return WrittenRule{&rule_keyed("penetration"), written, written};
    }
    return std::nullopt;
}

/// "4.5/6" says how many decks there are, too.
Status check_decks_dealt(const Rules& rules, const WrittenRule& change) {
    const std::size_t slash = change.value.find('/');
    if (change.rule->key != "penetration" || change.is_option() || slash == std::string::npos ||
        parse_integer(change.value.substr(slash + 1)) == rules.decks) {
        return {};
    }
    return Error{fmt::format("{} does not fit a shoe of {}. Give the decks, or a percentage.",
                             quote(change.written), counted(rules.decks, "deck"))};
}

}  // namespace

std::string shorthand(const Rules& rules) {
    std::vector<std::string> words;
    for (const auto& [key, value, spellings] : all_spellings) {
        const auto& get = rule_keyed(key).type.get;
        const bool always = key == "decks" || key == "hit-soft-17" || key == "double-after-split";
        if (get(rules).word == value && (always || get({}).word != value)) {
            words.emplace_back(spellings.substr(0, spellings.find(',')));
        }
    }
    if (rules.penetration != 0 && rules.penetration != Rules{}.penetration) {
        words.push_back(fmt::format("{}%", rules.penetration));
    }
    return fmt::to_string(fmt::join(words, " "));
}

std::string rules_heading(const Rules& rules) {
    return fmt::format("{}: {}.", shorthand(rules), describe(rules));
}

Result<std::vector<WrittenRule>> read_rules(std::string_view text) {
    constexpr std::size_t longest_text = 500;
    if (text.size() > longest_text) {
        return Error{fmt::format("Rules take at most {} characters.", longest_text)};
    }
    const std::vector<std::string> words = words_of_rules(text);
    std::vector<WrittenRule> changes;
    for (std::span<const std::string> rest = words; !rest.empty();) {
        std::size_t length = std::min(longest_phrase, rest.size());
        std::optional<Result<WrittenRule>> read = read_phrase(rest.first(length));
        while (!read && length > 1) {
            read = read_phrase(rest.first(--length));
        }
        if (read && !*read) {
            return read->error();
        }
        if (read) {
            changes.push_back(**read);
        } else if (!is_among(padding, squeezed(rest[0]))) {
            const bool preset = static_cast<bool>(preset_rules(rest[0]));
            return Error{fmt::format("{} is {}not a rule. {}", quote(rest[0]),
                                     preset ? "a preset, " : "", how_to_write)};
        }
        rest = rest.subspan(length);
    }
    if (changes.empty()) {
        return Error{fmt::format("No rule was given. {}", how_to_write)};
    }
    return changes;
}

Result<Rules> with_rules(Rules base, const std::vector<WrittenRule>& changes) {
    std::map<const Rule*, std::string> earlier;
    for (const WrittenRule& change : changes) {
        const auto& [rule, value, written] = change;
        const Rules before = base;
        if (const Status set = rule->type.set(base, value); !set) {
            const std::string name =
                change.is_option() ? std::string(rule->option) : capitalised(rule->key);
            return Error{fmt::format("{} {}", name, set.error().message)};
        }
        if (const auto [first, is_new] = earlier.emplace(rule, written);
            !is_new && base != before) {
            return Error{fmt::format("{} and {} clash. Leave one out.", quote(first->second),
                                     quote(written))};
        }
    }
    for (const WrittenRule& change : changes) {
        if (const Status fits = check_decks_dealt(base, change); !fits) {
            return fits.error();
        }
    }
    return base;
}

Result<Rules> parse_rules(std::string_view text, const Rules& base) {
    const Result<std::vector<WrittenRule>> changes = read_rules(text);
    return changes ? with_rules(base, *changes) : changes.error();
}

}  // namespace arcade::blackjack
