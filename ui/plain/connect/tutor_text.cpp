#include "ui/plain/connect/tutor_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/connect/board_text.hpp"

namespace arcade::plain {

void show_board(Console& console, const connect::Board& board) {
    console.say();
    console.say(console.options().pictures ? board_picture(board) : board_in_words(board));
}

Aside board_aside(const connect::Board& board) {
    return {"board", [&board] { return board_in_words(board); }};
}

bool solver_is_open(const Services& services) {
    const Status allowed = services.may_use_solver();
    if (!allowed) {
        services.console.say(allowed.error().message);
    }
    return static_cast<bool>(allowed);
}

std::string hint_text(const connect::Board& board, connect::Computer& computer,
                      std::optional<connect::Column> column) {
    connect::Hints hints(board);
    const connect::Reason& reason = hints.wait_for_reason(computer, column);
    return fmt::format(
        "{}\n{}\nIf you play {}: {}{}", prospects(hints), values_sentence(board, hints.values()),
        column.value_or(hints.choice()).letter(), reason.text,
        reason.line.size() > 1 ? fmt::format("\nBest line: {}.", line_letters(reason.line)) : "");
}

Result<connect::Column> parse_open_column(std::string_view text, const connect::Board& board) {
    Result<connect::Column> column = connect::parse_column(text, board.shape());
    if (!column) {
        return column;
    }
    connect::Board next = board;
    const Status dropped = next.drop(*column);
    return dropped ? column : dropped.error();
}

Result<std::string> requested_hint(std::string_view column, const connect::Board& board,
                                   connect::Computer& computer) {
    if (board.over()) {
        return Error{"The game is over."};
    }
    if (column.empty()) {
        return hint_text(board, computer);
    }
    return parse_open_column(column, board).map([&](connect::Column chosen) {
        return hint_text(board, computer, chosen);
    });
}

std::optional<connect::Column> ask_solution(Console& console, const connect::Board& board,
                                            const std::function<connect::Column()>& hint) {
    const Question question{.prompt = "Your move? ",
                            .hint = fmt::format("Type a column, A to {}, or {}skip, board or quit.",
                                                connect::Column{board.shape().columns - 1}.letter(),
                                                hint ? "hint, " : ""),
                            .aside = board_aside(board)};
    return console.ask(question,
                       [&](std::string_view answer) -> Result<std::optional<connect::Column>> {
                           const std::string word = lower_case(answer);
                           if (word == "skip") {
                               return std::optional<connect::Column>();
                           }
                           if (word == "hint") {
                               return Error{hint ? fmt::format("Hint: play {}.", hint().letter())
                                                 : "There are no hints here."};
                           }
                           return parse_open_column(answer, board).map([](connect::Column column) {
                               return std::optional(column);
                           });
                       });
}

}  // namespace arcade::plain
