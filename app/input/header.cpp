#include "app/input/header.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "app/input/column_names.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

bool is_alphabetic(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

bool is_word(std::string_view label, const QuestionFormat& format) {
    return !label.empty() && is_alphabetic(label.front()) && !format.recognises(label);
}

bool is_known(std::string_view name, const QuestionFormat& format) {
    return format.is_heading(name) ||
           is_among(name, {"id",     "index", "name",   "date",    "player", "turn",   "column",
                           "score",  "value", "result", "outcome", "winner", "class",  "label",
                           "rating", "note",  "notes",  "comment", "up",     "dealer", "no",
                           "number", "elo",   "red",    "yellow",  "ply",    "side",   "col"});
}

/// What a data frame writes for columns without names: 0,1,2 and so on, perhaps after its index.
bool are_column_numbers(const Cells& labels) {
    const auto numbers = std::span(labels).subspan(labels.front().empty() ? 1 : 0);
    return numbers.size() > 2 && std::ranges::all_of(numbers, [&](const std::string& label) {
               return label == std::to_string(&label - numbers.data());
           });
}

std::string list_of_labels(const Cells& labels) {
    constexpr std::size_t most_bytes = 160;
    std::string list;
    for (const std::string& label : labels) {
        if (list.size() > most_bytes) {
            return fmt::format("{} ... {}", list, quote(labels.back()));
        }
        list += label.empty() ? "" : (list.empty() ? "" : ", ") + quote(label);
    }
    return list;
}

}  // namespace

Header::Header(Cells labels, char separator, const HeaderRules& rules)
    : labels_(std::move(labels)), separator_(separator) {
    Cells names;
    std::set<std::string> taken;
    for (const std::string& label : labels_) {
        names.push_back(plain_name(label));
        filled_ += label.empty() ? 0 : 1;
        words_ += is_word(label, *rules.format) ? 1 : 0;
        known_ += is_known(names.back(), *rules.format) ? 1 : 0;
        std::string key = label;
        while (key.empty() || !taken.insert(key).second) {
            key += fmt::format("#{}", names.size());
        }
        keys_.push_back(std::move(key));
    }
    const Columns chosen = rules.field ? columns_of_field(names, *rules.field) : Columns{};
    if (!rules.field || !chosen.empty()) {
        layout_ = rules.format->layout(names, chosen);
    }
    if (!layout_) {
        refusal_ = unsettled(rules);
    } else if (rules.field || layout_->columns.size() > 1) {
        known_ += 2;
    }
}

std::optional<Header> Header::from(std::string_view text, const HeaderRules& rules) {
    std::optional<Header> best;
    const auto rank = [](const Header& header) {
        return std::pair(header.is_settled(), header.labels_.size());
    };
    for (const char separator : rules.separators + ' ') {
        std::optional<Cells> labels = split_cells(text, separator);
        if (!labels || labels->size() < 2 || (separator == ' ' && best)) {
            continue;
        }
        Header header(*std::move(labels), separator, rules);
        if (header.is_plausible() && (!best || rank(header) > rank(*best))) {
            best = std::move(header);
        }
    }
    return best;
}

bool Header::is_plausible() const {
    // Every title has spaces, so only the names that tables have make a header of it.
    if (separator_ == ' ') {
        return known_ > 1;
    }
    // One label and a spreadsheet's padding are a title, or the heading of a list.
    if (filled_ == 1) {
        return is_settled() && labels_.front().empty();
    }
    return is_settled() || is_numbered() || known_ > 0 || (words_ > 1 && words_ * 2 > filled_);
}

bool Header::is_numbered() const {
    return are_column_numbers(labels_);
}

int Header::likelihood() const {
    return 2 * known_ + (words_ == filled_ ? 1 : 0);
}

bool Header::can_follow(const std::optional<Header>& earlier, bool directly, bool after_gap) const {
    if (earlier && after_gap && has_known_name() && words_ == filled_) {
        return true;
    }
    if (earlier &&
        (earlier->labels_ == labels_ || (directly && likelihood() > earlier->likelihood()))) {
        return true;
    }
    return is_settled() && likelihood() > 4;
}

bool Header::fits(std::string_view line) const {
    const std::optional<Cells> cells = split_cells(line, separator_);
    return !cells || cells->size() == labels_.size() ||
           (cells->size() > 1 && known_ > 0 && separator_ != ' ');
}

