#include "ui/lines/actions.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::lines {
namespace {

bool is_confirmed(Console& console, const control::Confirmation& asked) {
    return (console.is_scripted() && !asked.asks_scripts) ||
           console.confirm(trim(fmt::format("{} {}", asked.consequence, asked.question)));
}

void leave_if_closed(Console& console, const control::Controller& controller, const Status& done) {
    if (controller.closed()) {
        console.report(done);
        Console::leave(Ending::closed);
    }
}

}  // namespace

void perform(Console& console, const control::Action& action, std::string_view text) {
    if (!action.confirmation || is_confirmed(console, *action.confirmation)) {
        console.report(action(text));
    }
}

Commands commands_of(Console& console, const control::Actions& actions) {
    Commands commands;
    for (const control::Action& action : actions) {
        if (action.word.empty()) {
            continue;
        }
        Command command{action.word, action.help, [&console, action] { perform(console, action); }};
        if (action.takes_text()) {
            command.run = [&console, action](std::string_view text) {
                perform(console, action, text);
            };
        }
        commands.push_back(command);
        for (const std::string& alias : action.aliases) {
            commands.push_back({alias, "", command.run});
        }
    }
    return commands;
}

void say_events(Console& console, control::Controller& controller) {
    for (const control::Event& event : controller.take_events()) {
        if (!event.text.empty()) {
            console.say(event.text);
        }
    }
}

void advance(Console& console, control::Controller& controller) {
    for (Status done = controller.advance(); !done; done = controller.advance()) {
        leave_if_closed(console, controller, done);
        console.offer_retry(done.error());
    }
}

Status take_answer(Console& console, const control::Controller& controller, std::string_view answer,
                   const Commands& commands, const std::function<Status(std::string_view)>& take) {
    Status taken = run_command(console, commands, answer) ? Status{} : take(answer);
    leave_if_closed(console, controller, taken);
    return taken;
}

void take_turn(Console& console, const control::Controller& controller, const Question& question,
               const Commands& commands, const std::function<Status(std::string_view)>& take) {
    console.ask(question, [&](std::string_view answer) {
        return take_answer(console, controller, answer, commands, take);
    });
}

}  // namespace arcade::lines
