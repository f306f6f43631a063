#include "ui/blackjack/control/drills.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/lines/cards.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/lines/menu.hpp"
#include "ui/lines/questions.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::blackjack {
namespace {

lines::Command done_command() {
    return {"done", "end the drill", [] { lines::Console::leave(lines::Ending::finished); }};
}

void give_feedback(lines::Console& console, const DrillQuestion& question, int answer) {
    console.say(question.feedback(answer));
    show_details(console, question);
}

void run_quiz(const lines::Services& services, const Rules& rules, const QuizKind& kind) {
    lines::Console& console = services.console;
    QuizController controller(services, rules, kind);
    if (kind.exercise != Exercise::true_count) {
        console.say(
            fmt::format("The rules are {}{}.", shorthand(rules),
                        kind.exercise == Exercise::indices
                            ? fmt::format(", and you count by {}", controller.system().title())
                            : ""));
    }
    advance(console, controller);
    const Quiz& quiz = controller.quiz().value();
    const lines::Commands commands{done_command(), {"hand", "hear the question again", [&] {
                                                        show_question(console, quiz.question());
                                                    }}};
    for (;; controller.next_question()) {
        show_question(console, quiz.question());
        if (quiz.question().kind == DrillQuestion::Kind::action) {
            console.say(quiz.question().prompt);
        }
        ask(console, controller, commands);
        give_feedback(console, quiz.question(), controller.answer().value());
        console.say(quiz.score() + ".");
    }
}

void say_cards(lines::Console& console, std::span<const Card> cards) {
    constexpr int in_a_row = 7;
    std::vector<std::string_view> row;
    for (const Card& card : cards) {
        row.push_back(console.options().pictures ? index_of(card.rank) : name_of(card.rank));
        if (row.size() == in_a_row || &card == &cards.back()) {
            console.say(fmt::to_string(fmt::join(std::exchange(row, {}), ", ")));
        }
    }
}

void run_countdowns(const lines::Services& services) {
    lines::Console& console = services.console;
    const lines::Commands commands{done_command()};
    CountdownController controller(services);
    console.say(fmt::format("{}: {}", capitalised(controller.system().title()),
                            controller.system().describe()));
    for (; confirm_with(commands, console, "Start the clock?"); controller.shuffle()) {
        say_cards(console, controller.deck().cards);
        controller.turn_all_cards();
        controller.tick(services.now());
        const Prompt prompt = controller.prompt();
        ask_until_taken(console, controller, {prompt.question, prompt.hint}, commands,
                        [&](std::string_view typed) {
                            controller.tick(services.now());
                            return prompt.take(typed);
                        });
        give_feedback(console, controller.deck().question, controller.answer().value());
        console.say("Time: " + in_seconds(controller.time_taken()) + ".");
    }
}

void choose_coaching(const lines::Services& services) {
    CoachSettings settings = CoachSettings::recall(services.preferences);
    services.console.say(lines::how_to_take_the_usual);
    for (const CoachSetting& setting : coach_settings()) {
        lines::ask_setting(services.console, setting_of(settings, setting.key));
    }
    settings.remember(services.preferences);
    services.console.say(settings.describe());
}

}  // namespace

void run_drill(const lines::Services& services, const Rules& rules, const QuizKind& kind) {
    services.console.say();
    services.console.say(fmt::format("{}. Type done to stop.", kind.help));
    const lines::Ending ending = lines::converse([&] {
        if (kind.exercise == Exercise::countdown) {
            run_countdowns(services);
        } else {
            run_quiz(services, rules, kind);
        }
    });
    if (ending == lines::Ending::end_of_input) {
        lines::Console::leave(ending);
    }
}

bool choose_drill(const lines::Services& services, const Rules& rules) {
    const std::span<const QuizKind> kinds = quiz_kinds();
    lines::Menu menu{.title = "Blackjack drills", .default_key = "1"};
    for (const QuizKind& kind : kinds) {
        menu.items.push_back({std::to_string(menu.items.size() + 1),
                              std::string(kind.title),
                              {std::string(kind.word)}});
    }
    menu.items.push_back({"P", "Progress"});
    menu.items.push_back({"C", "Coaching"});
    menu.items.push_back({"B", "Back", {"done"}});
    const int chosen = choose(services.console, menu);
    if (chosen < std::ssize(kinds)) {
        run_drill(services, rules, kinds[chosen]);
    } else if (chosen == std::ssize(kinds)) {
        show_progress(services);
    } else if (chosen == std::ssize(kinds) + 1) {
        choose_coaching(services);
    }
    return chosen + 1 < std::ssize(menu.items);
}

void drills_dialogue(const lines::Services& services, const Rules& rules) {
    while (choose_drill(services, rules)) {
    }
}

}  // namespace arcade::blackjack
