#include "ui/blackjack/control/prompt.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/core/either.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

Status Prompt::take(std::string_view typed) const {
    const std::string word = lower_case(typed);
    const auto found = std::ranges::find_if(answers, [&](const Answer& answer) {
        return answer.action.word == word || std::ranges::count(answer.action.aliases, word) > 0;
    });
    return found == answers.end() ? take_other(typed) : found->action();
}

Answer make_answer(std::string label, char key, std::string help, control::Action::Run run) {
    return {{.word = lower_case(label),
             .aliases = {std::string(1, key)},
             .label = std::move(label),
             .help = std::move(help),
             .keys = {control::key(key)},
             .guarded = true,
             .run = std::move(run)}};
}

Prompt yes_or_no(const std::string& question, Answer yes, Answer no) {
    yes.action.aliases.insert(yes.action.aliases.end(), {"yes", "y"});
    no.action.aliases.insert(no.action.aliases.end(), {"no", "n"});
    return {.question = question + " (y/n) ",
            .hint = "Type Y for yes or N for no.",
            .answers = {std::move(yes), std::move(no)},
            .take_other = [](std::string_view typed) -> Status {
                return Error{quote(typed) + " is not an answer. Type Y or N."};
            }};
}

Prompt action_prompt(const Rules& rules, const Turn& turn,
                     const std::function<Status(Action)>& play) {
    constexpr std::array<const char*, all_actions.size()> helps = {
        "take a card", "take no more cards", "double the bet, for exactly one more card",
        "split a pair into two hands, with a bet on each", "give up the hand, and half the bet"};
    const auto attempt = [rules, turn, play](Action action) {
        const std::string_view reason = obstacle(rules, turn, action);
        return reason.empty() ? play(action) : Error{std::string(reason)};
    };
    Prompt prompt;
    std::vector<std::string> names;
    std::vector<std::string> letters;
    for (const Action action : all_actions) {
        if (action == Action::surrender && !rules.surrender) {
            continue;
        }
        prompt.answers.push_back(make_answer(
            capitalised(name_of(action)), lower_case(std::string(1, letter_of(action))).front(),
            helps[static_cast<int>(action)], std::bind_front(attempt, action)));
        prompt.answers.back().allowed = allows(rules, turn, action);
        if (prompt.answers.back().allowed) {
            names.emplace_back(name_of(action));
            letters.push_back(fmt::format("{} to {}", letter_of(action), name_of(action)));
        }
    }
    prompt.question = capitalised(either(names)) + "? ";
    prompt.hint = "Type " + either(letters) + ".";
    prompt.take_other = [attempt, hint = prompt.hint](std::string_view typed) {
        const Result<Action> action = parse_action(typed);
        return action ? attempt(*action) : Error{quote(typed) + " is not an action. " + hint};
    };
    return prompt;
}

Prompt drill_prompt(const DrillQuestion& question, const std::function<void(int)>& answer) {
    const auto give = [answer](auto given) {
        answer(static_cast<int>(given));
        return Status{};
    };
    if (question.kind == DrillQuestion::Kind::action) {
        return action_prompt(question.rules, Turn::of(question.hand), give);
    }
    if (question.kind == DrillQuestion::Kind::yes_or_no) {
        return yes_or_no(
            question.prompt, make_answer("Insure", 'y', "take insurance", std::bind_front(give, 1)),
            make_answer("Decline", 'n', "play on without it", std::bind_front(give, 0)));
    }
    return {.question = question.prompt + " ",
            .hint = std::string(count_hint(question.in_halves)),
            .take_other =
                [give, in_halves = question.in_halves](std::string_view typed) {
                    const Result<int> count = parse_count(typed, in_halves);
                    return count ? give(*count) : count.error();
                },
            .takes_count = true};
}

control::Action PromptController::page_action(Page page, std::string word, std::string help,
                                              std::string label) const {
    return {.word = std::move(word),
            .label = std::move(label),
            .help = std::move(help),
            .run = [this, page](std::string_view text) { return opener_(page, text); }};
}

}  // namespace arcade::blackjack
