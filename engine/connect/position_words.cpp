// The first step in reading a position: from text to words.

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/position_parser.hpp"
#include "engine/core/exported_text.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view word_ends = ",; \t\r\n|[]()\"'";
constexpr std::size_t longest_move_number = 3;

/// The ASCII for what word processors, web pages and East Asian keyboards put in its place.
char32_t plain_form(char32_t character) {
    constexpr std::u32string_view separators =
        U"\u00A0\u2009\u200B\u202F\u3000\u3001\uFEFF\u2018\u2019\u201C\u201D";
    constexpr std::u32string_view dashes = U"\u2013\u2014\u2212";
    if (separators.find(character) != std::u32string_view::npos) {
        return U' ';
    }
    if (dashes.find(character) != std::u32string_view::npos) {
        return U'-';
    }
    const bool full_width = character >= U'\uFF01' && character <= U'\uFF5E';
    return full_width ? character - U'\uFF01' + U'!' : character;
}

Result<std::string> without_comments(std::string_view text) {
    std::string kept;
    for (const std::string_view line : split(text, "\r\n")) {
        const std::string_view before = line.substr(0, line.find('#'));
        if (const std::optional<std::string_view> error = spreadsheet_error_in(line)) {
            return Error{fmt::format("{} is a spreadsheet's error, not a column.", quote(*error))};
        }
        // Straight after a comma, a # stands where a move should.
        kept += before.ends_with(',') || before.ends_with(';') ? line : before;
        kept += ' ';
    }
    return kept;
}

/// As in 4.45345E+17, whose point would otherwise pass for that of a move's number.
bool has_exponent(std::string_view word) {
    return is_digit(word.front()) && is_digit(word.back()) &&
           upper_case(word).find("E+") != std::string::npos;
}

std::size_t leading_digits(std::string_view text) {
    return std::ranges::find_if_not(text, is_digit) - text.begin();
}

class WordSplitter {
public:
    explicit WordSplitter(std::string_view text)
        : rest_(trim(text)), numbers_in_brackets_(starts_with_bracketed_number(rest_)) {}

    std::vector<std::string> split() && {
        while (!rest_.empty()) {
            if (word_ends.find(rest_.front()) != std::string_view::npos) {
                take_punctuation();
            } else if (!take_move_number()) {
                take_word();
            }
        }
        // Commas at the end are a spreadsheet's padding.
        while (!words_.empty() && words_.back().empty()) {
            words_.pop_back();
        }
        return std::move(words_);
    }

private:
    /// As in "(1) d d (2) e e", but not "(1) (2) (3)".
    static bool starts_with_bracketed_number(std::string_view text) {
        const std::size_t next = text.find_first_not_of(" ,", 3);
        return text.starts_with("(1)") && next != std::string_view::npos && text[next] != '(';
    }

    void take_punctuation() {
        const char mark = rest_.front();
        if (mark == ',' || mark == ';') {
            if (words_.size() == words_before_field_) {
                words_.emplace_back();
            }
            words_before_field_ = words_.size();
        } else if (mark == '(' || mark == ')') {
            in_brackets_ = mark == '(';
        }
        rest_.remove_prefix(1);
    }

    bool take_move_number() {
        const std::size_t digits = leading_digits(rest_);
        if (digits == 0 || digits > longest_move_number ||
            !ends_move_number(rest_.substr(digits))) {
            return false;
        }
        words_.push_back(std::string(rest_.substr(0, digits)) + '.');
        rest_.remove_prefix(digits + (rest_.substr(digits).starts_with(".)") ? 2 : 1));
        return true;
    }

    [[nodiscard]] bool ends_move_number(std::string_view text) const {
        if (text.starts_with(')')) {
            return !in_brackets_ || numbers_in_brackets_;
        }
        if (!text.starts_with('.') && !text.starts_with(':')) {
            return false;
        }
        // "1.4 4" has a move number, while "4.0" and a lone "1.5" are decimals.
        const bool digit_follows = leading_digits(text.substr(1)) > 0;
        const bool is_numbered = !words_.empty() && words_.front().ends_with('.');
        const bool goes_on = words_.empty() && text.find(' ') != std::string_view::npos;
        return !digit_follows || (text[1] != '0' && (is_numbered || goes_on));
    }

    void take_word() {
        std::string_view word = rest_.substr(0, rest_.find_first_of(word_ends));
        rest_.remove_prefix(word.size());
        // Data frames write a whole number as 4.0.
        if (word.ends_with(".0")) {
            word.remove_suffix(2);
        }
        words_.emplace_back(word);
    }

    std::string_view rest_;
    bool numbers_in_brackets_;
    bool in_brackets_ = false;
    std::vector<std::string> words_;
    std::size_t words_before_field_ = 0;
};

}  // namespace

Result<std::vector<std::string>> position_words(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    std::ranges::transform(characters, characters.begin(), plain_form);
    const Result<std::string> kept = without_comments(encode_utf8(characters));
    if (!kept) {
        return kept.error();
    }
    for (const std::string_view word : split(*kept, word_ends)) {
        if (has_exponent(word)) {
            return Error{fmt::format(
                "{} has been rounded by a spreadsheet. Keep the moves as text.", quote(word))};
        }
    }
    return WordSplitter(*kept).split();
}

}  // namespace arcade::connect
