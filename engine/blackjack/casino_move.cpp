#include "engine/blackjack/casino_move.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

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

constexpr std::array<std::string_view, all_methods.size()> method_names = {
    "chart", "hi-lo", "perfect", "other-count"};
constexpr std::array<std::string_view, 4> basis_names = {"", "shoe", "true", "running"};
constexpr std::array<std::string_view, 3> verdict_names = {"right", "wrong", "missed"};

std::optional<Grade> parse_grade(std::string_view text) {
    const std::vector<std::string_view> fields = split(text, ",");
    if (fields.size() < 5) {
        return std::nullopt;
    }
    const auto method = std::ranges::find(method_names, fields[0]) - method_names.begin();
    const auto verdict = std::ranges::find(verdict_names, fields[1]) - verdict_names.begin();
    const auto basis =
        std::ranges::find(basis_names, fields.size() > 5 ? fields[5] : "") - basis_names.begin();
    const Result<Action> play = parse_action(fields[2]);
    if (method == std::ssize(method_names) || verdict == std::ssize(verdict_names) ||
        basis == std::ssize(basis_names) || !play) {
        return std::nullopt;
    }
    return Grade{static_cast<Method>(method),
                 static_cast<Grade::Verdict>(verdict),
                 *play,
                 parse_integer<std::int64_t>(fields[3]).value_or(0),
                 parse_integer(fields[4]).value_or(0),
                 static_cast<Grade::Basis>(basis)};
}

}  // namespace

std::string_view name_of(Method method) {
    return method_names[static_cast<int>(method)];
}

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
    if (move.note) {
        word += "~" + remark;
    }
    if (move.note && move.grade) {
        const auto& [method, verdict, play, amount, count, basis] = *move.grade;
        word +=
            fmt::format("~{},{},{},{},{}", name_of(method),
                        verdict_names[static_cast<int>(verdict)], letter_of(play), amount, count);
        if (basis != Grade::Basis::unstated) {
            word += fmt::format(",{}", basis_names[static_cast<int>(basis)]);
        }
    }
    return move.assisted ? word + "!" : word;
}

Result<CasinoMove> parse_casino_move(std::string_view word) {
    const std::vector<std::string_view> parts = split(word, "~!");
    if (std::optional<CasinoMove> move = parse_bare_move(parts.empty() ? "" : parts[0])) {
        move->note = parts.size() > 1 ? parse_note(parts[1], move->kind) : std::nullopt;
        move->grade = parts.size() > 2 ? parse_grade(parts[2]) : std::nullopt;
        move->assisted = word.ends_with('!');
        // Whatever was misread is written back differently.
        if (to_word(*move) == word) {
            return *move;
        }
    }
    return Error{fmt::format("{} is not a move.", quote(word))};
}

}  // namespace arcade::blackjack
