#include <cmath>
#include <ostream>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "app/commands/input_lines.hpp"
#include "app/input/hand_format.hpp"
#include "engine/blackjack/card_notation.hpp"
#include "engine/blackjack/coach/advice.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using blackjack::Action;
using blackjack::Advice;
using blackjack::Decision;

constexpr std::array actions_as_listed = {Action::stand, Action::hit, Action::double_down,
                                          Action::split, Action::surrender};

constexpr std::size_t most_remembered_hands = 8192;
constexpr std::size_t longest_remembered_hand = 64;

/// What the options say of every hand.
struct HandContext {
    blackjack::Rules rules;
    std::vector<blackjack::Rank> seen;
    blackjack::Composition discards;
    int hands = 1;
};

HandContext context_from(const Arguments& arguments) {
    const blackjack::Rules rules = rules_from(arguments);
    const std::vector<blackjack::Rank> seen = ranks_from(arguments, "--seen");
    return {rules, seen, blackjack::Composition::of_decks(rules.decks) - shoe_after(rules, seen),
            arguments.integer("--split-into", 2, rules.hands).value_or(1)};
}

/// `name` is what an error calls the hand.
Result<Decision> decision_for(const HandContext& context, const blackjack::TypedHand& typed,
                              std::string_view name) {
    if (typed.cards.size() < 2) {
        return Error{fmt::format("{} takes two cards or more, as in {}.", name,
                                 name == "--hand" ? "--hand 8,8" : "8,8 v T")};
    }
    blackjack::Hand hand;
    for (const blackjack::Rank rank : typed.cards) {
        hand.add({rank});
        if (hand.total().bust()) {
            return Error{
                fmt::format("{} is bust, so there is nothing to decide. Give 21 or less.", name)};
        }
    }
    std::vector<blackjack::Rank> out = context.seen;
    out.insert(out.end(), typed.cards.begin(), typed.cards.end());
    out.push_back(typed.up);
    const Result<blackjack::Composition> unseen = shoe_without(context.rules.decks, out);
    if (!unseen) {
        return Error{unseen.error().message + " Check the cards and --decks."};
    }
    return Decision{context.rules, hand, {typed.up}, *unseen, context.discards, context.hands};
}

/// It is offered on the first two cards, under an ace.
std::optional<double> insurance_for(const Decision& decision) {
    if (decision.up.rank != blackjack::Rank::ace || decision.hand.size() > 2 ||
        decision.hands > 1) {
        return std::nullopt;
    }
    return blackjack::value_of_insurance(decision.unseen);
}

bool follows_a_peek(const Decision& decision) {
    return decision.rules.hole_card && (value_of(decision.up) == 1 || value_of(decision.up) == 10);
}

std::string cards_as_read(const Decision& decision) {
    std::vector<std::string_view> indices;
    for (const blackjack::Card card : decision.hand.cards()) {
        indices.push_back(index_of(card.rank));
    }
    return fmt::to_string(fmt::join(indices, ","));
}

std::string advice_as_json(const Decision& decision, const Advice& advice) {
    std::string text = "{";
    for (const Action action : actions_as_listed) {
        if (advice.values.has(action)) {
            text += fmt::format(R"("{}": {}, )", name_of(action), advice.values[action]);
        }
    }
    text += fmt::format(R"("best": "{}", "player_busts": {}, "dealer_busts": {})",
                        name_of(advice.best()), advice.player_busts, advice.dealer_busts);
    if (const std::optional<double> insurance = insurance_for(decision)) {
        text += fmt::format(R"(, "insurance": {})", *insurance);
    }
    return text + fmt::format(R"(, "hand": "{}", "up": "{}", "assumes_no_blackjack": {}}})",
                              cards_as_read(decision), index_of(decision.up.rank),
                              follows_a_peek(decision));
}

