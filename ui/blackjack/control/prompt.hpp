#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/blackjack/training/question.hpp"
#include "ui/control/controller.hpp"

namespace arcade::blackjack {

/// A button on the screen, and a word in line mode.
struct Answer {
    control::Action action;
    /// One that is not allowed can still be given, to be told why.
    bool allowed = true;
};

/// The question that is before the player, at a table or in a drill.
struct Prompt {
    struct Bet {
        /// The label of the button that places it.
        std::string verb;
        Money usual;
        Money most;
        std::function<Status(Money)> place;
    };

    /// As line mode asks it, with its hint, and what an empty line stands for.
    std::string question;
    std::string hint;
    std::string usual_answer;
    std::vector<Answer> answers;
    /// The index of the answer that is lit at first.
    int suggested = 0;
    /// Takes what is typed, if it is none of the answers.
    std::function<Status(std::string_view)> take_other;
    /// At most one of these is set, if the answer is a number.
    bool takes_count = false;
    std::optional<Bet> bet;

    Status take(std::string_view typed) const;
};

/// It is given by its key, or by typing its label or its key.
[[nodiscard]] Answer make_answer(std::string label, char key, std::string help,
                                 control::Action::Run run);

/// The two answers are also given by typing yes or no.
[[nodiscard]] Prompt yes_or_no(const std::string& question, Answer yes, Answer no);

/// Hit, Stand and the rest, as far as the rules have them. `play` gets only a legal one.
[[nodiscard]] Prompt action_prompt(const Rules& rules, const Turn& turn,
                                   const std::function<Status(Action)>& play);

/// `answer` gets the answer as the question counts it.
[[nodiscard]] Prompt drill_prompt(const DrillQuestion& question,
                                  const std::function<void(int)>& answer);

/// Whether Stand is lit at first instead of Hit, so that a hasty Enter does not hit a 20.
[[nodiscard]] constexpr bool looks_enough(const Hand& hand) {
    return hand.total().best() >= (hand.total().soft() ? 18 : 17);
}

/// What an action can bring up, which each front end shows in its own way.
enum class Page {
    advice,
    cards,
    chart,
    coaching,
    drills,
    indices,
    progress,
    review,
    rules,
    record,
    tray
};

/// A Blackjack activity, which puts one question at a time to the player.
class PromptController : public control::Controller {
public:
    /// It gets what was typed after the action's word.
    using PageOpener = std::function<Status(Page, std::string_view)>;

    /// It has no question while the player has nothing to decide.
    [[nodiscard]] virtual Prompt prompt() = 0;
    /// It changes whenever the prompt does.
    [[nodiscard]] int prompt_number() const { return prompt_number_; }

    [[nodiscard]] control::Actions actions() override { return {}; }
    /// A front end calls this before it runs any action.
    void open_pages_with(PageOpener opener) { opener_ = std::move(opener); }

protected:
    void next_prompt() { ++prompt_number_; }
    Status open(Page page) const { return opener_(page, {}); }
    [[nodiscard]] control::Action page_action(Page page, std::string word, std::string help,
                                              std::string label = {}) const;

private:
    PageOpener opener_;
    int prompt_number_ = 0;
};

}  // namespace arcade::blackjack
