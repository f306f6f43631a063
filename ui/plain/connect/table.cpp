#include "ui/plain/connect/table.hpp"

#include <fmt/core.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/progress/ladder_standing.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/commands.hpp"
#include "ui/plain/connect/tutor_text.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::plain {
namespace {

using connect::Move;
using connect::Side;

class ConnectTable {
public:
    ConnectTable(Console& console, Session<connect::Game>& session, connect::Computer& computer,
                 const ConnectStyle& style)
        : console_(console),
          session_(session),
          computer_(computer),
          style_(style),
          text_(session.game(), style.entry) {}

    void play() {
        const connect::Game& game = session_.game();
        show(false);
        while (!game.finished()) {
            const int moves_before = board().move_count();
            if (game.computer_to_move()) {
                play_computers_move();
            } else if (style_.entry == Entry::column) {
                ask_column();
            } else {
                ask_cell();
            }
            if (!game.ended_by()) {
                show(board().move_count() > moves_before);
            }
        }
        if (style_.commands && board().winner()) {
            console_.say(winning_line_sentence(board(), style_.entry));
        }
        console_.say(text_.verdict());
    }

private:
    [[nodiscard]] const connect::Board& board() const { return session_.game().board(); }
    [[nodiscard]] std::string mover() const { return text_.player(board().to_move()); }

    void show(bool dropped) {
        console_.say();
        if (!console_.options().pictures) {
            console_.say(dropped ? text_.last_move() : text_.description());
            return;
        }
        if (dropped && style_.animation) {
            text_.animate(console_, *style_.animation);
        } else {
            console_.write(text_.picture());
        }
        console_.say();
    }

    void play_computers_move() {
        const connect::Game& game = session_.game();
        const auto choice = computer_.choose(board(), game.options().computer.value(), game.seed());
        console_.play(session_, Move::drop(choice.value().column));
        if (console_.options().pictures) {
            console_.say("The computer plays " + text_.place(board().last_cell().value()) + ".");
        }
    }

    /// Plays a hint or an undo, which in a rated game counts as a loss. Only a person at a terminal
    /// is asked first: a script has no answer ready, and its next move would be taken for one.
    Status take_help(Move help) {
        const connect::Game& game = session_.game();
        const bool forfeits = style_.forfeit && rating_at_stake(game);
        if (forfeits && !console_.options().end_prompt_lines &&
            !console_.confirm(std::string(connect::cost_of_help) + " Take it?")) {
            return Error{"The game is still rated."};
        }
        Status taken = console_.attempt(session_, help);
        if (taken && forfeits) {
            console_.say("That counts as a loss. " + style_.forfeit(*game.options().computer) +
                         ".");
        }
        return taken;
    }

    /// The hint, which marks the game as assisted, or why there is none.
    std::string hint_for(const TypedCommand& request) {
        if (const Status allowed = style_.may_use_solver(); !allowed) {
            return allowed.error().message;
        }
        const Result<std::string> hint = requested_hint(request.rest, board(), computer_);
        if (!hint) {
            return hint.error().message;
        }
        if (const Status taken = session_.game().hinted() ? Status{} : take_help(Move::hint());
            !taken) {
            return taken.error().message;
        }
        if (style_.entry == Entry::column) {
            return *hint;
        }
        return fmt::format("{} is O, column 1 is A, and a1 is its lowest cell.\n{}",
                           text_.player(Side::o), *hint);
    }

    /// Asks until `take` accepts an answer, or a move is taken back, or the player resigns.
    void ask(std::string prompt, std::string hint,
             const std::function<Status(std::string_view)>& take) {
        if (!style_.commands) {
            console_.ask({std::move(prompt), std::move(hint) + "."}, take);
            return;
        }
        const Question question{
            .prompt = std::move(prompt),
            .hint =
                std::move(hint) +
                ", or undo, board, resign or quit. For advice, type hint, or hint and a column.",
            .aside = {"board", [this] { return text_.description(); }}};
        console_.ask(question, [&](std::string_view answer) -> Status {
            if (const TypedCommand request(answer);
                request.word == "hint" || request.word == "hints") {
                // Said as a refusal is, with the same question after it.
                return Error{hint_for(request)};
            }
            const std::string word = lower_case(answer);
            if (word == "resign") {
                return console_.attempt(session_, Move::resign());
            }
            return word == "undo" ? take_help(Move::undo()) : take(answer);
        });
    }

