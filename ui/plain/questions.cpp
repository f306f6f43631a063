#include "ui/plain/questions.hpp"

#include <string>

#include <fmt/core.h>

namespace arcade::plain {

void ask_setting(Console& console, const control::Setting& setting) {
    const std::string& what = setting.question.empty() ? setting.label : setting.question;
    console.ask(
        {fmt::format("{}? ({}) ", what, setting.typed),
         fmt::format("Type {}.{}{}", setting.range, setting.help.empty() ? "" : " ", setting.help),
         setting.typed},
        setting.set);
}

int ask_number(Console& console, std::string_view what, int usual, int least, int most) {
    ask_setting(console, control::number_setting({std::string(what)}, usual, least, most));
    return usual;
}

bool ask_yes_or_no(Console& console, std::string_view what, bool usual) {
    ask_setting(console, control::switch_setting({std::string(what)}, usual, {}, {}));
    return usual;
}

}  // namespace arcade::plain
