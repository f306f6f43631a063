#include "ui/plain/questions.hpp"

#include <optional>
#include <string>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::plain {

int ask_number(Console& console, std::string_view what, int usual, int least, int most) {
    const std::string hint = fmt::format("Type a whole number from {} to {}.", least, most);
    return console.ask({fmt::format("{}? ({}) ", what, usual), hint, std::to_string(usual)},
                       [&](std::string_view answer) -> Result<int> {
                           const std::optional<int> number = parse_integer(answer);
                           if (!number || *number < least || *number > most) {
                               return Error{quote(answer) + " will not do. " + hint};
                           }
                           return *number;
                       });
}

bool ask_yes_or_no(Console& console, std::string_view what, bool usual) {
    const std::string answer = usual ? "yes" : "no";
    return console.ask({fmt::format("{}? ({}) ", what, answer), "Type Y or N.", answer},
                       parse_yes_or_no);
}

}  // namespace arcade::plain
