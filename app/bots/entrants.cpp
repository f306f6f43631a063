#include "app/bots/entrants.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>

#include "app/bots/bot.hpp"
#include "assets/assets.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

/// What follows "run:", for the prefix "run:" in any case.
std::optional<std::string> after_prefix(std::string_view typed, std::string_view prefix) {
    typed = trim(typed);
    return lower_case(typed).starts_with(prefix)
               ? std::optional(std::string(trim(typed.substr(prefix.size()))))
               : std::nullopt;
}

std::string environment_variable(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : otherwise;
}

/// A shell leaves the ~ of kaggle:~/agent.py as it is.
std::string with_home_expanded(const std::string& path) {
    return path.starts_with("~/") ? environment_variable("HOME", "~") + path.substr(1) : path;
}

std::vector<std::string> variables_for(connect::Shape shape) {
    const std::filesystem::path arcade = std::filesystem::read_symlink("/proc/self/exe");
    return {fmt::format("ARCADE_COLUMNS={}", shape.columns),
            fmt::format("ARCADE_ROWS={}", shape.rows),
            fmt::format("ARCADE_CONNECT={}", shape.connect),
            // So that `run:arcade move` works before the arcade is installed.
            fmt::format("PATH={}:{}", environment_variable("PATH", "/usr/bin:/bin"),
                        arcade.parent_path().native()),
            // Or a Python program that does not flush its answers would seem to be silent.
            "PYTHONUNBUFFERED=1"};
}

/// The file and the adapter travel in variables, where the shell does not interpret them.
void run_as_agent(BotProgram& program, const std::string& file) {
    program.kind = BotProgram::Kind::kaggle_agent;
    program.command = fmt::format(R"(exec python3 -B -c "$ARCADE_ADAPTER" "$ARCADE_AGENT" {})",
                                  program.move_time.count());
    program.variables.push_back("ARCADE_AGENT=" + with_home_expanded(file));
    program.variables.push_back(
        fmt::format("ARCADE_ADAPTER={}", asset("connect/kaggle_adapter.py")));
}

}  // namespace

bool is_bot(std::string_view typed) {
    return std::ranges::any_of(
        bot_prefixes, [&](const char* prefix) { return after_prefix(typed, prefix).has_value(); });
}

std::string short_name(std::string_view typed) {
    constexpr std::size_t longest = 16;
    if (const std::optional<connect::Level> level = connect::opponent_called(trim(typed))) {
        return std::string(connect::opponent_at(*level).name);
    }
    std::string_view name = "bot";
    bool is_first = true;
    for (const std::string_view word : split(typed.substr(typed.find(':') + 1), " \t\n'\";|&<>")) {
        // A script says more than its interpreter does.
        const std::string_view file = word.substr(word.rfind('/') + 1);
        const std::size_t dot = file.rfind('.');
        const bool is_script =
            dot != std::string_view::npos && dot + 1 < file.size() && !is_digit(file[dot + 1]);
        if (!file.empty() && word.find('=') == std::string_view::npos &&
            (std::exchange(is_first, false) || is_script)) {
            name = file;
            if (is_script) {
                break;
            }
        }
    }
    return printable(first_graphemes(name, longest));
}

Status check_player(std::string_view typed) {
    if (const auto command = after_prefix(typed, "run:")) {
        return command->empty() ? Error{"run: needs a command, as in 'run:python3 bot.py'."}
                                : Status{};
    }
    if (const auto file = after_prefix(typed, "kaggle:")) {
        return file->empty() ? Error{"kaggle: needs a file, as in kaggle:agent.py."} : Status{};
    }
    if (connect::opponent_called(trim(typed))) {
        return {};
    }
    return Error{fmt::format(
        "{} is not a player. Give a rung from 1 to {} or its name, run:COMMAND or kaggle:FILE.py. "
        "A command with spaces goes in quotes.",
        quote(typed), connect::all_levels.size())};
}

connect::Entrant enter_player(std::string_view typed, std::string name, const BotTerms& terms) {
    if (const std::optional<connect::Level> level = connect::opponent_called(trim(typed))) {
        return ladder_entrant(std::move(name), *level);
    }
    BotProgram program{.command = after_prefix(typed, "run:").value_or(""),
                       .variables = variables_for(terms.shape),
                       .move_time = terms.move_time,
                       .on_error_line = std::bind_front(terms.on_error_line, name)};
    if (const std::optional<std::string> file = after_prefix(typed, "kaggle:")) {
        run_as_agent(program, *file);
    }
    return bot_entrant(std::move(name), std::move(program));
}

}  // namespace arcade::app
