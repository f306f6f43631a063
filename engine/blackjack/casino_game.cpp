// What the casino table allows, and how a sitting is summed up and saved.

#include "engine/blackjack/casino_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

CasinoGame::CasinoGame(const Options& options, Seed seed, Cut cut)
    : options_(options),
      shoe_(options.rules.decks, cut, seed),
      chips_(options.pool),
      best_chips_(options.pool) {}

Status CasinoGame::check(const Move& move) const {
    if (finished()) {
        return Error{"The game is already over."};
    }
    switch (move.kind) {
        case Move::Kind::bet:
            return in_round() ? Error{"Finish this hand first."} : check_bet(move.amount, chips_);
        case Move::Kind::cash_out:
            return in_round() ? Error{"Finish this hand before you cash out."} : Status{};
        case Move::Kind::act:
            return allows(move.action) ? Status{} : Error{std::string(obstacle(move.action))};
        case Move::Kind::insure:
        case Move::Kind::decline_insurance:
            break;
    }
    return phase_ == Phase::insurance ? Status{} : Error{"Insurance is not on offer."};
}

std::string_view CasinoGame::obstacle(Action action) const {
    if (phase_ != Phase::playing) {
        return phase_ == Phase::insurance ? "Take or decline insurance first."
                                          : "No hand is in play.";
    }
    switch (action) {
        case Action::hit:
            return split_aces() ? "Split aces get one card each." : "";
        case Action::double_down:
            return obstacle_to_doubling();
        case Action::split:
            return obstacle_to_splitting();
        case Action::surrender:
            if (!rules().surrender) {
                return "This table has no surrender.";
            }
            return hand_count_ > 1 || hand().size() > 2 ? "Surrender must be your first move." : "";
        case Action::stand:
            break;
    }
    return "";
}

std::string_view CasinoGame::obstacle_to_doubling() const {
    if (hand().size() > 2) {
        return "Only two cards can be doubled.";
    }
    if (split_aces()) {
        return "Split aces get one card each.";
    }
    if (hand_count_ > 1 && !rules().double_after_split) {
        return "No doubling after a split here.";
    }
    return chips_ < bet_ ? "You have too few chips to double." : "";
}

std::string_view CasinoGame::obstacle_to_splitting() const {
    if (!hand().pair()) {
        return "Only two cards of equal value split.";
    }
    if (std::ssize(hands()) >= rules().hands) {
        return "This table allows no more hands.";
    }
    if (split_aces() && !rules().resplit_aces) {
        return "Aces are split only once here.";
    }
    return chips_ < bet_ ? "You have too few chips to split." : "";
}

std::vector<Action> CasinoGame::legal_actions() const {
    std::vector<Action> legal;
    std::ranges::copy_if(all_actions, std::back_inserter(legal),
                         [this](Action action) { return allows(action); });
    return legal;
}

std::vector<Card> CasinoGame::seen() const {
    std::vector<Card> cards(shoe_.dealt().begin(), shoe_.dealt().end());
    if (in_round()) {
        // The round's cards come last, and the hole card was its fourth. Searching for it instead
        // could drop an equal card from an earlier round, and the order would give it away.
        int on_table = dealer_.size();
        for (const StakedHand& staked : hands()) {
            on_table += staked.hand.size();
        }
        cards.erase(cards.end() - on_table + 3);
    }
    return cards;
}

Summary CasinoGame::summary() const {
    const std::string rounds = counted(ledger_.rounds(), "round");
    const Money pool = in_round() ? chips_before_round_ : chips_;
    return {.category = std::string(name_of(Table::casino)),
            .headline = broke() ? "Broke after " + rounds
                                : fmt::format("{} {} after {}", finished() ? "Cashed out" : "Chips",
                                              to_string(pool), rounds),
            .finished = finished(),
            .results = ledger_.results(),
            .sums = ledger_.sums(),
            .peaks = peaks_of(best_chips_)};
}

Fields CasinoGame::encode(const Options& options) {
    Fields fields = encode_rules(options.rules);
    fields.emplace("table", name_of(Table::casino));
    fields.merge(encode_pool(options.pool));
    return fields;
}

Result<CasinoOptions> CasinoGame::decode_options(const Fields& fields) {
    if (const Status here = check_table(fields, Table::casino); !here) {
        return here.error();
    }
    const Result<Rules> rules = decode_rules(fields);
    if (!rules) {
        return rules.error();
    }
    return decode_pool(fields).map([&](Money pool) { return Options{pool, *rules}; });
}

std::string verdict(const CasinoGame& game) {
    if (game.winnings() == Money{}) {
        return "Push.";
    }
    return game.winnings() > Money{} ? fmt::format("You won {}!", to_string(game.winnings()))
                                     : fmt::format("You lost {}.", to_string(-game.winnings()));
}

}  // namespace arcade::blackjack
