#include "ui/plain/blackjack/drills.hpp"

#include <chrono>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/training/counting.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/blackjack/cards.hpp"
#include "ui/plain/blackjack/prompts.hpp"
#include "ui/plain/blackjack/reference.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::plain {
namespace {

using blackjack::DrillQuestion;

Command done_command() {
    return {"done", "end the drill", [](std::string_view) { Console::leave(Ending::finished); }};
}

Question count_question(const DrillQuestion& question) {
    return {question.prompt + " ", "Type a whole number, like 3 or -2."};
}

void show_question(Console& console, const DrillQuestion& question) {
    console.say();
    if (question.hand.size() > 0) {
        show_hand(console, "The dealer has", {question.up}, question.rules.hole_card ? 1 : 0);
        show_hand(console, "You have", question.hand);
    }
    if (question.tray) {
        console.say(in_words(*question.tray));
    }
}

int ask_answer(const Commands& commands, Console& console, const DrillQuestion& question) {
    if (question.kind == DrillQuestion::Kind::count) {
        return ask_with(commands, console, count_question(question), blackjack::parse_count);
    }
    if (question.kind == DrillQuestion::Kind::yes_or_no) {
        return confirm_with(commands, console, question.prompt) ? 1 : 0;
    }
    console.say(question.prompt);
    return static_cast<int>(
        ask_action(commands, console, question.rules, blackjack::Turn::of(question.hand)));
}

void give_feedback(Console& console, const DrillQuestion& question, int answer) {
    console.say(question.feedback(answer));
    if (!question.details.empty()) {
        console.say(fmt::to_string(fmt::join(question.details, ", ")));
    }
}

void run_quiz(const Services& services, const blackjack::Rules& rules,
              const blackjack::QuizKind& kind) {
    Console& console = services.console;
    blackjack::Quiz quiz(kind, blackjack::Chart::compute(rules).value(),
                         blackjack::casino_sums(services.archive), services.preferences,
                         services.seeds.next());
    const Commands commands{done_command(),
                            {"hand", "hear the question again",
                             [&](std::string_view) { show_question(console, quiz.question()); }}};
    for (;; quiz.next()) {
        show_question(console, quiz.question());
        const int answer = ask_answer(commands, console, quiz.question());
        give_feedback(console, quiz.question(), answer);
        quiz.answer(answer);
        console.say(quiz.score() + ".");
    }
}

void say_cards(Console& console, std::span<const blackjack::Card> cards) {
    constexpr int in_a_row = 7;
    std::vector<std::string_view> row;
    for (const blackjack::Card& card : cards) {
        row.push_back(console.options().pictures ? index_of(card.rank) : name_of(card.rank));
        if (row.size() == in_a_row || &card == &cards.back()) {
            console.say(fmt::to_string(fmt::join(std::exchange(row, {}), ", ")));
        }
    }
}

void run_countdowns(const Services& services) {
    using Clock = std::chrono::steady_clock;
    Console& console = services.console;
    const Commands commands{done_command()};
    Random random(services.seeds.next());
    console.say("Add 1 for each 2 to 6, and take 1 for each ten, picture or ace.");
    while (confirm_with(commands, console, "Start the clock?")) {
        const auto [cards, question] = blackjack::Countdown::shuffled(random);
        say_cards(console, cards);
        const Clock::time_point start = Clock::now();
        const int answer = ask_answer(commands, console, question);
        const auto taken = std::chrono::round<std::chrono::milliseconds>(Clock::now() - start);
        blackjack::record_countdown(services.preferences, question.is_right(answer), taken.count());
        give_feedback(console, question, answer);
        console.say("Time: " + blackjack::in_seconds(taken.count()) + ".");
    }
}

}  // namespace

std::optional<bool> check_count(Console& console, const DrillQuestion& question) {
    show_question(console, question);
    Question asked = count_question(question);
    asked.hint += " Or skip.";
    return console.ask(asked, [&](std::string_view typed) -> Result<std::optional<bool>> {
        if (lower_case(typed) == "skip") {
            return std::optional<bool>();
        }
        return blackjack::parse_count(typed).map([&](int count) {
            give_feedback(console, question, count);
            return std::optional(question.is_right(count));
        });
    });
}

void run_drill(const Services& services, const blackjack::Rules& rules,
               const blackjack::QuizKind& kind) {
    services.console.say();
    services.console.say(fmt::format("{}. Type done to stop.", kind.help));
    const Ending ending = converse([&] {
        if (kind.exercise == blackjack::Exercise::countdown) {
            run_countdowns(services);
        } else {
            run_quiz(services, rules, kind);
        }
    });
    if (ending == Ending::end_of_input) {
        Console::leave(ending);
    }
}

void choose_drill(const Services& services, const blackjack::Rules& rules) {
    const std::span<const blackjack::QuizKind> kinds = blackjack::quiz_kinds();
    Menu menu{.title = "Blackjack drills", .default_key = "1"};
    for (const blackjack::QuizKind& kind : kinds) {
        menu.items.push_back({std::to_string(menu.items.size() + 1),
                              std::string(kind.title),
                              {std::string(kind.word)}});
    }
    menu.items.push_back({"P", "Progress"});
    menu.items.push_back({"B", "Back", {"done"}});
    const int chosen = choose(services.console, menu);
    if (chosen < std::ssize(kinds)) {
        run_drill(services, rules, kinds[chosen]);
    } else if (chosen == std::ssize(kinds)) {
        show_progress(services);
    }
}

}  // namespace arcade::plain
