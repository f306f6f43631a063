#include "ui/control/setting.hpp"

#include <fmt/core.h>

#include "engine/core/either.hpp"
#include "engine/core/text.hpp"

namespace arcade::control {
namespace {

Error out_of_range(std::string_view typed, const std::string& range) {
    return {fmt::format("{} will not do. Type {}.", quote(typed), range)};
}

}  // namespace

Settings joined(std::initializer_list<Settings> groups) {
    Settings all;
    for (const Settings& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

Setting number_setting(Setting setting, int& number, int least, int most) {
    setting.shown = std::to_string(number);
    setting.typed = setting.shown;
    setting.range = fmt::format("a whole number from {} to {}", least, most);
    setting.set = [&number, least, most, range = setting.range](std::string_view typed) -> Status {
        const std::optional<int> parsed = parse_integer(trim(typed));
        if (!parsed || *parsed < least || *parsed > most) {
            return out_of_range(typed, range);
        }
        number = *parsed;
        return {};
    };
    setting.step = [&number, least, most](int step) {
        number = std::clamp(number + step, least, most);
    };
    return setting;
}

Setting text_setting(Setting setting, std::string& text, std::size_t longest, std::string blank) {
    setting.shown = text.empty() ? capitalised(blank) : text;
    setting.typed = text.empty() ? blank : text;
    setting.range = fmt::format("up to {} characters, or {}", longest, blank);
    setting.set = [&text, longest, blank = std::move(blank),
                   range = setting.range](std::string_view typed) -> Status {
        if (graphemes(typed).size() > longest) {
            return out_of_range(typed, range);
        }
        text = lower_case(typed) == blank ? "" : printable(typed);
        return {};
    };
    setting.text = &text;
    setting.longest_text = longest;
    return setting;
}

Setting switch_setting(Setting setting, bool& flag, std::string when_off, std::string when_on) {
    return index_setting(std::move(setting),
                         {{"yes", std::move(when_on), {"y"}}, {"no", std::move(when_off), {"n"}}},
                         flag ? 0 : 1, [&flag](int index) { flag = index == 0; });
}

Setting index_setting(Setting setting, std::vector<ChoiceName> names, int index,
                      const std::function<void(int)>& choose) {
    for (const ChoiceName& name : names) {
        setting.words.push_back(name.word);
    }
    setting.shown = names[index].shown;
    setting.typed = names[index].word;
    setting.range = either(setting.words);
    setting.step = [choose, index, count = static_cast<int>(names.size())](int step) {
        choose((index + step + count) % count);
    };
    setting.set = [choose, names = std::move(names),
                   range = setting.range](std::string_view typed) -> Status {
        const std::string word = lower_case(trim(typed));
        const auto found = std::ranges::find_if(names, [&](const ChoiceName& name) {
            return name.word == word || std::ranges::count(name.aliases, word) > 0;
        });
        if (found == names.end()) {
            return out_of_range(typed, range);
        }
        choose(static_cast<int>(found - names.begin()));
        return {};
    };
    return setting;
}

}  // namespace arcade::control
