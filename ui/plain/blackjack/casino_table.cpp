#include "ui/plain/blackjack/casino_table.hpp"

#include <fmt/format.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/review/comments.hpp"
#include "engine/blackjack/training/counting.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/blackjack/cards.hpp"
#include "ui/plain/blackjack/drills.hpp"
#include "ui/plain/blackjack/prompts.hpp"
#include "ui/plain/blackjack/reference.hpp"
#include "ui/plain/blackjack/replay.hpp"
#include "ui/plain/blackjack/rule_commands.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::plain {
namespace {

using blackjack::CasinoGame;
using blackjack::CasinoMove;
using blackjack::CoachSettings;
using blackjack::Event;

class CasinoTable {
public:
    CasinoTable(const Services& services, Session<CasinoGame>& session)
        : services_(services),
          console_(services.console),
          session_(session),
          game_(session.game()),
          judge_(blackjack::Chart::compute(game_.rules()).value()),
          settings_(CoachSettings::recall(services.preferences)) {}

    void play() {
        const Commands commands = all_commands();
        if (settings_.counting) {
            console_.say(settings_.describe());
        }
        if (game_.in_round()) {
            show_casino_table(console_, game_);
        }
        while (!game_.finished()) {
            assisted_ = false;
            volunteer();
            CasinoMove move = ask_casino_move(commands, console_, game_);
            move.assisted = assisted_;
            move = judge_.graded(game_, move, settings_);
            console_.play(session_, move);
            if (move.kind != CasinoMove::Kind::cash_out) {
                report(move);
            }
        }
        if (game_.below_minimum()) {
            console_.say("Your chips do not cover the least bet, so the game is over.");
        }
        say_goodbye(console_, game_.chips());
    }

private:
    /// What the coach says or asks before a choice, unasked.
    void volunteer() {
        if (settings_.counting && !game_.in_round()) {
            const std::optional<blackjack::DrillQuestion> question = count_check(game_);
            if (const auto right = question ? check_count(console_, *question) : std::nullopt) {
                record_answer(services_.preferences, blackjack::Exercise::table_count, *right);
            }
        } else if (settings_.mode == CoachSettings::Mode::always && game_.in_round()) {
            advise();
        } else if (settings_.mode == CoachSettings::Mode::always) {
            console_.say(bet_advice(game_, judge_.estimate(game_), settings_));
        }
    }

    void advise() {
        assisted_ = true;
        console_.say(advice_in_words(game_, judge_, settings_));
    }

    void change_setting(std::string_view key, std::string_view value) {
        const Status changed =
            value.empty() ? Status{} : settings_.change(services_.preferences, key, value);
        console_.say(changed ? settings_.describe() : changed.error().message);
    }

    void drill(std::string_view word) {
        if (word.empty()) {
            choose_drill(services_, game_.rules());
        } else if (const Result<blackjack::QuizKind> kind = blackjack::quiz_kind_named(word)) {
            run_drill(services_, game_.rules(), *kind);
        } else {
            console_.say(kind.error().message);
            return;
        }
        return_to_section();
    }

    void review() {
        if (const Status reviewed = review_sitting(session_.record(), services_); !reviewed) {
            console_.say(reviewed.error().message);
        }
        return_to_section();
    }

    /// Other cards have been named meanwhile.
    void return_to_section() {
        if (game_.in_round()) {
            console_.say("Back at the table.");
            show_casino_table(console_, game_);
        }
    }

    Commands all_commands() {
        Commands commands{
            {"coach", "the exact odds; or, with always, errors or silent, when it speaks",
             [this](std::string_view mode) {
                 mode.empty() ? advise() : change_setting("coach", mode);
             }},
            {"hand", "hear the cards again", [this](auto) { show_casino_table(console_, game_); }},
            {"chart", "the strategy chart for this table",
             [this](auto) {
                 assisted_ = assisted_ || game_.in_round();
                 show_chart(console_, judge_.chart());
             }},
            {"drill", "practise the chart or counting", [this](auto word) { drill(word); }},
            {"review", "this sitting's mistakes, one by one", [this](auto) { review(); }},
            {"rules", "this table's rules", [this](auto) { show_rules(console_, game_.rules()); }},
            {"stats", "your record and your costliest habits",
             [this](auto) { show_blackjack_statistics(services_); }},
            {"progress", "how your drills have gone", [this](auto) { show_progress(services_); }},
            {"tray", "how full the discard tray is",
             [this](auto) { console_.say(in_words(game_.tray())); }}};
        add_setting_commands(commands, std::bind_front(&CasinoTable::change_setting, this));
        return commands;
    }

