#pragma once

#include <string>

#include "ui/blackjack/control/coach.hpp"
#include "ui/blackjack/control/prompt.hpp"

namespace arcade::blackjack {

/// A player's place at a casino table, alone or in company. It has each move graded.
///
/// A move is assisted, and so is its sitting, if its answer was shown: by a coach that is always
/// on, by asking the coach, or by opening the chart or the indices during a round.
class CasinoController : public PromptController {
public:
    [[nodiscard]] virtual const SeatView& game() const = 0;
    [[nodiscard]] virtual bool is_seated() const = 0;
    /// Whether the table waits for this player's bet or decision.
    [[nodiscard]] virtual bool is_awaited() const = 0;
    [[nodiscard]] Money pool() const { return game().chips(); }
    virtual Status cash_out() = 0;

    [[nodiscard]] Prompt prompt() override;
    [[nodiscard]] control::Actions actions() override;

    [[nodiscard]] const Coach& coach() const { return coach_; }
    const Judge& judge() { return coach_.judge(game().rules()); }
    /// Whether the method's play cannot be told yet, without waiting.
    [[nodiscard]] bool awaits_indices() {
        return is_seated() && coach_.prepare_indices(game().rules());
    }
    virtual void change_coaching(const CoachSettings& settings);
    /// Whether the coach gives the answer to the present choice unasked.
    [[nodiscard]] bool coach_volunteers() const;

protected:
    /// What the screen calls things, which differs where the chat has Tab.
    struct Labels {
        control::Key coach_key;
        const char* coach_footer;
        const char* bet_verb;
    };

    CasinoController(const control::Services& services, Labels labels)
        : coach_(services), labels_(labels) {}

    /// Plays a move that has been graded.
    virtual Status send(const CasinoMove& move) = 0;
    /// What this table offers besides the coach, the cards, the chart and the tray.
    [[nodiscard]] virtual control::Actions table_actions() = 0;
    /// A shared table keeps this where another connection can see it.
    virtual void note_answer_shown() { answer_shown_ = true; }
    [[nodiscard]] virtual bool was_answer_shown() const { return answer_shown_; }

    [[nodiscard]] Coach& own_coach() { return coach_; }
    [[nodiscard]] virtual control::Action cash_out_action();
    /// Call it whenever the choice that is before the player has changed.
    void begin_choice();

private:
    [[nodiscard]] Prompt bet_prompt();
    Status play(CasinoMove move);
    Status ask_coach();
    Status open_answers(Page page);
    Status change_setting(std::string_view key, std::string_view typed);

    Coach coach_;
    Labels labels_;
    bool answer_shown_ = false;
};

/// A sitting alone. It reports each move, and each new trophy.
class SoloCasino final : public CasinoController {
public:
    SoloCasino(Session<CasinoGame> session, const control::Services& services);

    [[nodiscard]] const CasinoGame& game() const override { return session_.game(); }
    [[nodiscard]] const Record& record() const { return session_.record(); }
    [[nodiscard]] const CasinoMove& last_move() const { return last_move_; }
    [[nodiscard]] bool is_seated() const override { return true; }
    [[nodiscard]] bool is_awaited() const override { return !game().finished(); }
    [[nodiscard]] bool closed() const override { return session_.closed(); }

    /// What a counter is asked now and then before a bet. It is the prompt until it is answered.
    [[nodiscard]] const std::optional<DrillQuestion>& count_question() const { return question_; }
    /// The verdict on that answer, or the count for one who takes it up mid-shoe. It stands until
    /// the next move.
    [[nodiscard]] const std::string& count_feedback() const { return feedback_; }
    [[nodiscard]] bool missed_count() const { return missed_count_; }

    [[nodiscard]] Prompt prompt() override;
    [[nodiscard]] control::Actions actions() override;
    void change_coaching(const CoachSettings& settings) override;
    Status cash_out() override { return send(CasinoMove::cash_out()); }
    /// Ends this sitting, and begins another with the same buy-in and rules.
    Status restart();

private:
    Status send(const CasinoMove& move) override;
    [[nodiscard]] control::Actions table_actions() override;
    void begin_turn();
    void give_count();
    void end_count_question(std::string feedback);

    Session<CasinoGame> session_;
    control::Services services_;
    CasinoMove last_move_;
    std::optional<DrillQuestion> question_;
    std::string feedback_;
    bool missed_count_ = false;
};

}  // namespace arcade::blackjack
