#include "engine/blackjack/casino_move.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

std::optional<CasinoMove> parse_bare_move(std::string_view word) {
    if (word.starts_with('B')) {
        const auto cents = parse_integer<std::int64_t>(word.substr(1));
        return cents ? std::optional(CasinoMove::bet(Money::from_cents(*cents))) : std::nullopt;
    }
    if (word == "Y" || word == "N") {
        return CasinoMove::insurance(word == "Y");
    }
    if (word == "C") {
        return CasinoMove::cash_out();
    }
    const Result<Action> action = parse_action(word);
    return action ? std::optional(CasinoMove::act(*action)) : std::nullopt;
}

std::optional<Note> parse_note(std::string_view text, CasinoMove::Kind kind) {
    Note note;
    if (kind == CasinoMove::Kind::act) {
        const Result<Action> best = parse_action(text.substr(0, 1));
        if (!best) {
            return std::nullopt;
        }
        note.best = *best;
        text.remove_prefix(1);
    }
    const std::optional<int> value = parse_integer(text);
    if (!value) {
        return std::nullopt;
    }
    (kind == CasinoMove::Kind::bet ? note.expectation : note.cost) = *value;
    return note;
}

}  // namespace

std::string to_word(const CasinoMove& move) {
    const Note note = move.note.value_or(Note{});
    std::string word;
    std::string remark = std::to_string(note.cost);
    switch (move.kind) {
        case CasinoMove::Kind::bet:
            word = fmt::format("B{}", move.amount.cents());
            remark = std::to_string(note.expectation);
            break;
        case CasinoMove::Kind::insure:
            word = "Y";
            break;
        case CasinoMove::Kind::decline_insurance:
            word = "N";
            break;
        case CasinoMove::Kind::act:
            word = letter_of(move.action);
            remark.insert(0, 1, letter_of(note.best));
            break;
        case CasinoMove::Kind::cash_out:
            return "C";
    }
    return move.note ? fmt::format("{}~{}", word, remark) : word;
}

Result<CasinoMove> parse_casino_move(std::string_view word) {
    const std::size_t tilde = word.find('~');
    if (std::optional<CasinoMove> move = parse_bare_move(word.substr(0, tilde))) {
        if (tilde != std::string_view::npos) {
            move->note = parse_note(word.substr(tilde + 1), move->kind);
        }
        if (to_word(*move) == word) {
            return *move;
        }
    }
    return Error{fmt::format("{} is not a move.", quote(word))};
}

}  // namespace arcade::blackjack
