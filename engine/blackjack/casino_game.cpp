// What the casino table allows, and how a sitting is summed up and saved.

#include "engine/blackjack/casino_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

CasinoGame::CasinoGame(const Options& options, Seed seed)
    : options_(options),
      shoe_(options.rules.decks, options.rules.penetration, seed),
      chips_(options.pool),
      best_chips_(options.pool) {}

Status CasinoGame::check(const Move& move) const {
    if (finished()) {
        return Error{"The game is already over."};
    }
    switch (move.kind) {
        case Move::Kind::bet:
            return in_round() ? Error{"Finish this hand first."}
                              : check_bet(rules(), move.amount, chips_);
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
    return blackjack::obstacle(rules(), turn(), action);
}

std::vector<Action> CasinoGame::legal_actions() const {
    std::vector<Action> legal;
    std::ranges::copy_if(all_actions, std::back_inserter(legal),
                         [this](Action action) { return allows(action); });
    return legal;
}

std::vector<Card> CasinoGame::seen() const {
    std::vector<Card> cards(shoe_.dealt().begin(), shoe_.dealt().end());
    if (cards_face_down() > 0) {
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

std::string CasinoGame::headline() const {
    const std::string rounds = counted(ledger_.rounds(), "round");
    const Money pool = in_round() ? chips_before_round_ : chips_;
    return broke() ? "Broke after " + rounds
                   : fmt::format("{} {} after {}", finished() ? "Cashed out" : "Chips",
                                 to_string(pool), rounds);
}

Summary CasinoGame::summary() const {
    return {.category = category_of(Table::casino),
            .finished = finished(),
            .assisted = ledger_.assisted(),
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
    Fields rule_fields = fields;
    rule_fields.erase("table");
    rule_fields.erase("pool");
    const Result<Rules> rules = decode_rules(rule_fields);
    if (!rules) {
        return rules.error();
    }
    return decode_pool(fields).map([&](Money pool) { return Options{pool, *rules}; });
}

}  // namespace arcade::blackjack
