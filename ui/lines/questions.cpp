#include "ui/lines/questions.hpp"

#include <string>

#include <fmt/core.h>

namespace arcade::lines {

void ask_setting(Console& console, const control::Setting& setting) {
    const std::string& what = setting.question.empty() ? setting.label : setting.question;
    console.ask(
        {fmt::format("{}? ({}) ", what, setting.typed),
         fmt::format("Type {}.{}{}", setting.range, setting.help.empty() ? "" : " ", setting.help),
         setting.typed},
        setting.set);
}

}  // namespace arcade::lines
