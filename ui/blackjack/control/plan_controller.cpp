#include "ui/blackjack/control/plan_controller.hpp"

#include <utility>

#include "engine/blackjack/plan/plan_text.hpp"
#include "ui/blackjack/control/plan_settings.hpp"

namespace arcade::blackjack {

PlanController::PlanController(const control::Services& services,
                               std::shared_ptr<TableSetUp> set_up,
                               std::optional<std::int64_t> rounds)
    : services_(services),
      set_up_(std::move(set_up)),
      rounds_(rounds),
      coach_(CoachSettings::recall(services.preferences)),
      terms_(recall_terms(services.preferences)) {}

control::Settings PlanController::settings() {
    return control::joined({{setting_of(coach_, count_setting), setting_of(coach_, top_setting)},
                            settings_of(terms_)});
}

void PlanController::keep_choices() {
    // A true count of 0 and a running count of 0 are far apart.
    if (kept_coach_.system.balanced() != coach_.system.balanced() &&
        (terms_.sit_out_below || terms_.own_bets)) {
        terms_.sit_out_below.reset();
        terms_.own_bets.reset();
        report(control::Event::Kind::remark,
               "This count has another scale, so your own bets and sitting out are cleared.");
    }
    if (std::exchange(kept_terms_, terms_) != terms_) {
        remember_terms(services_.preferences, terms_);
    }
    if (std::exchange(kept_coach_, coach_) != coach_) {
        coach_.remember(services_.preferences);
    }
}

control::Actions PlanController::actions() {
    const auto requesting = [this](Request request, auto prepare) {
        return [this, request, prepare] {
            Status ready = std::invoke(prepare, this);
            request_ = ready ? std::optional(request) : std::nullopt;
            return ready;
        };
    };
    return {{.word = "practise",
             .aliases = {"practice"},
             .label = "Practise",
             .help = "sit down with this bankroll, and be held to this count and these bets",
             .run = requesting(Request::practice, &PlanController::prepare_practice)},
            {.word = "figures",
             .label = "All the figures",
             .help = "see the likely bankrolls, and the edge at each count",
             .run = requesting(Request::figures, &PlanController::check_plan)}};
}

PlanController::Conditions PlanController::conditions() const {
    Rules rules = set_up_->rules();
    rules.min_bet = rules.max_bet = {};
    return {rules, coach_.system, coach_.top, terms_.players};
}

bool PlanController::advance_work() {
    const Conditions wanted = conditions();
    if (worked_on_ != wanted) {
        // The indices are the same for any penetration, and need not be started again.
        Rules dealt_as_before = wanted.rules;
        dealt_as_before.penetration = worked_on_ ? worked_on_->rules.penetration : 0;
        rounds_job_.reset();
        if (!worked_on_ || worked_on_->rules != dealt_as_before ||
            worked_on_->system != wanted.system) {
            indices_job_.emplace(services_, wanted.rules, wanted.system);
        }
        worked_on_ = wanted;
    }
    if (rounds_job_) {
        return rounds_job_->collect();
    }
    if (const std::optional<Indices>& all = indices_job_.value().ready()) {
        indices_ = all->top(wanted.indices);
        rounds_job_.emplace(
            services_, SimulatedTable{{wanted.rules, *indices_}, wanted.players, usual_plan_seed},
            rounds_.value_or(rounds_for_a_plan(wanted.players)));
    }
    return false;
}

Status PlanController::advance() {
    keep_choices();
    const bool changed = rules_ != set_up_->rules() || planned_terms_ != terms_;
    rules_ = set_up_->rules();
    planned_terms_ = terms_;
    if (const Status fit = check_choices(); !fit) {
        plan_ = fit.error();
        return {};
    }
    const bool has_more_rounds = advance_work();
    if (!rounds_job_ || !rounds_job_->results()) {
        plan_.reset();
    } else if (has_more_rounds || changed || !plan_ || !*plan_) {
        plan_ = make_plan(*rounds_job_->results(), rules_, terms_);
    }
    return {};
}

std::optional<control::Millis> PlanController::next_tick_in() const {
    // Each share of the rounds wakes the screen by itself, but the indices' progress does not.
    return progress() && !rounds_job_ ? std::optional<control::Millis>(100) : std::nullopt;
}

std::optional<PlanController::Progress> PlanController::progress() const {
    if (!check_choices()) {
        return std::nullopt;
    }
    const bool has_begun = worked_on_ == conditions();
    if (!has_begun || !rounds_job_) {
        return Progress{"Finding indices", has_begun ? indices_job_.value().progress() : 0};
    }
    const double share = rounds_job_->progress();
    return share < 1 ? std::optional(Progress{"Simulating", share}) : std::nullopt;
}

Status PlanController::check_choices() const {
    const Rules& rules = set_up_->rules();
    return check_terms(rules, simulated_counts(coach_.system, rules.decks), terms_);
}

std::string PlanController::page(bool in_words) const {
    return plan_as_page(table(), indices_.value(), *plan_.value(), in_words);
}

Status PlanController::check_plan() const {
    if (!plan_) {
        return Error{"The plan is still being worked out."};
    }
    return *plan_ ? Status{} : plan_->error();
}

Status PlanController::prepare_practice() {
    if (const Status planned = check_plan(); !planned) {
        return planned;
    }
    if (const Result<CasinoOptions> seat = set_up_->buy_in(to_string(terms_.bankroll)); !seat) {
        return seat.error();
    }
    coach_.method = method_for(coach_.system);
    coach_.counting = true;
    coach_.ramp = plan_.value()->bets;
    keep_choices();
    return {};
}

}  // namespace arcade::blackjack
