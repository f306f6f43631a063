#include "ui/blackjack/control/settings.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/either.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::string_view flag_range = "yes or no";

/// In words, since a screen reader skips the bars of "stand|hit" or names each one.
std::string range_of(const Rule::Type& type) {
    if (type.placeholder.empty()) {
        return std::string(flag_range);
    }
    if (type.placeholder.find('|') != std::string::npos) {
        return either(type.steps);
    }
    return type.placeholder == "AMOUNT" ? "an amount" : "a number";
}

/// Lets a form's arrows go through the words. The setting takes each of them.
control::Setting stepping_through(std::vector<std::string> words, control::Setting setting) {
    const auto index = std::ranges::find(words, setting.typed) - words.begin();
    setting.step = [words = std::move(words), index, set = setting.set](int step) {
        const auto count = std::ssize(words);
        std::ignore = set(words[index == count && step > 0 ? 0 : (index + step + count) % count]);
    };
    return setting;
}

/// What a form steps through for one of the coach's settings.
std::vector<std::string> steps_of(const CoachSetting& setting, const CoachSettings& settings) {
    std::vector<std::string> steps = setting.words;
    if (setting.key == method_setting) {
        steps = {"chart", settings.system.name(), "perfect"};
    } else if (setting.key == top_setting) {
        steps = {"0", "1", "3", "6", "10", "14", "18", "22", "30", "50", "all"};
    } else if (setting.key == count_setting) {
        for (const NamedSystem& system : named_systems()) {
            steps.emplace_back(system.name);
        }
    }
    return steps;
}

}  // namespace

std::vector<Preset> presets_for(const Rules& rules) {
    std::vector<Preset> all{{"standard", "Standard", {}}};
    all.insert(all.end(), presets().begin(), presets().end());
    for (Preset& preset : all) {
        for (const Rule& rule : all_rules()) {
            if (rule.scope != Rule::Scope::round) {
                std::ignore = rule.type.set(preset.rules, rule.type.get(rules).word);
            }
        }
    }
    return all;
}

TableSetUp::TableSetUp(Preferences& preferences, const std::optional<Rules>& given)
    : preferences_(preferences), chosen_(last_set_up(preferences)) {
    if (given) {
        chosen_ = {Table::casino, {pool(), *given}};
    }
}

void TableSetUp::choose_house_table() {
    chosen_.table = Table::house;
    remember_set_up(preferences_, chosen_);
}

control::Setting TableSetUp::preset_setting() {
    const std::vector<Preset> all = presets_for(rules());
    std::vector<control::ChoiceName> names(all.size());
    std::ranges::transform(all, names.begin(), [](const Preset& preset) {
        return control::ChoiceName{std::string(preset.name), std::string(preset.title)};
    });
    const auto found = std::ranges::find(all, rules(), &Preset::rules);
    control::Setting setting = control::index_setting(
        {.label = "Rules of", .help = capitalised(describe(rules())) + "."}, std::move(names),
        found == all.end() ? 0 : static_cast<int>(found - all.begin()),
        [this, all](int index) { choose(all[index].rules); });
    if (found == all.end()) {
        setting.shown = "Your own";
        setting.step = [this, standard = all.front().rules](int) { choose(standard); };
    }
    return setting;
}

control::Setting TableSetUp::notation_setting() {
    const auto set = [this](std::string_view typed) -> Status {
        const Result<Rules> read =
            parse_rules(typed, {.min_bet = rules().min_bet, .max_bet = rules().max_bet});
        if (!read) {
            return read.error();
        }
        choose(*read);
        return {};
    };
    return {.label = "Rules",
            .help = "Type them as players write them, like 2D H17 NDAS 6:5.",
            .shown = shorthand(rules()),
            .typed = shorthand(rules()),
            .set = set};
}

control::Setting TableSetUp::rule_setting(const Rule& rule) {
    const std::string word(rule.option.empty() ? rule.key : rule.option.substr(2));
    const std::string value = rule.type.get(rules()).word;
    const auto set = [this, &rule, word](std::string_view typed) -> Status {
        Rules changed = rules();
        if (const Status taken = rule.type.set(changed, lower_case(typed)); !taken) {
            return Error{capitalised(word) + " " + taken.error().message};
        }
        choose(changed);
        return {};
    };
    return stepping_through(rule.type.steps, {.label = std::string(rule.label),
                                              .help = fmt::format("{}.", rule.help),
                                              .option = "--" + word,
                                              .shown = capitalised(value),
                                              .typed = value,
                                              .range = range_of(rule.type),
                                              .set = set});
}

Result<CasinoOptions> TableSetUp::buy_in(std::string_view typed) {
    if (!draft_.status()) {
        return draft_.status().error();
    }
    const Result<Money> amount = parse_pool(typed);
    if (const Status fits = amount ? check_buy_in(rules(), *amount) : amount.error(); !fits) {
        return fits.error();
    }
    chosen_ = {Table::casino, {*amount, rules()}};
    remember_set_up(preferences_, chosen_);
    return chosen_.casino;
}

void TableSetUp::choose(const Rules& rules) {
    chosen_.casino.rules = rules;
    remember_set_up(preferences_, chosen_);
}

control::Setting setting_of(CoachSettings& settings, std::string_view key) {
    const CoachSetting& one = *std::ranges::find(coach_settings(), key, &CoachSetting::key);
    const std::string value = one.get(settings);
    const control::Setting setting{
        .label = std::string(one.label),
        .help = fmt::format("{}.", one.help),
        .option = fmt::format("--{}", key),
        .shown = capitalised(value == settings.system.name() ? settings.system.title() : value),
        .typed = value,
        .range = one.words.empty() ? one.range : either(one.words),
        .words = one.words,
        .set = std::bind_front(one.set, std::ref(settings))};
    const std::vector<std::string> steps = steps_of(one, settings);
    return steps.empty() ? setting : stepping_through(steps, setting);
}

control::Settings settings_of(CoachSettings& settings) {
    control::Settings all;
    for (const CoachSetting& setting : coach_settings()) {
        all.push_back(setting_of(settings, setting.key));
    }
    return all;
}

std::string word_of(const control::Setting& setting) {
    return setting.option.substr(2);
}

std::string typing_help(const control::Setting& setting) {
    const std::string& help = setting.help;
    return fmt::format("with {}, {}{}{}", setting.range,
                       setting.range == flag_range ? "whether " : "", lower_case(help.substr(0, 1)),
                       help.substr(1, help.size() - 2));
}

}  // namespace arcade::blackjack
