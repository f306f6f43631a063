#include "ui/plain/connect/table.hpp"

#include <fmt/core.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::plain {
namespace {

using connect::Move;
using connect::Side;

class ConnectTable {
public:
    ConnectTable(Console& console, Session<connect::Game>& session, const ConnectStyle& style)
        : console_(console), session_(session), style_(style), text_(session.game(), style.entry) {}

    void play(connect::Computer& computer) {
        const connect::Game& game = session_.game();
        show(false);
        while (!game.finished()) {
            const int moves_before = board().move_count();
            if (game.computer_to_move()) {
                move_for(computer);
            } else if (style_.entry == Entry::column) {
                ask_column();
            } else {
                ask_cell();
            }
            show(board().move_count() > moves_before);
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

    void move_for(connect::Computer& computer) {
        const connect::Game& game = session_.game();
        const auto choice = computer.choose(board(), game.options().computer.value(), game.seed());
        console_.play(session_, Move::drop(choice.value().column));
        if (console_.options().pictures) {
            console_.say("The computer plays " + text_.place(board().last_cell().value()) + ".");
        }
    }

    /// Asks until `take` accepts an answer, or a move is taken back.
    void ask(std::string prompt, std::string hint,
             const std::function<Status(std::string_view)>& take) {
        if (!style_.commands) {
            console_.ask({std::move(prompt), std::move(hint) + "."}, take);
            return;
        }
        const Question question{.prompt = std::move(prompt),
                                .hint = std::move(hint) + ", or undo, board or quit.",
                                .aside = {"board", [this] { return text_.description(); }}};
        console_.ask(question, [&](std::string_view answer) {
            return lower_case(answer) == "undo" ? console_.attempt(session_, Move::undo())
                                                : take(answer);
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

    /// Nothing if a move was taken back instead.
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
    const ConnectStyle& style_;
    BoardText text_;
};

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

}  // namespace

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
}

void play(Console& console, Session<connect::Game>& session, connect::Computer& computer,
          const ConnectStyle& style) {
    ConnectTable(console, session, style).play(computer);
}

}  // namespace arcade::plain
