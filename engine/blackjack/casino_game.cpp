#include "engine/blackjack/casino_game.hpp"

#include <array>

#include "engine/blackjack/casino_round.hpp"
#include "engine/core/betting.hpp"

namespace arcade::blackjack {

CasinoGame::CasinoGame(const Options& options, Seed seed)
    : SeatView({options.rules, seed}, {}), options_(options) {
    player().buy_in(options.pool);
}

Status CasinoGame::play(const Move& move) {
    if (Status allowed = check_move(rules(), player(), move); !allowed) {
        return allowed;
    }
    const std::array players{&player()};
    if (move.kind == Move::Kind::cash_out) {
        player().cash_out();
    } else if (move.kind == Move::Kind::bet) {
        player().place_bet(move);
        CasinoRound(house(), players).deal();
    } else {
        CasinoRound(house(), players).decide(0, move);
    }
    return {};
}

Summary CasinoGame::summary() const {
    Summary sitting = player().summary();
    sitting.category = category_of(Table::casino);
    return sitting;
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
