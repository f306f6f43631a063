#include "ui/plain/blackjack/house_table.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/plain/blackjack/cards.hpp"
#include "ui/plain/blackjack/prompts.hpp"
#include "ui/plain/blackjack/reference.hpp"

namespace arcade::plain {
namespace {

using blackjack::HouseGame;
using blackjack::HouseMove;

/// Yes or no, or the words on the full screen's buttons.
Result<bool> parse_hit(std::string_view answer) {
    const std::string word = lower_case(answer);
    if (word == "h" || word == "hit" || word == "s" || word == "stand") {
        return word.front() == 'h';
    }
    return parse_yes_or_no(answer);
}

class HouseTable {
public:
    HouseTable(const Services& services, Session<HouseGame>& session)
        : console_(services.console),
          session_(session),
          game_(session.game()),
          commands_{{"hand", "hear the cards again", [this](auto) { repeat_cards(); }},
                    {"rules", "hear the rules again", [this](auto) { show_rules(); }},
                    {"stats", "your record",
                     [&services](auto) { show_blackjack_statistics(services); }}} {}

    void play() {
        if (game_.in_round()) {
            show_table();
        }
        while (!game_.finished()) {
            take_turn();
        }
        console_.say();
        if (game_.rounds() == 0) {
            console_.say("You have quit the game.");
        }
        console_.say("Goodbye!");
    }

private:
    void take_turn() {
        switch (game_.phase()) {
            case HouseGame::Phase::rules:
                show_rules();
                offer_round("Accept these rules?");
                break;
            case HouseGame::Phase::first_draw:
            case HouseGame::Phase::second_draw:
                offer_card();
                break;
            case HouseGame::Phase::aces:
                ask_aces();
                break;
            case HouseGame::Phase::round_over:
                show_result();
                offer_round("Play again?");
                break;
            case HouseGame::Phase::left:
                break;
        }
    }

    void show_rules() {
        console_.say();
        console_.say("Blackjack, by the rules of the house:");
        for (const std::string_view rule : blackjack::house_rules()) {
            console_.say(fmt::format("- {}", rule));
        }
        console_.say();
    }

    void offer_round(std::string_view question) {
        console_.play(session_, confirm_with(commands_, console_, question) ? HouseMove::deal()
                                                                            : HouseMove::leave());
        if (game_.in_round()) {
            show_table();
        }
    }

    void show_table() {
        console_.say();
        show_hand(console_, "The dealer has", game_.dealer(), 1 + game_.dealer_drew());
        show_hand(console_, "You have", game_.player());
        if (game_.phase() == HouseGame::Phase::second_draw) {
            console_.say(last_chance(game_));
        }
    }

    void repeat_cards() {
        if (game_.in_round()) {
            show_table();
        } else if (game_.rounds() > 0) {
            show_result();
        } else {
            console_.say("No cards have been dealt yet.");
        }
    }

    void offer_card() {
        const bool hit =
            ask_with(commands_, console_, {"Another card? (y/n) ", "Type Y to hit or N to stand."},
                     parse_hit);
        console_.play(session_, hit ? HouseMove::hit() : HouseMove::stand());
        if (hit) {
            console_.say();
            console_.say("You draw the " + name_of(game_.player().cards().back()) + ".");
            if (game_.in_round()) {
                show_hand(console_, "You have", game_.player());
            }
        } else if (game_.phase() == HouseGame::Phase::second_draw) {
            console_.say();
            console_.say(last_chance(game_));
        }
    }

    void ask_aces() {
        const int aces = game_.player().aces();
        std::string totals;
        for (int count = 0; count <= aces; ++count) {
            totals += fmt::format("{}{} makes {}", count == 0 ? "" : ", ", count,
                                  game_.total_with(count));
        }
        const Question question{
            .prompt = "How many aces count as 11? ",
            .hint = fmt::format("You hold {}: {}. Enter chooses {}.", counted(aces, "ace"), totals,
                                game_.best_aces()),
            .default_answer = std::to_string(game_.best_aces())};
        console_.say();
        console_.say(question.hint);
        ask_with(commands_, console_, question, [&](std::string_view answer) -> Result<int> {
            const std::optional<int> count = parse_integer(answer);
            if (!count) {
                return Error{fmt::format("{} is not a count. Type 0 to {}.", quote(answer), aces)};
            }
            const Status played = console_.attempt(session_, HouseMove::count_aces(*count));
            return played ? Result<int>(*count) : played.error();
        });
    }

    void show_result() {
        console_.say();
        show_hand(console_, "The dealer has", game_.dealer());
        show_hand(console_, "You have", game_.player());
        console_.say(fmt::format("Your total: {}", game_.player_total()));
        console_.say(fmt::format("Dealer's total: {}", game_.dealer().total().best()));
        if (game_.outcome() == blackjack::Outcome::bust) {
            console_.say("You are bust.");
        } else if (game_.dealer().total().bust()) {
            console_.say("The dealer is bust.");
        }
        console_.say(verdict(game_.outcome()));
        console_.say();
        console_.say(game_.headline() + ".");
    }

    Console& console_;
    Session<HouseGame>& session_;
    const HouseGame& game_;
    Commands commands_;
};

}  // namespace

void play(const Services& services, Session<HouseGame>& session) {
    HouseTable(services, session).play();
}

}  // namespace arcade::plain
