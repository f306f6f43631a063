// The input is a list of cards, or one of Blackjack's other words.

#include "engine/blackjack/card_notation.hpp"
#include "engine/blackjack/counting/system.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/exported_text.hpp"
#include "tests/fuzz/check.hpp"

namespace arcade::fuzz {
namespace {

/// `parse` ignores case and surrounding space, and reads back what `write` makes of its value.
template <class Parser, class Writer>
void check_notation(const std::string& typed, Parser parse, Writer write) {
    const auto value = parse(typed);
    // Capitals tell a spreadsheet's error from a comment.
    check(spreadsheet_error_in(typed) || agree(value, parse(lower_case(typed))),
          "case makes no difference");
    check(agree(value, parse(" " + typed + "\r")), "surrounding space makes no difference");
    if (value) {
        check(agree(value, parse(write(*value))), "what is written reads back");
    } else {
        check_refusal(value.error());
    }
}

std::string list_of(const std::vector<blackjack::Rank>& ranks) {
    std::string list;
    for (const blackjack::Rank rank : ranks) {
        list.append(index_of(rank)).append(",");
    }
    return list;
}

void check_cards(const std::string& typed) {
    using namespace blackjack;
    check_notation(typed, parse_ranks, list_of);
    check_notation(typed, parse_rank, index_of);
    check_notation(typed, parse_action, [](Action action) { return name_of(action); });
    check_notation(typed, parse_system, [](const CountingSystem& system) { return system.name(); });
    if (const Result<Rules> rules = parse_rules(typed)) {
        check(agree(rules, parse_rules(shorthand(*rules))), "rules read back from their shorthand");
    } else {
        check_refusal(rules.error());
    }
    if (const Result<Rank> rank = parse_rank(typed)) {
        check(trim(typed) == "11" || agree(parse_ranks(typed), {std::vector{*rank}}),
              "one card is a list of one");
    }
    check_notation(
        typed,
        [](std::string_view line) {
            return parse_hand_against(line).map([](TypedHand hand) {
                hand.cards.push_back(hand.up);
                return hand.cards;
            });
        },
        [](std::vector<Rank> ranks) {
            const std::string up(index_of(ranks.back()));
            ranks.pop_back();
            return list_of(ranks) + " v " + up;
        });
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcade::fuzz::check_cards(std::string(arcade::fuzz::text_of(data, size)));
    return 0;
}
