#include "ui/plain/connect/table.hpp"

#include <utility>

#include <fmt/core.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/progress/ladder_standing.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/commands.hpp"
#include "ui/plain/connect/analysis.hpp"
#include "ui/plain/connect/tutor_text.hpp"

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
            } else {
                start_clock();
                style_.entry == Entry::column ? ask_column() : ask_cell();
            }
            if (!game.ended_by()) {
                show(board().move_count() > moves_before);
            }
        }
        if (style_.commands && board().winner()) {
            console_.say(winning_line_sentence(board(), style_.entry));
        }
        if (game.ended_by() != Move::Kind::abandon) {
            console_.say(text_.verdict());
        }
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

    /// The first move is free.
    [[nodiscard]] bool is_timed() const {
        const connect::Options& options = session_.game().options();
        return options.clock_seconds > 0 && board() != options.start;
    }

    void start_clock() {
        turn_began_ = style_.now();
        if (is_timed()) {
            const int left = session_.game().time_left(board().to_move());
            console_.say(fmt::format("{} has {} left.", mover(), counted(left / 1000, "second")));
        }
    }

    /// A move that comes too late loses the game.
    Status drop(connect::Column column) {
        if (!is_timed()) {
            return console_.attempt(session_, Move::drop(column));
        }
        const std::chrono::milliseconds left =
            std::chrono::milliseconds(session_.game().time_left(board().to_move())) -
            std::chrono::floor<std::chrono::milliseconds>(style_.now() - turn_began_);
        return console_.attempt(session_, left.count() > 0 ? Move{Move::Kind::drop, column,
                                                                  static_cast<int>(left.count())}
                                                           : Move::time_out());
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
    std::string hint_on(std::string_view column) {
        if (const Status allowed = style_.may_use_solver(); !allowed) {
            return allowed.error().message;
        }
        const Result<std::string> hint = requested_hint(column, board(), computer_);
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

    void report(const Status& done) {
        if (!done) {
            console_.say(done.error().message);
        }
    }

    /// It counts as taking hints.
    void analyse() {
        Status allowed = style_.may_use_solver();
        if (allowed && !session_.game().hinted()) {
            allowed = take_help(Move::hint());
        }
        report(allowed);
        if (allowed) {
            style_.analyse(board());
            console_.say("Back in the game.");
            show(false);
        }
    }

    void restart() {
        const bool rated = rating_at_stake(session_.game());
        if (!rated || console_.confirm("This game is rated, so it counts as a loss. Restart?")) {
            console_.play(session_, rated ? Move::resign() : Move::abandon());
            style_.restart();
        }
    }

    Commands commands() {
        const auto hint = [this](std::string_view column) { console_.say(hint_on(column)); };
        Commands all{
            {"board", "the position in words", [this] { console_.say(text_.description()); }},
            {"undo", "take back your last move", [this] { report(take_help(Move::undo())); }},
            {"hint", "what each column leads to; with a column, why", hint},
            {"hints", "", hint},
            {"resign", "give the game up", [this] { console_.play(session_, Move::resign()); }}};
        if (style_.analyse) {
            all.push_back({"analyse", "try moves on the analysis board", [this] { analyse(); }});
            all.push_back({"analyze", "", [this] { analyse(); }});
        }
        if (style_.restart) {
            all.push_back({"restart", "begin the game again", [this] { restart(); }});
        }
        return all;
    }

    /// Asks until `take` accepts an answer, or a command takes a move back or ends the game.
    void ask(std::string prompt, std::string hint,
             const std::function<Status(std::string_view)>& take) {
        if (!style_.commands) {
            console_.ask({std::move(prompt), std::move(hint) + "."}, take);
            return;
        }
        const Question question{
            std::move(prompt),
            std::move(hint) + ", or undo, board, resign, commands or quit. For advice, type hint."};
        const int discs = board().move_count();
        for (bool answered = false;
             !answered && board().move_count() == discs && !session_.game().finished();) {
            console_.ask(question, [&](std::string_view answer) -> Status {
                if (run_command(console_, commands(), answer)) {
                    return {};
                }
                Status taken = take(answer);
                answered = static_cast<bool>(taken);
                return taken;
            });
        }
    }

    void ask_column() {
        const connect::Shape shape = board().shape();
        ask(mover() + " Move? ",
            fmt::format("Type a column, A to {}", connect::Column{shape.columns - 1}.letter()),
            [&](std::string_view answer) {
                const auto column = connect::parse_column(answer, shape);
                return column ? drop(*column) : column.error();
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
                report(drop(cell->column));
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
    std::chrono::steady_clock::time_point turn_began_;
};

}  // namespace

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
    if (const connect::MatchScore score = options.score; score != connect::MatchScore{}) {
        console.say(fmt::format("Games won so far: {} {}, {} {}.", who(Side::o), score.o,
                                who(Side::x), score.x));
    }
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
    bool restarts = false;
    const ConnectStyle style{
        .entry = services.by_row_and_column ? Entry::row_column : Entry::column,
        .commands = true,
        .may_use_solver = services.may_use_solver,
        .forfeit =
            [&](connect::Level opponent) {
                return connect::LadderStanding::forfeit(services.archive, services.preferences,
                                                        opponent)
                    .change_text();
            },
        .analyse =
            [&](const connect::Board& board) {
                analyse(connect::Analysis::of_game(board, board.move_count(), services.preferences),
                        services, computer);
            },
        .restart = [&] { restarts = true; }};
    for (;;) {
        introduce(services.console, session.game(), style.entry);
        play(services.console, session, computer, style);
        if (!std::exchange(restarts, false)) {
            return;
        }
        connect::Options again = session.game().options();
        again.score = session.game().score();
        session = services.begin<connect::Game>(again);
    }
}

}  // namespace arcade::plain