    void ask_column() {
        const connect::Shape shape = board().shape();
        ask(mover() + " Move? ",
            fmt::format("Type a column, A to {}", connect::Column{shape.columns - 1}.letter()),
            [&](std::string_view answer) {
                const auto column = connect::parse_column(answer, shape);
                return column ? console_.attempt(session_, Move::drop(*column)) : column.error();
            });
    }

    /// Nothing if the player took a move back, or resigned, instead.
    template <class T>
    std::optional<T> ask_for(std::string_view what, std::string hint,
                             Result<T> (*parse)(std::string_view, connect::Shape)) {
        std::optional<T> value;
        ask(fmt::format("{}, {}? ", mover(), what), std::move(hint),
            [&](std::string_view answer) -> Status {
                const Result<T> parsed = parse(answer, board().shape());
                if (!parsed) {
                    return parsed.error();
                }
                value = *parsed;
                return {};
            });
        return value;
    }

    std::optional<connect::Cell> ask_row_and_column() {
        const connect::Shape shape = board().shape();
        const auto row =
            ask_for("row", fmt::format("Type a row, 1 (top) to {} (bottom)", shape.rows),
                    connect::parse_row);
        if (!row) {
            return std::nullopt;
        }
        const auto column =
            ask_for("column", fmt::format("Type a column, 1 (left) to {} (right)", shape.columns),
                    connect::parse_column);
        return column ? std::optional(connect::Cell{*row, *column}) : std::nullopt;
    }

    void ask_cell() {
        while (const std::optional<connect::Cell> cell = ask_row_and_column()) {
            const Status rests = connect::check_landing(board(), *cell);
            if (rests) {
                console_.play(session_, Move::drop(cell->column));
                return;
            }
            console_.say(rests.error().message);
        }
    }

    Console& console_;
    Session<connect::Game>& session_;
    connect::Computer& computer_;
    const ConnectStyle& style_;
    BoardText text_;
};

}  // namespace

connect::Level ask_level(Console& console, connect::Shape shape) {
    Menu menu{.title = "Choose the computer's level"};
    for (const connect::Level level : connect::classic_levels) {
        const std::string name(connect::name_of(level));
        const bool inexact =
            level == connect::Level::perfect && !connect::can_play_perfectly(shape);
        menu.items.push_back({std::to_string(menu.items.size() + 1),
                              capitalised(name) + (inexact ? ", as far as this board allows" : ""),
                              {name, name.substr(0, 1)}});
        if (level == connect::Options{}.computer) {
            menu.default_key = menu.items.back().key;
        }
    }
    return connect::classic_levels[choose(console, menu)];
}

connect::Options ask_opponent(Console& console, connect::Shape shape) {
    const connect::Level level = ask_level(console, shape);
    const Menu starters{
        .title = "Choose who starts",
        .items = {{"1", "You", {"me", "i"}}, {"2", "The computer", {"computer", "c"}}},
        .default_key = "1"};
    return {.start = connect::Board(shape),
            .computer = level,
            .computer_side = choose(console, starters) == 0 ? Side::x : Side::o};
}

void introduce(Console& console, const connect::Game& game, Entry entry) {
    const connect::Options& options = game.options();
    const BoardText text(game, entry);
    const auto who = [&](Side side) {
        if (!options.computer) {
            return text.player(side);
        }
        return options.is_computer(side)
                   ? fmt::format("the {} computer ({})",
                                 name_on_board(*options.computer, game.board().shape()),
                                 text.player(side))
                   : fmt::format("you ({})", text.player(side));
    };
    console.say();
    console.say(fmt::format("{}: {} against {}.", connect::game_name(game.board().shape()),
                            who(Side::o), who(Side::x)));
    console.say("Besides a move you can type undo, board (to have it in words) or quit.");
    console.say("Type hint to see what each column leads to, and why, or resign to give up.");
    if (game.rated()) {
        console.say(
            "The game is rated: after your first move, a hint or an undo counts as a loss.");
    }
}

void play(Console& console, Session<connect::Game>& session, connect::Computer& computer,
          const ConnectStyle& style) {
    ConnectTable(console, session, computer, style).play();
}

void play(Session<connect::Game>& session, const Services& services, connect::Computer& computer) {
    const Entry entry = services.by_row_and_column ? Entry::row_column : Entry::column;
    introduce(services.console, session.game(), entry);
    const auto forfeit = [&](connect::Level opponent) {
        return connect::LadderStanding::forfeit(services.archive, services.preferences, opponent)
            .change_text();
    };
    play(services.console, session, computer,
         {.entry = entry,
          .commands = true,
          .may_use_solver = services.may_use_solver,
          .forfeit = forfeit});
}

}  // namespace arcade::plain
