#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/seat_view.hpp"
#include "engine/blackjack/table.hpp"

namespace arcade::blackjack {

struct CasinoOptions {
    Money pool = default_pool;
    Rules rules;

    bool operator==(const CasinoOptions&) const = default;
};

/// A sitting at the casino table, from buying in to cashing out or going broke.
class CasinoGame : public SeatView {
public:
    using Options = CasinoOptions;
    using Move = CasinoMove;
    static constexpr std::string_view kind = game_kind;

    CasinoGame(const Options& options, Seed seed);

    /// Cards are dealt to the player, the dealer, the player, and any hole card.
    void stack(std::span<const Card> cards) { house().stack(cards); }

    /// Makes the move and everything that follows from it, up to the player's next choice.
    Status play(const Move& move);

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] bool broke() const { return finished() && chips() == Money{}; }
    /// The sitting ended with chips that do not cover the table's least bet.
    [[nodiscard]] bool below_minimum() const {
        return finished() && !broke() && chips() < rules().min_bet;
    }

    /// Its sums are listed in ledger.hpp; its peak is the best pool. Each round is one result.
    [[nodiscard]] Summary summary() const;
    [[nodiscard]] std::string headline() const { return player().headline(finished()); }

    [[nodiscard]] static Fields encode(const Options& options);
    [[nodiscard]] static std::string encode(const Move& move) { return to_word(move); }
    [[nodiscard]] static Result<Options> decode_options(const Fields& fields);
    [[nodiscard]] static Result<Move> decode_move(std::string_view word) {
        return parse_casino_move(word);
    }

private:
    Options options_;
};

}  // namespace arcade::blackjack
