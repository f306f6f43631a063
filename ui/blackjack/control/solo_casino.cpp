#include "engine/blackjack/training/counting.hpp"
#include "engine/blackjack/training/progress.hpp"
#include "engine/blackjack/trophies.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/control/casino_controller.hpp"

namespace arcade::blackjack {

SoloCasino::SoloCasino(Session<CasinoGame> session, const control::Services& services)
    : CasinoController(services, {control::Key::tab, "coach", "Deal"}),
      session_(std::move(session)),
      services_(services) {
    own_coach().prepare(game().rules());
    begin_turn();
    give_count();
}

Prompt SoloCasino::prompt() {
    if (!question_) {
        return CasinoController::prompt();
    }
    Prompt prompt = drill_prompt(*question_, [this](int count) {
        missed_count_ = !question_->is_right(count);
        record_answer(services_.preferences, Exercise::table_count, !missed_count_);
        end_count_question(question_->feedback(count));
    });
    prompt.hint += " Or skip.";
    prompt.answers = {make_answer("Skip", 'k', "go on without answering", [this] {
        end_count_question(capitalised(question_->explanation));
        return Status{};
    })};
    return prompt;
}

control::Actions SoloCasino::table_actions() {
    return {page_action(Page::drills, "drill", "practise the chart or counting", "Drills"),
            page_action(Page::review, "review", "this sitting's mistakes, one by one",
                        "Review mistakes"),
            page_action(Page::rules, "rules", "this table's rules"),
            page_action(Page::record, "stats", "your record and your costliest habits"),
            page_action(Page::progress, "progress", "how your drills have gone")};
}

control::Actions SoloCasino::actions() {
    control::Actions all = CasinoController::actions();
    if (!game().in_round()) {
        all.push_back(cash_out_action());
        all.push_back({.label = "Restart", .run = [this] { return restart(); }});
    }
    return all;
}

void SoloCasino::change_coaching(const CoachSettings& settings) {
    const CoachSettings before = coach().settings();
    CasinoController::change_coaching(settings);
    if (settings.counting != before.counting || settings.system != before.system) {
        give_count();
    }
}

/// Nobody is held to a count that they were not there to keep.
void SoloCasino::give_count() {
    const CoachSettings& settings = coach().settings();
    std::string count = settings.counting ? count_so_far(game(), settings.system) : "";
    missed_count_ = false;
    if (question_) {
        next_prompt();
    }
    question_.reset();
    feedback_ = std::move(count);
}

Status SoloCasino::restart() {
    Status ended = game().finished() ? Status{} : cash_out();
    if (ended) {
        session_ = services_.begin<CasinoGame>(game().options());
        own_coach().forget_round();
        begin_turn();
        report(control::Event::Kind::move);
    }
    return ended;
}

Status SoloCasino::send(const CasinoMove& move) {
    Status played = session_.play(move);
    if (played) {
        last_move_ = move;
        begin_turn();
        report(control::Event::Kind::move);
        award(services_.preferences, trophies_earned(game()));
    }
    return played;
}

void SoloCasino::begin_turn() {
    question_ =
        coach().settings().counting ? count_check(game(), coach().settings().system) : std::nullopt;
    feedback_.clear();
    missed_count_ = false;
    begin_choice();
}

void SoloCasino::end_count_question(std::string feedback) {
    feedback_ = std::move(feedback);
    question_.reset();
    next_prompt();
}

}  // namespace arcade::blackjack
