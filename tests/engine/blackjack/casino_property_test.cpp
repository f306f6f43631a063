#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/engine/blackjack/stacked.hpp"
#include "tests/support/conformance.hpp"

namespace arcade::blackjack::test {
namespace {

CasinoMove any_legal_move(const CasinoGame& game, Random& random) {
    if (game.phase() == CasinoGame::Phase::insurance) {
        return CasinoMove::insurance(random.chance(50));
    }
    if (!game.in_round()) {
        return CasinoMove::bet(std::min(game.chips(), Money::from_cents(1 + random.below(999))));
    }
    const std::vector<Action> legal = legal_actions(game);
    return CasinoMove::act(game.allows(Action::split)
                               ? Action::split
                               : legal[random.below(static_cast<int>(legal.size()))]);
}

/// Somebody who follows the game by its events alone, counting the chips and the cards.
class Observer {
public:
    explicit Observer(const CasinoOptions& options)
        : decks_(options.rules.decks), wealth_(options.pool) {}

    void watch(const CasinoGame& game) {
        for (const Event& event : game.events().latest()) {
            see(event);
        }
        RC_ASSERT(game.chips().cents() >= 0);
        RC_ASSERT((game.chips() + on_table(game) + insured_).cents() == wealth_.cents());
        const int face_down = game.cards_face_down();
        RC_ASSERT(std::ranges::is_permutation(game.seen(), seen_) || game.finished());
        RC_ASSERT(std::ssize(game.seen()) + face_down + game.cards_left() == decks_ * 52);
    }

private:
    static Money on_table(const CasinoGame& game) {
        Money stakes;
        for (const StakedHand& staked : game.hands()) {
            stakes += game.in_round() ? staked.stake : Money{};
        }
        return stakes;
    }

    void see(const Event& event) {
        if (event.kind == Event::Kind::bet) {
            discards_ = std::ssize(seen_);
        } else if (event.kind == Event::Kind::dealt || event.kind == Event::Kind::revealed) {
            RC_ASSERT(std::ranges::count(seen_, event.card) < decks_);
            seen_.push_back(event.card);
        } else if (event.kind == Event::Kind::ran_out) {
            seen_.erase(seen_.begin(), seen_.begin() + discards_);
        } else if (event.kind == Event::Kind::shuffled) {
            seen_.clear();
        } else if (event.kind == Event::Kind::settled ||
                   event.kind == Event::Kind::insurance_settled) {
            wealth_ += event.amount;
            insured_ = {};
        } else if (event.kind == Event::Kind::insured) {
            insured_ = event.amount;
        }
    }

    int decks_;
    Money wealth_;
    Money insured_;
    std::vector<Card> seen_;
    std::ptrdiff_t discards_ = 0;
};

RC_GTEST_PROP(CasinoTable, ConservesMoneyAndCardsAndDealsNoCardTwice, (std::uint64_t seed)) {
    Random random(derive(Seed{seed}, 1));
    const CasinoOptions options{Money::from_cents(1 + random.below(20'000)), any_rules(random)};
    CasinoGame game(options, Seed{seed});
    Observer observer(options);
    for (int step = 0; step < 100 && !game.finished(); ++step) {
        RC_ASSERT(game.phase() != CasinoGame::Phase::playing || legal_actions(game).size() >= 2U);
        RC_ASSERT(static_cast<bool>(game.play(any_legal_move(game, random))));
        observer.watch(game);
    }
}

TEST(CasinoTable, Conforms) {
    const auto propose = [](const CasinoGame& game, Random& random) {
        if (game.finished() || random.chance(20)) {
            return random.chance(5) ? CasinoMove::cash_out()
                                    : CasinoMove::act(all_actions[random.below(5)]);
        }
        CasinoMove move = any_legal_move(game, random);
        move.note = Note{random.below(99) - 50, random.below(2) * 9'000, Action::stand};
        return move;
    };
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(Seed{seed});
        arcade::test::expect_conformance<CasinoGame>({.rules = any_rules(random)}, Seed{seed},
                                                     propose);
    }
}

}  // namespace
}  // namespace arcade::blackjack::test
