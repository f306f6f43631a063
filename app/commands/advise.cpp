#include "app/commands/advise.hpp"

#include <cmath>
#include <ostream>

#include <fmt/core.h>

#include "app/commands/blackjack_options.hpp"
#include "engine/blackjack/coach/advice.hpp"

namespace arcade::app {
namespace {

using blackjack::Action;

constexpr std::array actions_as_listed = {Action::stand, Action::hit, Action::double_down,
                                          Action::split, Action::surrender};

blackjack::Hand hand_of(std::span<const blackjack::Rank> ranks) {
    if (ranks.size() < 2) {
        throw UsageError("--hand takes two cards or more, as in --hand 8,8.");
    }
    blackjack::Hand hand;
    for (const blackjack::Rank rank : ranks) {
        hand.add({rank});
        if (hand.total().bust()) {
            throw UsageError("--hand is bust, so there is nothing to decide. Give 21 or less.");
        }
    }
    return hand;
}

blackjack::Decision decision_from(const Arguments& arguments) {
    const blackjack::Rules rules = rules_from(arguments);
    const auto held = require(blackjack::parse_ranks(arguments.required("--hand")), "--hand");
    const auto up = require(blackjack::parse_rank(arguments.required("--up")), "--up");
    const blackjack::Hand hand = hand_of(held);

    std::vector<blackjack::Rank> out = ranks_from(arguments, "--seen");
    const auto discards = blackjack::Composition::of_decks(rules.decks) - shoe_after(rules, out);
    out.insert(out.end(), held.begin(), held.end());
    out.push_back(up);
    return {.rules = rules,
            .hand = hand,
            .up = {up},
            .unseen = shoe_after(rules, out),
            .discards = discards,
            .hands = arguments.integer("--split-into", 2, rules.hands).value_or(1)};
}

/// It is offered on the first two cards, under an ace.
std::optional<double> insurance_for(const blackjack::Decision& decision) {
    if (decision.up.rank != blackjack::Rank::ace || decision.hand.size() > 2 ||
        decision.hands > 1) {
        return std::nullopt;
    }
    return blackjack::value_of_insurance(decision.unseen);
}

std::string advice_as_json(const blackjack::Advice& advice, std::optional<double> insurance) {
    std::string text = "{";
    for (const Action action : actions_as_listed) {
        if (advice.values.has(action)) {
            text += fmt::format(R"("{}": {}, )", name_of(action), advice.values[action]);
        }
    }
    text += fmt::format(R"("best": "{}", "player_busts": {}, "dealer_busts": {})",
                        name_of(advice.best()), advice.player_busts, advice.dealer_busts);
    if (insurance) {
        text += fmt::format(R"(, "insurance": {})", *insurance);
    }
    return text + "}\n";
}

std::string advice_as_text(const blackjack::Advice& advice, std::optional<double> insurance) {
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
    if (insurance) {
        text += fmt::format("Insurance {} {:.1f}% of what it costs.\n",
                            *insurance > 0 ? "wins" : "loses", 100 * std::abs(*insurance));
    }
    return text;
}

ExitStatus run_advise(const Arguments& arguments, const Streams& streams) {
    const blackjack::Decision decision = decision_from(arguments);
    const blackjack::Advice advice = require(blackjack::advise(decision), "--seen");
    const auto write = arguments.has("--json") ? advice_as_json : advice_as_text;
    streams.out << write(advice, insurance_for(decision));
    return ExitStatus::success;
}

}  // namespace

Command advise_command() {
    return {.name = "advise",
            .summary = "Print what each way to play a Blackjack hand wins, for each unit bet",
            .options = with_rules_options(
                {{"--hand", "CARDS", "Your cards, such as 8,8 or A,2,K; required"},
                 {"--up", "CARD", "The dealer's face-up card; required"},
                 {"--seen", "CARDS", "Other cards that are out of the shoe"},
                 {"--split-into", "N", "The hand is one of N, made by splitting its first card"},
                 {"--json", "", "Print one JSON object, with full precision"}}),
            .run = run_advise};
}

}  // namespace arcade::app
