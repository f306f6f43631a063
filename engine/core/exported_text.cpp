#include "engine/core/exported_text.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"

namespace arcade {

std::optional<std::string_view> spreadsheet_error_in(std::string_view line) {
    constexpr std::array not_available = {"#N/A", "#N/D", "#N/B", "#NV"};
    const std::string_view comment = line.substr(std::min(line.find('#'), line.size()));
    const std::string_view word = comment.substr(0, comment.find_first_of(",; \t\r|[]()\"'"));
    const bool is_exclaimed = word.size() > 3 && (word.ends_with('!') || word.ends_with('?'));
    if (std::ranges::count(not_available, word) > 0 || (is_exclaimed && word == upper_case(word))) {
        return word;
    }
    return std::nullopt;
}

bool is_markup_line(std::string_view line) {
    constexpr std::string_view fence = "```";
    constexpr std::array languages = {"", "csv", "tsv", "text", "txt"};
    const std::string_view text = trim(line);
    if (text.starts_with(fence)) {
        return std::ranges::count(languages, text.substr(fence.size())) > 0;
    }
    return text == "sep=," || text == "sep=;" || line == "sep=\t";
}

}  // namespace arcade
