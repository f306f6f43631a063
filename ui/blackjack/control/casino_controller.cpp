#include "ui/blackjack/control/casino_controller.hpp"

#include "engine/core/text.hpp"
#include "ui/blackjack/control/settings.hpp"

namespace arcade::blackjack {

Prompt CasinoController::prompt() {
    if (!is_awaited()) {
        return {};
    }
    if (!game().in_round()) {
        return bet_prompt();
    }
    if (game().phase() == SeatView::Phase::insurance) {
        const std::string cost = to_string(game().insurance_cost());
        Prompt prompt = yes_or_no(
            "Insurance for " + cost + "?",
            make_answer("Insure " + cost, 'y', "stake half the bet on a dealer's blackjack",
                        [this] { return play(CasinoMove::insurance(true)); }),
            make_answer("Decline", 'n', "play on without insurance",
                        [this] { return play(CasinoMove::insurance(false)); }));
        prompt.suggested = 1;
        return prompt;
    }
    Prompt prompt = action_prompt(game().rules(), game().turn(),
                                  [this](Action action) { return play(CasinoMove::act(action)); });
    const bool stand = looks_enough(game().hand()) || !game().allows(Action::hit);
    prompt.suggested = static_cast<int>(stand ? Action::stand : Action::hit);
    return prompt;
}

Prompt CasinoController::bet_prompt() {
    const auto place = [this](Money amount) {
        return amount == Money{} ? cash_out() : play(CasinoMove::bet(amount));
    };
    const auto nearest = [this](Money bet) { return nearest_bet(game().rules(), bet, pool()); };
    const Money first_bet =
        coach_.settings().counting ? coach_.settings().ramp.least() : default_bet;
    return {.answers = {{cash_out_action()}},
            .take_other =
                [place](std::string_view typed) {
                    const Result<Money> amount = parse_money(typed);
                    return amount ? place(*amount) : amount.error();
                },
            .bet = Prompt::Bet{labels_.bet_verb,
                               nearest(game().bet() == Money{} ? first_bet : game().bet()),
                               nearest(pool()), place}};
}

control::Actions CasinoController::actions() {
    control::Actions all{
        {.word = "coach",
         .help = "the exact odds; or, with always, errors or silent, when it speaks",
         .run =
             [this](std::string_view mode) {
                 return mode.empty() ? ask_coach() : change_setting("coach", mode);
             }},
        page_action(Page::cards, "hand", "hear the cards again"),
        {.word = "chart",
         .label = "Strategy chart",
         .help = "the strategy chart for this table",
         .run = [this] { return open_answers(Page::chart); }},
        {.word = "indices",
         .help = "the indices that you are learning, for this table",
         .run = [this] { return open_answers(Page::indices); }}};
    std::ranges::move(table_actions(), std::back_inserter(all));
    all.push_back(page_action(Page::tray, "tray", "how full the discard tray is"));
    CoachSettings shown = coach_.settings();
    for (const control::Setting& setting : settings_of(shown)) {
        if (const std::string key = word_of(setting); key != "coach") {
            all.push_back({.word = key,
                           .help = typing_help(setting),
                           .run = [this, key](auto typed) { return change_setting(key, typed); }});
        }
    }
    if (is_seated()) {
        all.insert(all.begin(), {.label = coach_.always_on() ? "Hide the coach" : "Show the coach",
                                 .help = "show or hide the coach's answers",
                                 .keys = {labels_.coach_key},
                                 .footer = labels_.coach_footer,
                                 .run = [this] {
                                     change_coaching(coach_.toggled());
                                     return Status{};
                                 }});
        all.push_back(page_action(Page::coaching, "", "", "Coaching"));
    }
    return all;
}

control::Action CasinoController::cash_out_action() {
    return {.label = "Cash out",
            .help = "take your chips and leave the table",
            .keys = {control::key('c')},
            .guarded = true,
            .run = [this] { return cash_out(); }};
}

bool CasinoController::coach_volunteers() const {
    // The next round's value would give a hidden count away.
    return coach_.always_on() && is_awaited() && (game().in_round() || !coach_.settings().counting);
}

void CasinoController::change_coaching(const CoachSettings& settings) {
    coach_.change(settings);
    coach_.prepare_indices(game().rules());
    if (coach_volunteers()) {
        note_answer_shown();
    }
}

void CasinoController::begin_choice() {
    next_prompt();
    answer_shown_ = false;
    if (is_seated()) {
        coach_.prepare_indices(game().rules());
    }
    if (coach_volunteers()) {
        note_answer_shown();
    }
}

Status CasinoController::play(CasinoMove move) {
    const SeatView& before = game();
    // The coach can grade only a bet that the table would take.
    if (Status allowed =
            before.in_round() ? Status{} : check_bet(before.rules(), move.amount, pool());
        !allowed) {
        return allowed;
    }
    const Money bet = before.in_round() ? before.bet() : move.amount;
    const int split_hand = before.in_round() && before.hands().size() > 1 ? before.active() + 1 : 0;
    move.assisted = was_answer_shown();
    move = judge().graded(before, move, coach_.settings());
    Status played = send(move);
    if (played) {
        coach_.note(move, bet, split_hand);
    }
    return played;
}

Status CasinoController::ask_coach() {
    if (!is_awaited()) {
        return Error{"The coach speaks when it is your turn."};
    }
    note_answer_shown();
    return open(Page::advice);
}

Status CasinoController::open_answers(Page page) {
    coach_.prepare_indices(game().rules());
    if (game().in_round()) {
        note_answer_shown();
    }
    return open(page);
}

Status CasinoController::change_setting(std::string_view key, std::string_view typed) {
    if (!typed.empty()) {
        CoachSettings settings = coach_.settings();
        if (Status set = settings.set(key, typed); !set) {
            return set;
        }
        change_coaching(settings);
    }
    return open(Page::coaching);
}

}  // namespace arcade::blackjack
