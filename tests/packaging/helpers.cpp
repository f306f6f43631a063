#include "tests/packaging/helpers.hpp"

#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>
#include <sys/wait.h>

#include "engine/core/text.hpp"

namespace arcade::test {
namespace {

/// An option's line starts with its name, and then what it takes.
Help read_help(std::string_view text) {
    Help help{.options = {"--help", "--version"}};
    for (const std::string_view line : split(text, "\n")) {
        const std::vector<std::string_view> words = split(line, " ");
        if (words.size() < 2 || !line.starts_with("  --")) {
            continue;
        }
        const std::string option(words[0]);
        help.options.insert(option);
        if (const std::vector<std::string_view> choices = split(words[1], "|");
            choices.size() > 1) {
            help.choices[option] = Names(choices.begin(), choices.end());
        }
    }
    return help;
}

}  // namespace

Ran run_script(std::string_view script, const Folder& home) {
    const Folder scratch;
    write_file(scratch / "script", script);
    const std::string command = fmt::format(
        "cd '{0}' && env -i HOME='{0}' USER=ada LANG=C.UTF-8 PATH='{1}/bin':\"$PATH\" "
        "bash '{2}/script' </dev/null >'{2}/output' 2>&1",
        home.path(), ARCADE_BUILD, scratch.path());
    // NOLINTNEXTLINE(bugprone-command-processor): running a shell command is the purpose
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), read_file(scratch / "output")};
}

Names options_in(std::string_view text) {
    Names options;
    for (const std::string_view word : split(text, " \t\n`',.;()[]=|")) {
        if (word.size() > 2 && word.starts_with("--") && word[2] != '-') {
            options.emplace(word);
        }
    }
    return options;
}

std::map<std::string, Help> every_help() {
    const Folder home;
    std::vector<std::string> titles{"arcade", "connectfour", "connectN"};
    const std::string commands =
        section_of(run_script("arcade --help", home).output, "Subcommands:", "\n");
    for (const std::string_view line : split(commands, "\n")) {
        titles.push_back(fmt::format("arcade {}", split(line, " ").front()));
    }
    std::map<std::string, Help> helps;
    for (const std::string& title : titles) {
        helps[title] = read_help(run_script(title + " --help", home).output);
    }
    return helps;
}

std::string section_of(std::string_view text, std::string_view heading, std::string_view next) {
    const std::size_t found = text.find(fmt::format("\n{}\n", heading));
    if (found == std::string_view::npos) {
        return {};
    }
    text.remove_prefix(found + 1 + heading.size());
    return std::string(text.substr(0, text.find(fmt::format("\n{}", next))));
}

std::vector<std::string> documents() {
    std::vector<std::string> paths{"README.md", "seeds/README.md"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator("docs")) {
        if (entry.path().extension() == ".md") {
            paths.push_back(entry.path());
        }
    }
    return paths;
}

}  // namespace arcade::test
