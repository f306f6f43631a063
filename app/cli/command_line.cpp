#include "app/cli/command_line.hpp"

#include <algorithm>
#include <ostream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/unexpected.hpp"
#include "app/streams/failure.hpp"
#include "engine/core/either.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

std::string needs_value(const CLI::Option& option) {
    return fmt::format("{0} needs a value: {0} {1}.", option.get_name(), option.get_type_name());
}

/// CLI11 takes the next word for a missing value, even another option, and even after `--name=`.
void require_value(CLI::Option& option, std::span<const char* const> words) {
    option.each([&option, words](const std::string& value) {
        const auto is_word = [&](const std::string& text) {
            return std::ranges::count(words, text) > 0;
        };
        if (is_word(option.get_name() + "=") || (value.starts_with("--") && is_word(value))) {
            throw UsageError(needs_value(option));
        }
    });
}

void declare(CLI::App& parser, const Command& command, std::span<const char* const> words) {
    for (const Option& option : command.options) {
        if (option.is_list()) {
            parser.add_option(option.name)
                ->description(option.help)
                ->type_name("")
                ->take_all()
                ->allow_extra_args();
        } else if (option.is_positional()) {
            parser.add_option(option.name)->description(option.help)->type_name("");
        } else if (option.value.empty()) {
            parser.add_flag(option.name)->description(option.help);
        } else {
            CLI::Option* added = parser.add_option(option.name)->description(option.help);
            require_value(*added->type_name(option.value)->take_last(), words);
        }
    }
}

/// Only a command that is named gets its options. Declaring them all would slow every start.
void declare(CLI::App& parser, const Program& program, std::span<const char* const> words) {
    parser.set_version_flag("--version", "arcade " ARCADE_VERSION, "Print the version");
    parser.require_subcommand(0, 1);
    parser.allow_extras();
    declare(parser, program.root, words);
    for (const Command& command : program.commands) {
        CLI::App* subparser = parser.add_subcommand(command.name, command.summary);
        if (std::ranges::count(words, command.name) > 0) {
            subparser->set_version_flag("--version", "arcade " ARCADE_VERSION, "Print the version");
            declare(*subparser, command, words);
        }
    }
}

std::string checked_value(const Option& option, const std::vector<std::string>& values) {
    if (option.is_list()) {
        return fmt::to_string(fmt::join(values, std::string(1, Arguments::list_separator)));
    }
    const std::string& given = values.back();
    if (option.value.empty() && !option.is_positional()) {
        // This is what CLI11 records for a bare flag.
        if (std::ranges::count(values, "true") != std::ssize(values)) {
            throw UsageError(option.name + " takes no value. Give it alone, or leave it out.");
        }
    } else if (values.size() > 1) {
        throw UsageError(
            fmt::format("{} was given {} times. Give it once{}.", option.name, values.size(),
                        option.value == "CARDS" ? ", with commas between all the cards" : ""));
    }
    if (!option.has_choices()) {
        return given;
    }
    const std::vector<std::string_view> choices = split(option.value, "|");
    std::string choice = lower_case(trim(given));
    const auto starts_choice = [&](const std::string& alias) {
        return alias.ends_with(':') && choice.starts_with(alias);
    };
    if (std::ranges::any_of(option.aliases, starts_choice)) {
        return given;
    }
    if (std::ranges::count(choices, choice) + std::ranges::count(option.aliases, choice) == 0) {
        std::vector<std::string> prefixes;
        for (const std::string& alias : option.aliases) {
            if (alias.ends_with(':')) {
                prefixes.push_back(alias);
            }
        }
        throw UsageError(option.name + " takes " + either(choices) + ", not " + quote(given) + "." +
                         (prefixes.empty() ? ""
                                           : fmt::format(" It can also start with {}",
                                                         fmt::join(prefixes, " or "))));
    }
    return choice;
}

void collect(const CLI::App& parser, const Command& command, Fields& given) {
    for (const Option& option : command.options) {
        if (const CLI::Option* parsed = parser.get_option(option.name); parsed->count() > 0) {
            given[option.name] = checked_value(option, parsed->results());
        }
    }
}

/// Options before a command's name count as its own, if it has them.
void check_inherited(const Fields& given, const Command& command) {
    for (const auto& entry : given) {
        const auto is_it = [&](const Option& option) { return option.name == entry.first; };
        if (std::ranges::none_of(command.options, is_it)) {
            throw UsageError(entry.first + " does not apply to " + command.name + ".");
        }
    }
}

void refuse_extras(const CLI::App& parser, const Command& command, const Program& program) {
    for (const std::string& word : parser.remaining()) {
        if (word != "--") {
            throw UsageError(explain_unexpected(word, command, program));
        }
    }
}

ExitStatus dispatch(const CLI::App& parser, const Program& program, const Streams& streams) {
    refuse_extras(parser, program.root, program);
    Fields given;
    collect(parser, program.root, given);
    for (const Command& command : program.commands) {
        if (parser.got_subcommand(command.name)) {
            const CLI::App& subparser = *parser.get_subcommand(command.name);
            refuse_extras(subparser, command, program);
            check_inherited(given, command);
            collect(subparser, command, given);
            return command.run(Arguments(given), streams);
        }
    }
    return program.root.run(Arguments(given), streams);
}

ExitStatus parse_and_run(CLI::App& parser, const Program& program,
                         std::span<const char* const> words, const Streams& streams) {
    declare(parser, program, words);
    try {
        parser.parse(static_cast<int>(words.size()), words.data());
    } catch (const CLI::Success& request) {
        parser.exit(request, streams.out, streams.err);
        return ExitStatus::success;
    } catch (const CLI::ArgumentMismatch&) {
        // The last word is an option, and its value is missing.
        const std::vector<CLI::App*> chosen = parser.get_subcommands();
        const std::string name(split(words.back(), "=").front());
        throw UsageError(
            needs_value(*(chosen.empty() ? &parser : chosen.front())->get_option(name)));
    }
    return dispatch(parser, program, streams);
}

ExitStatus report_usage(const CLI::App& parser, std::string_view problem, std::ostream& err) {
    const std::vector<CLI::App*> chosen = parser.get_subcommands();
    err << "arcade: " << printable(problem) << "\nTry 'arcade "
        << (chosen.empty() ? "" : chosen.front()->get_name() + " ") << "--help'.\n";
    return ExitStatus::bad_usage;
}

}  // namespace

ExitStatus run(const Program& program, std::span<const char* const> words, const Streams& streams) {
    CLI::App parser(program.root.summary, program.root.name);
    try {
        const ExitStatus status = words.size() <= 1
                                      ? program.root.run(Arguments(), streams)
                                      : parse_and_run(parser, program, words, streams);
        finish_output(streams.out);
        return status;
    } catch (const CLI::ParseError& problem) {
        return report_usage(parser, problem.what(), streams.err);
    } catch (const UsageError& problem) {
        return report_usage(parser, problem.what(), streams.err);
    } catch (const std::exception& failure) {
        streams.err << "arcade: " << explain_failure(failure) << '\n';
        return ExitStatus::failure;
    }
}

}  // namespace arcade::app
