#include "engine/blackjack/card_notation.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "engine/core/exported_text.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
        text.replace(at, from.size(), to);
    }
}

/// With letters for the suits' symbols, and without the selector that makes emoji of them.
std::string in_ascii(std::string_view typed) {
    std::string text(trim(typed));
    for (const std::string_view symbol : {"♠", "♥", "♦", "♣", "♤", "♡", "♢", "♧"}) {
        replace_all(text, symbol, "s");
    }
    replace_all(text, "\uFE0F", "");
    replace_all(text, "\u00A0", " ");
    replace_all(text, "–", "-");
    return text;
}

bool is_suit_letter(char letter) {
    return std::string_view("shdc").find(letter) != std::string_view::npos;
}

/// What may follow a card without being one: "of", "spades", "and".
bool is_filler(std::string_view word) {
    return word == "of" || word == "and" || (word.size() == 1 && is_suit_letter(word[0])) ||
           std::ranges::any_of(all_suits, [&](Suit suit) { return word == name_of(suit); });
}

/// Takes one card, and its suit if it has one, from the front of a word in lower case.
std::optional<Rank> take_card(std::string_view& word) {
    for (const Rank rank : all_ranks) {
        const std::string index =
            rank == Rank::ten && word.starts_with('t') ? "t" : lower_case(index_of(rank));
        if (word.starts_with(index)) {
            word.remove_prefix(index.size());
            word.remove_prefix(!word.empty() && is_suit_letter(word[0]) ? 1 : 0);
            // A dash joins two cards. Anywhere else it may be a minus sign.
            word.remove_prefix(word.size() > 1 && word[0] == '-' ? 1 : 0);
            return rank;
        }
    }
    return std::nullopt;
}

Error not_a_card(std::string_view word) {
    if (word == "1" || word == "11") {
        return {fmt::format("{} is not a card: write an ace as A.", quote(word))};
    }
    const bool total = parse_integer(word) > 11 && parse_integer(word) <= 21;
    return {fmt::format("{} is not a card. {}", quote(word),
                        total ? "Give the cards instead of their total, as in 10,6."
                              : "Cards are A, 2 to 10, T, J, Q and K.")};
}

std::string_view without_comment(std::string_view line) {
    return line.substr(0, line.find('#'));
}

/// As in "a seven and a nine".
bool has_article(std::string_view text) {
    const std::string spaced = " " + lower_case(text);
    return std::ranges::any_of(all_ranks, [&](Rank rank) {
        return spaced.find(fmt::format(" a {}", name_of(rank))) != std::string::npos;
    });
}

/// The v of "five" and "seven" does not divide a line.
std::size_t find_versus(std::string_view line) {
    std::size_t at = line.find('v');
    while (at != std::string_view::npos && line.substr(at).starts_with("ve")) {
        at = line.find('v', at + 1);
    }
    return at;
}

Status add_cards(std::vector<Rank>& ranks, std::string_view typed) {
    const std::string word = lower_case(typed);
    if (!ranks.empty() && (is_filler(word) || word == "-")) {
        return {};
    }
    for (std::string_view rest = word; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find('-'));
        const auto* const named =
            std::ranges::find_if(all_ranks, [&](Rank rank) { return name == name_of(rank); });
        if (named != all_ranks.end()) {
            ranks.push_back(*named);
            rest.remove_prefix(std::min(rest.size(), name.size() + 1));
        } else if (const std::optional<Rank> rank = take_card(rest)) {
            ranks.push_back(*rank);
        } else {
            return not_a_card(typed);
        }
    }
    return {};
}

}  // namespace

Result<std::vector<Rank>> parse_ranks(std::string_view text) {
    const std::string plain = in_ascii(text);
    std::vector<Rank> ranks;
    if (has_article(plain)) {
        return Error{"The word a could be an ace here. Leave it out, or write ace."};
    }
    // Alone, 11 could be a total. In a program's list of cards it is an ace.
    const bool is_list = plain.starts_with('[') && plain.ends_with(']');
    for (const std::string_view word : split(plain, ",;+/&\"'[] \t")) {
        if (const Status added = add_cards(ranks, is_list && word == "11" ? "a" : word); !added) {
            return added.error();
        }
    }
    return ranks;
}

Result<Rank> parse_rank(std::string_view text) {
    if (trim(text) == "11") {
        return Rank::ace;
    }
    const Result<std::vector<Rank>> ranks = parse_ranks(text);
    if (!ranks) {
        return ranks.error();
    }
    if (ranks->size() != 1) {
        return Error{fmt::format("{} is not one card, such as 6, T or A.", quote(trim(text)))};
    }
    return ranks->front();
}

Result<TypedHand> parse_hand_against(std::string_view text) {
    if (const std::optional<std::string_view> error = spreadsheet_error_in(text)) {
        return Error{fmt::format("{} is a spreadsheet's error, not a card.", quote(*error))};
    }
    std::string line = lower_case(without_comment(text));
    if (const std::size_t opens = line.find('"'); opens != std::string::npos && opens > 0 &&
                                                  line.find_first_not_of(",; \t") < opens &&
                                                  line.find('v') > opens) {
        return Error{"Another column stands before the hand. Give only the hand, as in 8,8 v T."};
    }
    for (const std::string_view word : {"against", "versus", "vs.", "vs", "v."}) {
        replace_all(line, word, "v");
    }
    const std::size_t divide = find_versus(line);
    if (divide == std::string::npos) {
        return Error{fmt::format("{} names no dealer's card. Write a hand as in 8,8 v T.",
                                 quote(trim(text)))};
    }
    const Result<std::vector<Rank>> cards = parse_ranks(line.substr(0, divide));
    const Result<Rank> up = parse_rank(line.substr(divide + 1));
    if (!cards || !up) {
        return cards ? up.error() : cards.error();
    }
    return TypedHand{*cards, *up};
}

}  // namespace arcade::blackjack
