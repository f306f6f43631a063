#include "engine/blackjack/counting/index_text.hpp"
#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "ui/blackjack/lines/cards.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::blackjack {
namespace {

void volunteer_advice(lines::Console& console, CasinoController& controller) {
    if (controller.coach_volunteers()) {
        const SeatView& game = controller.game();
        const CoachSettings& settings = controller.coach().settings();
        console.say(game.in_round()
                        ? advice_in_words(game, controller.judge(), settings)
                        : bet_advice(game, controller.judge().estimate(game), settings));
    }
}

/// What happened, then how the cards lie, then what that comes to.
void tell_casino_move(lines::Console& console, const SoloCasino& controller) {
    using Kind = Event::Kind;
    const CasinoGame& game = controller.game();
    const CasinoMove& move = controller.last_move();
    const auto tell = [&](std::initializer_list<Kind> kinds) {
        for (const std::string& sentence : narrate(game, game.events().latest(), kinds)) {
            console.say(sentence);
        }
    };
    tell_comment(console, move, game.bet(), controller.coach().settings().mode);
    if (move.kind == CasinoMove::Kind::bet) {
        tell({Kind::ran_out});
        show_cards(console, game);
        tell({Kind::peeked});
    } else {
        tell({Kind::insured, Kind::peeked, Kind::insurance_settled, Kind::doubled, Kind::split,
              Kind::dealt, Kind::revealed, Kind::busted, Kind::ran_out});
        if (move.kind == CasinoMove::Kind::act || !game.in_round()) {
            show_cards(console, game);
        }
    }
    if (!game.in_round()) {
        tell({Kind::settled});
        console.say(verdict(game));
        tell({Kind::shuffled});
    }
}

void tell_count(lines::Console& console, const SoloCasino& controller) {
    if (!controller.count_feedback().empty() && !controller.missed_count()) {
        console.say(controller.count_feedback());
    }
}

Status show_solo_page(const lines::Services& services, SoloCasino& controller, Page page,
                      std::string_view typed) {
    lines::Console& console = services.console;
    const CasinoGame& game = controller.game();
    if (page == Page::record || page == Page::progress) {
        page == Page::record ? show_record(services) : show_progress(services);
        return {};
    }
    if (page == Page::review) {
        console.report(review_in_lines(controller.record(), console));
    } else if (page != Page::drills) {
        show_casino_page(console, controller, page);
        if (page == Page::coaching) {
            tell_count(console, controller);
        }
        return {};
    } else if (typed.empty()) {
        choose_drill(services, game.rules());
    } else if (const Result<QuizKind> kind = quiz_kind_named(typed)) {
        run_drill(services, game.rules(), *kind);
    } else {
        return kind.error();
    }
    // Other cards have been named meanwhile.
    if (game.in_round()) {
        console.say("Back at the table.");
        show_cards(console, game);
    }
    return {};
}

}  // namespace

void ask(lines::Console& console, PromptController& controller, const lines::Commands& commands) {
    const Prompt prompt = controller.prompt();
    ask_until_taken(console, controller,
                    prompt.bet ? lines::bet_question()
                               : lines::Question{prompt.question, prompt.hint, prompt.usual_answer},
                    commands, std::bind_front(&Prompt::take, &prompt));
}

void introduce_casino(lines::Console& console, const Rules& rules, bool in_contest) {
    console.say();
    console.say("Casino Blackjack: " + describe(rules) + ".");
    console.say("In short, " + shorthand(rules) + ".");
    console.say("Type coach at any choice for its exact odds, which counts as help. " +
                lines::what_a_bet_of_0_does(in_contest));
    console.say("At the table, type commands for the chart, the rules and more.");
}

void take_casino_turn(lines::Console& console, CasinoController& controller,
                      const lines::Commands& commands) {
    volunteer_advice(console, controller);
    if (!controller.game().in_round()) {
        show_pool(console, controller.pool());
    }
    ask(console, controller, commands);
}

void show_casino_page(lines::Console& console, CasinoController& controller, Page page) {
    const SeatView& game = controller.game();
    if (page == Page::advice) {
        console.say(advice_in_words(game, controller.judge(), controller.coach().settings()));
    } else if (page == Page::chart) {
        show_chart(console, controller.judge(), controller.coach().settings());
    } else if (page == Page::indices) {
        show_indices(console, controller.judge().indices(controller.coach().settings()));
    } else if (page == Page::coaching) {
        console.say(controller.coach().settings().describe());
        volunteer_advice(console, controller);
    } else if (page == Page::rules) {
        show_rules(console, game.rules());
    } else if (page == Page::tray) {
        console.say(in_words(Tray{static_cast<int>(game.seen().size()), game.rules().decks}));
    } else {
        show_cards(console, game);
    }
}

void tell_comment(lines::Console& console, const CasinoMove& move, Money bet,
                  CoachSettings::Mode mode) {
    if (const std::string said = comment(move, bet, mode); !said.empty()) {
        console.say("Coach: " + said);
    }
}

void play_in_lines(Session<CasinoGame> session, const lines::Services& services) {
    lines::Console& console = services.console;
    SoloCasino controller(std::move(session), services);
    const CasinoGame& game = controller.game();
    controller.open_pages_with(
        std::bind_front(show_solo_page, std::cref(services), std::ref(controller)));
    if (controller.coach().settings().counting) {
        console.say(controller.coach().settings().describe());
        console.say(how_to_count(controller.coach().settings().system, game.rules().decks));
    }
    if (game.in_round()) {
        show_cards(console, game);
    }
    tell_count(console, controller);
    while (!game.finished()) {
        if (const std::optional<DrillQuestion> question = controller.count_question()) {
            show_question(console, *question);
            ask(console, controller, {});
            console.say(controller.count_feedback());
            show_details(console, *question);
        }
        take_casino_turn(console, controller, commands_of(console, controller.actions()));
        if (controller.last_move().kind != CasinoMove::Kind::cash_out) {
            tell_casino_move(console, controller);
        }
        say_events(console, controller);
    }
    if (game.below_minimum()) {
        console.say("Your chips do not cover the least bet, so the game is over.");
    }
    say_goodbye(console, game.chips());
}

}  // namespace arcade::blackjack
