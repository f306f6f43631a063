#include "ui/plain/blackjack/casino_table.hpp"

#include <fmt/core.h>

#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/review/review.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/blackjack/cards.hpp"
#include "ui/plain/blackjack/commentary.hpp"
#include "ui/plain/menu.hpp"
#include "ui/plain/stakes.hpp"

namespace arcade::plain {
namespace {

using blackjack::Action;
using blackjack::CasinoGame;
using blackjack::CasinoMove;
using blackjack::Event;

class CasinoTable {
public:
    CasinoTable(Console& console, Session<CasinoGame>& session)
        : console_(console), session_(session), game_(session.game()), estimator_(game_.rules()) {}

    void play() {
        if (game_.in_round()) {
            show_table();
        }
        while (!game_.finished()) {
            const CasinoMove move = annotate(game_, ask_move(), estimator_);
            console_.play(session_, move);
            if (move.kind != CasinoMove::Kind::cash_out) {
                report(move);
            }
        }
        see_off(console_, game_.chips());
    }

private:
    CasinoMove ask_move() {
        const Aside coach{"coach", [this] { return coaching(game_); }};
        if (game_.phase() == CasinoGame::Phase::betting) {
            const Money bet = ask_bet(console_, game_.chips(), coach);
            return bet == Money{} ? CasinoMove::cash_out() : CasinoMove::bet(bet);
        }
        if (game_.phase() == CasinoGame::Phase::insurance) {
            return CasinoMove::insurance(console_.confirm(
                "Insurance for " + to_string(game_.insurance_cost()) + "?", coach));
        }
        return CasinoMove::act(ask_action(coach));
    }

    Action ask_action(const Aside& coach) {
        std::vector<std::string> names;
        std::vector<std::string> keys;
        for (const Action action : game_.legal_actions()) {
            names.emplace_back(name_of(action));
            keys.push_back(fmt::format("{} to {}", letter_of(action), name_of(action)));
        }
        keys.emplace_back("coach for advice");
        const Question question{.prompt = capitalised(either(names)) + "? ",
                                .hint = "Type " + either(keys) + ".",
                                .aside = coach};
        return console_.ask(question, [&](std::string_view answer) -> Result<Action> {
            const Result<Action> action = blackjack::parse_action(answer);
            if (!action) {
                return Error{quote(answer) + " is not an action. " + question.hint};
            }
            return game_.allows(*action) ? action : Error{std::string(game_.obstacle(*action))};
        });
    }

    /// What happened, then how the cards lie, then what that comes to.
    void report(const CasinoMove& move) {
        using Kind = Event::Kind;
        if (const std::string remark = criticism(move, game_.bet()); !remark.empty()) {
            console_.say("Coach: " + remark);
        }
        if (move.kind == CasinoMove::Kind::bet) {
            tell({Kind::ran_out});
            show_table();
            tell({Kind::peeked});
        } else {
            tell({Kind::insured, Kind::peeked, Kind::insurance_settled, Kind::doubled, Kind::split,
                  Kind::dealt, Kind::revealed, Kind::busted, Kind::ran_out});
            if (move.kind == CasinoMove::Kind::act || !game_.in_round()) {
                show_table();
            }
        }
        if (!game_.in_round()) {
            tell({Kind::settled});
            console_.say(verdict(game_));
            tell({Kind::shuffled});
        }
    }

    /// The last move's events of those kinds, in the order in which they happened.
    void tell(std::initializer_list<Event::Kind> kinds) {
        for (const std::string& sentence : narrate(game_, game_.events().latest(), kinds)) {
            console_.say(sentence);
        }
    }

    void show_table() {
        console_.say();
        show_hand(console_, "The dealer has", game_.dealer(), game_.in_round() ? 1 : 0);
        const auto hands = game_.hands();
        for (int index = 0; index < std::ssize(hands); ++index) {
            show_hand(console_,
                      hands.size() == 1 ? "You have"
                                        : fmt::format("Hand {}, for {}", index + 1,
                                                      to_string(hands[index].stake)),
                      hands[index].hand);
        }
        if (game_.in_round() && hands.size() > 1) {
            console_.say(fmt::format("Now playing hand {}, with {}.", game_.active() + 1,
                                     in_words(game_.hand().total())));
        }
    }

    Console& console_;
    Session<CasinoGame>& session_;
    const CasinoGame& game_;
    blackjack::EdgeEstimator estimator_;
};

}  // namespace

void introduce_casino(Console& console, const blackjack::Rules& rules) {
    console.say();
    console.say("Casino Blackjack: " + describe(rules) + ".");
    console.say("Type coach at any choice for its exact odds. A bet of 0 cashes out.");
}

void play(Console& console, Session<CasinoGame>& session) {
    CasinoTable(console, session).play();
}

}  // namespace arcade::plain