    /// What happened, then how the cards lie, then what that comes to.
    void report(const CasinoMove& move) {
        using Kind = Event::Kind;
        if (const std::string said = comment(move, game_.bet(), settings_.mode); !said.empty()) {
            console_.say("Coach: " + said);
        }
        if (move.kind == CasinoMove::Kind::bet) {
            tell({Kind::ran_out});
            show_casino_table(console_, game_);
            tell({Kind::peeked});
        } else {
            tell({Kind::insured, Kind::peeked, Kind::insurance_settled, Kind::doubled, Kind::split,
                  Kind::dealt, Kind::revealed, Kind::busted, Kind::ran_out});
            if (move.kind == CasinoMove::Kind::act || !game_.in_round()) {
                show_casino_table(console_, game_);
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

    const Services& services_;
    Console& console_;
    Session<CasinoGame>& session_;
    const CasinoGame& game_;
    blackjack::Judge judge_;
    CoachSettings settings_;
    /// The answer to this choice has been shown.
    bool assisted_ = false;
};

}  // namespace

void show_casino_table(Console& console, const blackjack::SeatView& game) {
    console.say();
    if (game.hands().empty()) {
        console.say("No cards have been dealt yet.");
        return;
    }
    show_hand(console, "The dealer has", game.dealer(), game.cards_face_down(),
              game.dealer().natural());
    show_hands(console, "You have", game.hands());
    if (game.in_round() && game.hands().size() > 1) {
        console.say(fmt::format("Now playing hand {}, with {}.", game.active() + 1,
                                in_words(game.hand().total())));
    }
}

CasinoMove ask_casino_move(const Commands& commands, Console& console,
                           const blackjack::SeatView& game) {
    if (game.phase() == CasinoGame::Phase::betting) {
        const Money bet = ask_table_bet(commands, console, game.rules(), game.chips());
        return bet == Money{} ? CasinoMove::cash_out() : CasinoMove::bet(bet);
    }
    if (game.phase() == CasinoGame::Phase::insurance) {
        return CasinoMove::insurance(confirm_with(
            commands, console, "Insurance for " + to_string(game.insurance_cost()) + "?"));
    }
    return CasinoMove::act(ask_action(commands, console, game.rules(), game.turn()));
}

void add_setting_commands(Commands& commands, const ChangeSetting& change) {
    const auto add = [&](const std::string& key, const std::string& help) {
        commands.push_back({key, help, std::bind_front(change, key)});
    };
    add("method", "with chart, hi-lo or perfect, what you are judged by");
    add("counting", "with on or off, whether your count and your bets are checked");
    add("bets", "with a list such as 10,10,20,40,80, your bet at each true count");
}

void introduce_casino(Console& console, const blackjack::Rules& rules) {
    console.say();
    console.say("Casino Blackjack: " + describe(rules) + ".");
    console.say("Type coach at any choice for its exact odds. A bet of 0 cashes out.");
    console.say("Type commands for the chart, the rules and more.");
}

void start_casino(const Services& services, blackjack::Rules rules, std::optional<Money> pool) {
    Console& console = services.console;
    introduce_casino(console, rules);
    if (!pool) {
        console.say();
        pool = ask_with(rule_commands(console, rules), console, pool_question(),
                        [&](std::string_view typed) -> Result<Money> {
                            Result<Money> amount = parse_pool(typed);
                            const Status fits = amount ? check_buy_in(rules, *amount) : Status{};
                            return fits ? amount : fits.error();
                        });
    }
    auto session = services.begin<CasinoGame>({*pool, rules});
    play(services, session);
}

void play(const Services& services, Session<CasinoGame>& session) {
    CasinoTable(services, session).play();
}

}  // namespace arcade::plain