std::string advice_as_text(const Decision& decision, const Advice& advice) {
    std::string text;
    for (const Action action : actions_as_listed) {
        if (advice.values.has(action)) {
            text += fmt::format("{:<10}{:+.6f}{}\n", name_of(action), advice.values[action],
                                action == advice.best() ? "  best" : "");
        }
    }
    text += "\n";
    if (advice.values.has(Action::hit)) {
        text += fmt::format("The next card busts you {:.1f}% of the time.\n",
                            100 * advice.player_busts);
    }
    text += fmt::format("The dealer busts {:.1f}% of the time.\n", 100 * advice.dealer_busts);
    if (const std::optional<double> insurance = insurance_for(decision)) {
        text += fmt::format("Insurance {} {:.1f}% of what it costs.\n",
                            *insurance > 0 ? "wins" : "loses", 100 * std::abs(*insurance));
    }
    if (follows_a_peek(decision)) {
        text += "The plays assume that the dealer has peeked and has no blackjack.\n";
    }
    return text;
}

std::string advice_as_line(const Decision& decision, const Advice& advice) {
    return fmt::format("{} v {}: {} {:+.6f}{}", cards_as_read(decision), index_of(decision.up.rank),
                       name_of(advice.best()), advice.values.best_value(),
                       follows_a_peek(decision) ? " if the dealer has no blackjack" : "");
}

ExitStatus advise_on_one(const Arguments& arguments, const Streams& streams) {
    const HandContext context = context_from(arguments);
    const Result<Decision> decision =
        decision_for(context,
                     {require(blackjack::parse_ranks(arguments.required("--hand")), "--hand"),
                      require(blackjack::parse_rank(arguments.required("--up")), "--up")},
                     "--hand");
    if (!decision) {
        throw UsageError(decision.error().message);
    }
    const Advice advice = require(blackjack::advise(*decision), "--seen");
    if (!arguments.has("--json")) {
        show_shorthand(context.rules, streams);
    }
    streams.out << (arguments.has("--json") ? advice_as_json(*decision, advice) + '\n'
                                            : advice_as_text(*decision, advice));
    return ExitStatus::success;
}

ExitStatus advise_on_lines(const Arguments& arguments, const Streams& streams) {
    const HandContext context = context_from(arguments);
    const auto write = arguments.has("--json") ? advice_as_json : advice_as_line;
    const auto work_out = [&](std::string_view text) -> Result<Answer> {
        const Result<blackjack::TypedHand> typed = blackjack::parse_hand_against(text);
        const auto decision = typed ? decision_for(context, *typed, "A hand") : typed.error();
        const Result<Advice> advice = decision ? blackjack::advise(*decision) : decision.error();
        return advice ? Result(Answer{write(*decision, *advice)}) : advice.error();
    };
    // A log of play has the same few hands again and again.
    const int threads = threads_from(arguments);
    std::vector<std::unordered_map<std::string, Result<Answer>>> remembered(threads);
    const auto answer = [&](const Task& task) {
        auto& known = remembered[task.thread];
        if (const auto found = known.find(task.text); found != known.end()) {
            return found->second;
        }
        Result<Answer> fresh = work_out(task.text);
        if (known.size() < most_remembered_hands && task.text.size() <= longest_remembered_hand) {
            known.emplace(task.text, fresh);
        }
        return fresh;
    };
    const auto advise_on_file = [](const std::string& name) {
        return blackjack::parse_hand_against(name) ? " For one hand, use --hand and --up." : "";
    };
    HandFormat format;
    return answer_lines(arguments, streams, format, {answer, advise_on_file, threads});
}

ExitStatus run_advise(const Arguments& arguments, const Streams& streams) {
    for (const std::string_view option : {"FILE", "--field", "--threads"}) {
        arguments.forbid(option, {"--hand", "--up"});
    }
    const bool one = arguments.has("--hand") || arguments.has("--up");
    return (one ? advise_on_one : advise_on_lines)(arguments, streams);
}

}  // namespace

Command advise_command() {
    return {.name = "advise",
            .summary = "Print what each way to play a Blackjack hand wins, for each unit bet",
            .options = with_rules_options(with_input_options(
                {{"--hand", "CARDS", "Your cards, such as 8,8 or A,2,K"},
                 {"--up", "CARD", "The dealer's face-up card; required with --hand"},
                 {"--seen", "CARDS", "Other cards that are out of the shoe"},
                 {"--split-into", "N", "The hand is one of N, made by splitting its first card"},
                 {"--json", "", "Print a JSON object for each hand, with full precision"}},
                {"FILE", "FILE",
                 "Without --hand: a hand a line, such as 8,8 v T; standard input by default"})),
            .run = run_advise};
}

}  // namespace arcade::app
