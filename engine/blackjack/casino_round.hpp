#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/blackjack/casino_dealer.hpp"
#include "engine/blackjack/casino_player.hpp"

namespace arcade::blackjack {

/// An event at a table with several players.
struct TableEvent {
    /// In the order of the deal. Nothing for the dealer and the shoe.
    std::optional<int> player;
    Event event;
};

/// The course of a round at a casino table, from the deal to the settlement, for one player or
/// several. It is made for each move, and keeps nothing itself.
class CasinoRound {
public:
    /// The players are in the order of the deal. Each hears of their own events and the dealer's,
    /// and a log, if there is one, gets everybody's.
    CasinoRound(CasinoDealer& dealer, std::span<CasinoPlayer* const> players,
                std::vector<TableEvent>* log = nullptr)
        : dealer_(dealer), players_(players), log_(log) {}

    /// Every player has placed a bet. It goes on up to the first choice, or to the end.
    void deal();
    /// The choice of the player whose turn it is, which `check_move` allows, and all that follows
    /// from it up to the next.
    void decide(int index, const CasinoMove& move);

private:
    [[nodiscard]] const Rules& rules() const { return dealer_.rules(); }
    [[nodiscard]] int count() const { return static_cast<int>(players_.size()); }

    void record(std::optional<int> index, const Event& event);
    Card draw();
    void deal_to_player(int index);
    void deal_to_dealer();
    void offer_insurance(int first);
    void peek();
    void settle_insurance();
    void act(int index, Action action);
    bool close_hand(int index);
    void advance(int first);
    void play_dealer();
    void settle();

    CasinoDealer& dealer_;
    std::span<CasinoPlayer* const> players_;
    std::vector<TableEvent>* log_;
};

}  // namespace arcade::blackjack
