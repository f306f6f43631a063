// docs/internals/contributing.md says how an example is written.

#include <filesystem>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/packaging/helpers.hpp"

namespace arcade::test {
namespace {

using Lines = std::vector<std::string_view>;

struct Example {
    std::string_view command;
    Lines output;
};

std::vector<std::vector<Example>> blocks_in(std::string_view markdown) {
    std::vector<std::vector<Example>> blocks;
    bool inside = false;
    for (const std::string_view line : split_lines(markdown)) {
        if (line.starts_with("```")) {
            inside = line == "```console";
            blocks.resize(blocks.size() + (inside ? 1 : 0));
        } else if (inside && line.starts_with("$ ")) {
            blocks.back().push_back({line.substr(2)});
        } else if (inside && !blocks.back().empty()) {
            blocks.back().back().output.push_back(line);
        } else {
            EXPECT_FALSE(inside) << "A console block starts with a command, not: " << line;
            EXPECT_FALSE(line.starts_with("$ ")) << "Mark this block as console: " << line;
        }
    }
    return blocks;
}

/// A document cannot be trusted to keep spaces at the ends of lines.
std::string_view without_trailing_spaces(std::string_view line) {
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

bool matches(std::span<const std::string_view> shown, std::span<const std::string_view> printed) {
    if (shown.empty()) {
        return printed.empty();
    }
    if (shown.front() == "...") {
        return matches(shown.subspan(1), printed) ||
               (!printed.empty() && matches(shown, printed.subspan(1)));
    }
    return !printed.empty() &&
           without_trailing_spaces(shown.front()) == without_trailing_spaces(printed.front()) &&
           matches(shown.subspan(1), printed.subspan(1));
}

/// Empty lines may set one example apart from the next.
Lines without_last_gap(Lines lines) {
    while (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

Lines lines_of(std::string_view output) {
    return without_last_gap(split_lines(output));
}

TEST(Examples, MatchLineByLineExceptForDots) {
    EXPECT_TRUE(matches(Lines{"a", "...", "d"}, lines_of("a\nb\nc\nd \n")));
    EXPECT_TRUE(matches(Lines{"a", "..."}, lines_of("a")));
    EXPECT_FALSE(matches(Lines{"a", "...", "c"}, lines_of("a\nb\nc\nd\n")));
    EXPECT_FALSE(matches(Lines{"a"}, lines_of("a\nb\n")));
    EXPECT_FALSE(matches(Lines{"a"}, lines_of("")));
}

TEST(Examples, PrintWhatTheDocumentsShow) {
    int count = 0;
    for (const std::string& path : documents()) {
        SCOPED_TRACE(path);
        const std::string markdown = read_file(path);
        std::map<std::string_view, std::string> files;
        for (const std::vector<Example>& block : blocks_in(markdown)) {
            const Folder home;
            for (const Example& example : block) {
                if (constexpr std::string_view typing = "cat > ";
                    example.command.starts_with(typing)) {
                    files[example.command.substr(typing.size())] =
                        fmt::format("{}\n", fmt::join(example.output, "\n"));
                    continue;
                }
                for (const auto& [name, text] : files) {
                    write_file(home / name, text);
                }
                const Ran ran = run_script(example.command, home);
                EXPECT_TRUE(ran.status == 0 &&
                            matches(without_last_gap(example.output), lines_of(ran.output)))
                    << "$ " << example.command << '\n'
                    << ran.output << "(status " << ran.status << ')';
                ++count;
            }
        }
    }
    EXPECT_GE(count, 10);
}

TEST(CommandReference, NamesEveryCommandAndJustTheRealOptions) {
    std::string reference = read_file("docs/commands.md");
    for (const auto& page : std::filesystem::directory_iterator("docs/commands")) {
        reference += read_file(page.path());
    }
    Names real;
    for (auto& [title, help] : every_help()) {
        EXPECT_NE(reference.find(title), std::string::npos) << title;
        real.merge(help.options);
    }
    EXPECT_EQ(options_in(reference), real);
}

}  // namespace
}  // namespace arcade::test
