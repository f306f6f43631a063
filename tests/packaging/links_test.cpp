// The manual's links, and the files that it names.

#include <algorithm>
#include <cctype>
#include <filesystem>

#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/packaging/helpers.hpp"

namespace arcade::test {
namespace {

/// Each piece of text between an opening mark and the next closing one.
std::vector<std::string> enclosed(std::string_view text, std::string_view open, char close) {
    std::vector<std::string> pieces;
    for (std::size_t start = text.find(open); start != std::string_view::npos;) {
        start += open.size();
        const std::size_t end = std::min(text.find(close, start), text.size());
        pieces.emplace_back(text.substr(start, end - start));
        start = text.find(open, end + 1);
    }
    return pieces;
}

std::string without_code_blocks(std::string_view markdown) {
    std::string prose;
    bool in_code = false;
    for (const std::string_view line : split_lines(markdown)) {
        in_code = in_code != line.starts_with("```");
        prose.append(in_code ? "" : line).append("\n");
    }
    return prose;
}

/// As GitHub makes them from headings.
Names anchors_in(const std::string& markdown) {
    Names anchors;
    for (const std::string_view line : split_lines(markdown)) {
        if (line.starts_with('#')) {
            std::string anchor = lower_case(line.substr(line.find(' ') + 1));
            std::ranges::replace(anchor, ' ', '-');
            std::erase_if(anchor, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; });
            anchors.insert(anchor);
        }
    }
    return anchors;
}

TEST(Links, LeadToAPageAndAHeading) {
    int count = 0;
    for (const std::filesystem::path page : documents()) {
        for (const std::string& link : enclosed(without_code_blocks(read_file(page)), "](", ')')) {
            if (link.starts_with("http")) {
                continue;
            }
            const std::size_t hash = link.find('#');
            const auto target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            ASSERT_TRUE(exists(target)) << page << ": " << link;
            if (hash != std::string::npos) {
                EXPECT_TRUE(anchors_in(without_code_blocks(read_file(target)))
                                .contains(link.substr(hash + 1)))
                    << page << ": " << link;
            }
            ++count;
        }
    }
    EXPECT_GE(count, 50);
}

TEST(Links, SourcePathsThatAPageNamesExist) {
    int count = 0;
    for (const std::string& page : documents()) {
        const std::string markdown = read_file(page);
        for (const std::string top : {"app/", "assets/", "engine/", "tests/", "ui/", ".ci/"}) {
            for (const std::string& rest : enclosed(markdown, "`" + top, '`')) {
                const std::string path = top + rest.substr(0, rest.find(' '));
                EXPECT_TRUE(std::filesystem::exists(path)) << page << ": " << path;
                ++count;
            }
        }
    }
    EXPECT_GE(count, 50);
}

}  // namespace
}  // namespace arcade::test