Error Header::unsettled(const HeaderRules& rules) const {
    const std::string problem =
        rules.field ? fmt::format("--field {} does not pick out {}", quote(*rules.field),
                                  rules.format->subject())
                    : fmt::format("This table's header does not say which column holds {}",
                                  rules.format->subject());
    return {fmt::format("{}. The columns are {}. Name one with --field.", problem,
                        list_of_labels(labels_))};
}

/// Gives the row as many cells as the header has, if it is clear how.
Status Header::align(Cells& cells) const {
    while (cells.size() > labels_.size() && cells.back().empty()) {
        cells.pop_back();
    }
    const std::size_t first = layout_->columns.front();
    if (cells.size() > labels_.size() && layout_->columns.size() < labels_.size()) {
        return Error{fmt::format(
            "This row has {} cells, and the header {}. Put quotes around a cell that holds {}.",
            cells.size(), labels_.size(), separator_ == '\t' ? "a tab" : quote({&separator_, 1}))};
    }
    // Where the table has nothing but the question, a cell too many is more of it.
    if (cells.size() > labels_.size()) {
        const auto surplus = std::span(cells).subspan(first + 1, cells.size() - labels_.size());
        for (const std::string& cell : surplus) {
            cells[first] += ',' + cell;
        }
        const auto start = cells.begin() + static_cast<std::ptrdiff_t>(first + 1);
        cells.erase(start, start + std::ssize(surplus));
    }
    cells.resize(labels_.size());
    if (first + 1 < cells.size() && labels_[first + 1].empty() && !cells[first + 1].empty()) {
        return Error{
            fmt::format("{} is in a column with no name, and could be more of {}. Name it.",
                        quote(cells[first + 1]), quote(labels_[first]))};
    }
    return {};
}

Question Header::question(std::int64_t line_number, Cells cells) const {
    if (!layout_) {
        return {.line_number = line_number, .text = refusal_, .refuses_all = true};
    }
    if (const Status aligned = align(cells); !aligned) {
        return {line_number, aligned.error()};
    }
    Cells wanted;
    std::vector<bool> used(cells.size());
    for (const std::size_t column : layout_->columns) {
        wanted.push_back(cells[column]);
        used[column] = true;
    }
    Question question{line_number, layout_->join(std::move(wanted))};
    question.row.emplace();
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (!used[column] && !(labels_[column].empty() && cells[column].empty())) {
            question.row->emplace_back(keys_[column], std::move(cells[column]));
        }
    }
    return question;
}

bool is_list_heading(std::string_view text, const HeaderRules& rules) {
    const std::vector<std::string_view> cells = split(text, rules.separators + '"');
    if (cells.size() != 1) {
        return false;
    }
    const std::string name = plain_name(cells.front());
    if (rules.field) {
        return name == plain_name(*rules.field);
    }
    const std::vector<std::string_view> words = split(name, " ");
    const auto is_label = [&](std::string_view word) { return is_word(word, *rules.format); };
    return !words.empty() && rules.format->is_heading(words.front()) &&
           std::ranges::all_of(words, is_label);
}

bool is_rule(std::string_view text) {
    return text.find("---") != std::string_view::npos &&
           text.find_first_not_of("-|+: \t") == std::string_view::npos;
}

bool is_totals(const Cells& cells) {
    // A cell further on may be anybody's name or note.
    const auto label = std::ranges::find_if_not(cells, &std::string::empty);
    const std::string name = label == cells.end() ? "" : plain_name(*label);
    const std::vector<std::string_view> words = split(name, " *(");
    return !words.empty() &&
           (is_among(words.front(),
                     {"total", "totals", "subtotal", "gesamt", "totale", "totaal"}) ||
            is_among(name, {"grand total", "sum", "summe", "average", "mean", "count", "all"}));
}

bool could_be_units(const Question& question) {
    if (!question.text || *question.text != "-" || !question.row) {
        return false;
    }
    bool has_unit = false;
    for (const auto& [name, cell] : *question.row) {
        const std::size_t start = cell.find_first_not_of(" +-");
        if (start != std::string::npos && is_digit(cell[start]) &&
            cell.find('/') == std::string::npos) {
            return false;
        }
        has_unit = has_unit || !cell.empty();
    }
    return has_unit;
}

}  // namespace arcade::app
