#include "ui/tables/lines/hosted/contest_dialogues.hpp"

#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"
#include "ui/lines/actions.hpp"
#include "ui/lines/questions.hpp"
#include "ui/lobby/dialogues.hpp"

namespace arcade::hosted {
namespace {

class ContestDialogue {
public:
    ContestDialogue(std::unique_ptr<ContestRoom> room, const std::string& title, Context& context,
                    const lines::Services& services)
        : controller_(std::move(room), title),
          context_(context),
          services_(services),
          console_(services.console) {}

    void run(const std::function<Status(int)>& table_dialogue) {
        console_.say();
        console_.say(controller_.title() + " contest.");
        for (const std::string& rule : contest_rules(board().rounds, board().chairs)) {
            console_.say(rule);
        }
        tell_board();
        for (tell_news(); !board().has_ended() && !leaves_; tell_news()) {
            if (const std::optional<int> table = std::exchange(table_, std::nullopt)) {
                visit(*table, table_dialogue);
            } else {
                wait();
            }
        }
        console_.say(controller_.status());
    }

private:
    [[nodiscard]] const ContestBoard& board() const { return controller_.board(); }

    void tell_board() {
        if (board().phase == ContestBoard::Phase::entry) {
            console_.say(
                fmt::format("Entered: {}. {}", fmt::join(board().entrants, ", "), board().plan()));
        }
        for (const TableBoard& table : board().tables) {
            console_.say(table.standings());
        }
    }

    /// Whether what the guest can do has changed.
    bool tell_news() {
        const auto situation = [this] {
            return std::tuple(board().phase, controller_.may_start(), controller_.has_entered(),
                              controller_.sits_out() ? controller_.status() : "");
        };
        const auto before = situation();
        controller_.refresh();
        lines::say_events(console_, controller_);
        if (const std::optional<int> table = controller_.take_table()) {
            table_ = table;
        }
        if (chat_) {
            chat_->tell_news();
        }
        return table_ || situation() != before;
    }

    /// A script that gets up from its own table means to go. A person waits here, to sit again.
    void visit(int table, const std::function<Status(int)>& table_dialogue) {
        const Status visited = table_dialogue(table);
        console_.report(visited);
        // The table has told the chat meanwhile.
        chat_.reset();
        tell_news();
        leaves_ = !visited || (console_.is_scripted() && controller_.sits_out() &&
                               board().table_of(controller_.player()) == table);
    }

    lines::Commands commands() {
        const lines::Commands own{{"leaders", "how the contest stands", [this] { tell_board(); }},
                                  {"back", "leave, and come back later", [this] {
                                       controller_.step_away();
                                       leaves_ = true;
                                   }}};
        return joined(joined(commands_of(console_, controller_.actions()), own),
                      chat_.value().commands());
    }

    void wait() {
        if (!chat_) {
            chat_.emplace(context_.hub, services_, controller_.room().id());
        }
        const bool is_new =
            std::exchange(status_told_, controller_.status()) != controller_.status();
        if (is_new) {
            console_.say(status_told_);
        }
        const NewsTeller teller = [this] { return tell_news(); };
        const bool is_entry = board().phase == ContestBoard::Phase::entry;
        const char* const in_play = controller_.sits_out() ? "sit" : "watch and a table's number";
        const std::string hint = fmt::format("Type {}, leaders, back, say TEXT, mute or quit.",
                                             is_entry ? "withdraw" : in_play);
        if (is_entry && (controller_.may_start() || !controller_.has_entered())) {
            with_news(context_, console_, teller,
                      [this] { ask(controller_.actions().front().word); });
            return;
        }
        if (is_new) {
            console_.say(hint);
        }
        const auto hear = [&](std::string_view line) {
            if (!run_command(console_, commands(), line)) {
                console_.say(hint);
            }
            return lines::Console::Heard::stop;
        };
        if (!controller_.has_entered()) {
            listen_as_watcher(context_, console_, teller, [&](std::string_view line) {
                hear(line);
                lines::Console::leave(lines::Ending::finished);
            });
            return;
        }
        // A script's bets wait for its table.
        with_news(context_, console_, teller, [&] {
            console_.listen(
                hear, [this](std::string_view line) { return !is_command(commands(), line); });
        });
    }

    void ask(const std::string& usual) {
        console_.ask({fmt::format("Contest? ({}) ", usual),
                      "Type " + usual + ". " + hint_for(console_, commands()), usual},
                     [this](std::string_view answer) -> Status {
                         return run_command(console_, commands(), answer)
                                    ? Status{}
                                    : Error{quote(answer) + " is not an answer."};
                     });
    }

    ContestController controller_;
    Context& context_;
    const lines::Services& services_;
    lines::Console& console_;
    /// Only while the guest waits here.
    std::optional<ChatDialogue> chat_;
    std::optional<int> table_;
    std::string status_told_;
    bool leaves_ = false;
};

}  // namespace

Result<GameId> ask_for_contest(ContestSetUp set_up, lines::Console& console) {
    console.say(lines::how_to_take_the_usual);
    for (const control::Setting& setting : set_up.settings()) {
        ask_setting(console, setting);
    }
    return set_up.open();
}

void contest_dialogue(std::unique_ptr<ContestRoom> room, const std::string& title,
                      const std::function<Status(int)>& table_dialogue, Context& context,
                      const lines::Services& services) {
    ContestDialogue(std::move(room), title, context, services).run(table_dialogue);
}

}  // namespace arcade::hosted
