#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/blackjack/plan/plan.hpp"
#include "ui/blackjack/control/indices_job.hpp"
#include "ui/blackjack/control/rounds_job.hpp"
#include "ui/blackjack/control/settings.hpp"
#include "ui/control/controller.hpp"

namespace arcade::blackjack {

/// A plan that follows its settings. A change of the rules, the count or the players starts new
/// rounds in the background; any other is answered from the rounds that there are.
class PlanController final : public control::Controller {
public:
    enum class Request { practice, figures };

    /// Tests play fewer rounds than `rounds_for_a_plan`.
    PlanController(const control::Services& services, std::shared_ptr<TableSetUp> set_up,
                   std::optional<std::int64_t> rounds = std::nullopt);

    [[nodiscard]] TableSetUp& set_up() const { return *set_up_; }
    /// The count and how many indices, which are the coach's too, and then the plan's own terms.
    /// Each change is remembered by the next `keep_choices` or `advance`.
    [[nodiscard]] control::Settings settings();
    void keep_choices();

    [[nodiscard]] control::Actions actions() override;
    /// What an action has asked the front end to open, once.
    [[nodiscard]] std::optional<Request> take_request() { return std::exchange(request_, {}); }

    /// Takes in changes and finished work, and starts what they call for.
    Status advance() override;
    [[nodiscard]] std::optional<control::Millis> next_tick_in() const override;

    struct Progress {
        /// "Finding indices", "Simulating".
        std::string work;
        /// From 0 to 1.
        double share = 0;
    };

    /// Nothing once all the rounds are played, or while the choices are refused.
    [[nodiscard]] std::optional<Progress> progress() const;
    /// It is rough until the work is done. Before any rounds there is neither plan nor refusal.
    [[nodiscard]] const std::optional<Result<Plan>>& plan() const { return plan_; }

    // These two are for when there is a plan.
    [[nodiscard]] const SimulatedTable& table() const { return rounds_job_.value().table(); }
    [[nodiscard]] std::string page(bool in_words) const;

    /// The sitting that the request for practice is for.
    [[nodiscard]] CasinoOptions practice_options() const { return {terms_.bankroll, rules_}; }

private:
    /// All that the simulated rounds depend on.
    struct Conditions {
        Rules rules;
        CountingSystem system;
        int indices = 0;
        int players = 1;

        bool operator==(const Conditions&) const = default;
    };

    [[nodiscard]] Conditions conditions() const;
    /// Returns whether there are new rounds.
    bool advance_work();
    [[nodiscard]] Status check_choices() const;
    [[nodiscard]] Status check_plan() const;
    Status prepare_practice();

    control::Services services_;
    std::shared_ptr<TableSetUp> set_up_;
    std::optional<std::int64_t> rounds_;
    CoachSettings coach_;
    PlanTerms terms_;
    // As they were last remembered.
    CoachSettings kept_coach_ = coach_;
    PlanTerms kept_terms_ = terms_;

    std::optional<Conditions> worked_on_;
    std::optional<IndicesJob> indices_job_;
    std::optional<Indices> indices_;
    std::optional<RoundsJob> rounds_job_;
    // What the plan was made for.
    Rules rules_;
    PlanTerms planned_terms_;
    std::optional<Result<Plan>> plan_;
    std::optional<Request> request_;
};

}  // namespace arcade::blackjack
