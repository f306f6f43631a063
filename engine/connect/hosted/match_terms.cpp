#include "engine/connect/hosted/match_terms.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/connect/hosted/match.hpp"
#include "engine/connect/shape_format.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

using hosted::Opener;
using hosted::TimeControl;
using Words = std::span<const std::string_view>;

/// On smaller boards, and with shorter lines, anyone can learn to force the result.
bool may_be_rated(Shape shape) {
    constexpr Shape least;
    return shape.connect == least.connect && shape.columns >= least.columns &&
           shape.rows >= least.rows;
}

/// "8x7" is columns by rows.
std::optional<Shape> parse_size(std::string_view word) {
    for (const std::string_view by : {"x", "×"}) {
        if (const std::size_t at = word.find(by); at != std::string_view::npos) {
            const auto columns = parse_integer<std::uint16_t>(word.substr(0, at));
            const auto rows = parse_integer<std::uint16_t>(word.substr(at + by.size()));
            if (columns && rows) {
                return Shape{.rows = *rows, .columns = *columns};
            }
        }
    }
    return std::nullopt;
}

bool names_an_opener(std::string_view word) {
    return word == "first" || word == "second";
}

struct Term {
    /// What it sets, in the plural.
    std::string_view subject;
    std::size_t words = 1;
};

/// A clock may be several words, as in "3 days" or "5 + 3".
Result<Term> take_clock(Words words, TimeControl& time) {
    const auto most =
        std::min<std::size_t>(4, std::ranges::find_if(words, names_an_opener) - words.begin());
    for (std::size_t count = most; count > 0; --count) {
        if (const auto parsed =
                TimeControl::parse(fmt::to_string(fmt::join(words.first(count), " ")))) {
            time = *parsed;
            return Term{"clocks", count};
        }
    }
    if (is_digit(words.front().front())) {
        return TimeControl::parse(words.front()).error();
    }
    return Error{quote(words.front()) +
                 " is not a term. The terms are a clock such as 5+3, days for a move such as 3d, "
                 "friendly, no-clock, first, second, swap, and a board such as 8x8."};
}

Result<Term> take_term(Words words, hosted::Proposal& proposal) {
    const std::string_view word = words.front();
    if (word == "friendly" || word == "rated") {
        proposal.terms.rated = word == "rated";
        return Term{"stakes"};
    }
    if (word == "swap") {
        proposal.terms.swap_rule = true;
        return Term{"swap rules"};
    }
    if (names_an_opener(word)) {
        proposal.opener = word == "first" ? Opener::challenger : Opener::opponent;
        return Term{"openers"};
    }
    if (const std::optional<Shape> shape = parse_size(word)) {
        proposal.terms.rules = encode_shape(*shape);
        const Status fits = check_shape(*shape);
        return fits ? Result(Term{"boards"}) : fits.error();
    }
    return take_clock(words, proposal.terms.time);
}

}  // namespace

hosted::Terms usual_terms() {
    return {std::string(Match::kind), encode_shape({}), true, TimeControl::days(3)};
}

Status check_terms(const hosted::Terms& terms) {
    const Result<Shape> shape = decode_shape(terms.rules);
    if (!shape) {
        return shape.error();
    }
    if (terms.rated && !may_be_rated(*shape)) {
        return Error{"A rated match is four in a row, on 7x6 or larger. Make this one friendly."};
    }
    return terms.check();
}

hosted::Terms made_fair(hosted::Terms terms) {
    if (!terms.check()) {
        terms.time = usual_terms().time;
    }
    terms.rated = terms.rated && check_terms(terms);
    return terms;
}

Result<hosted::Proposal> parse_proposal(std::string opponent, std::string_view terms) {
    const std::string typed = lower_case(terms);
    const std::vector<std::string_view> all = split(typed, " \t,");
    hosted::Proposal proposal{std::move(opponent), usual_terms(), Opener::by_turns, all.empty()};
    std::map<std::string_view, std::string_view> given;
    for (Words words = all; !words.empty();) {
        const Result<Term> term = take_term(words, proposal);
        if (!term) {
            return term.error();
        }
        if (const auto [first, is_new] = given.emplace(term->subject, words.front()); !is_new) {
            return Error{fmt::format("{} and {} are two {}. Give one.", quote(first->second),
                                     quote(words.front()), term->subject)};
        }
        words = words.subspan(term->words);
    }
    const Status allowed = check_terms(proposal.terms);
    return allowed ? Result(std::move(proposal)) : allowed.error();
}

}  // namespace arcade::connect
