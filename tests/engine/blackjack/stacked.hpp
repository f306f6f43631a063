#pragma once

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "engine/blackjack/card_notation.hpp"
#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"
#include "engine/blackjack/narration.hpp"
#include "engine/core/text.hpp"

// Games with known cards. The deal goes player, dealer's up card, player, hole card.

namespace arcade::blackjack::test {

/// "A 10h Kd". A card with no suit gets the next suit of its rank, so that one deck has them all.
inline std::vector<Card> cards(std::string_view text) {
    std::vector<Card> list;
    std::array<std::size_t, all_ranks.size() + 1> used{};
    for (std::string_view word : split(text, " ")) {
        std::size_t suit = std::string_view("shdc").find(word.back());
        word.remove_suffix(suit == std::string_view::npos ? 0 : 1);
        const Rank rank = *parse_rank(word);
        if (suit == std::string_view::npos) {
            suit = used[static_cast<int>(rank)]++ % all_suits.size();
        }
        list.push_back({rank, all_suits[suit]});
    }
    return list;
}

inline Hand hand(std::string_view text) {
    Hand made;
    for (const Card card : cards(text)) {
        made.add(card);
    }
    return made;
}

/// Plays moves written as they are saved, such as "B1000 P S". All must be legal.
template <class Game>
Game& play(Game& game, std::string_view moves) {
    for (const std::string_view word : split(moves, " ")) {
        if (const Status played = game.play(*Game::decode_move(word)); !played) {
            throw std::logic_error(std::string(word) + ": " + played.error().message);
        }
    }
    return game;
}

inline HouseGame house(std::string_view stack, std::string_view moves) {
    HouseGame game({}, Seed{1});
    game.stack(cards(stack));
    return play(game, moves);
}

inline CasinoGame casino(std::string_view stack, std::string_view moves, const Rules& rules = {},
                         Money pool = default_pool) {
    CasinoGame game({pool, rules}, Seed{1});
    game.stack(cards(stack));
    return play(game, moves);
}

inline std::vector<Action> legal_actions(const SeatView& seat) {
    std::vector<Action> legal;
    std::ranges::copy_if(all_actions, std::back_inserter(legal),
                         [&](Action action) { return seat.allows(action); });
    return legal;
}

/// Every rule is left to chance, and half of the shoes have one deck, so that they run out.
inline Rules any_rules(Random& random) {
    return {.decks = 1 + random.below(random.chance(50) ? 1 : most_decks),
            .hit_soft_17 = random.chance(50),
            .pays = random.pick(std::array{three_to_two, six_to_five, even_money}),
            .hands = fewest_hands + random.below(3),
            .resplit_aces = random.chance(50),
            .double_after_split = random.chance(50),
            .surrender = random.chance(50),
            .doubling = static_cast<Doubling>(random.below(3)),
            .hole_card = random.chance(50),
            .hit_split_aces = random.chance(50),
            .penetration = random.pick(std::array{0, 60, 75, 100, 100})};
}

/// Why the move is refused, or nothing if it is not.
template <class Game>
std::string refusal(Game game, std::string_view word) {
    const Status played = game.play(*Game::decode_move(word));
    return played ? "" : played.error().message;
}

}  // namespace arcade::blackjack::test
