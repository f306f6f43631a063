#include <algorithm>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/e2e/harness/console.hpp"
#include "tests/packaging/helpers.hpp"

namespace arcade::test {
namespace {

/// This build, installed below the temporary HOME.
class Installed : public testing::Test {
protected:
    void SetUp() override {
        // Installing this folder alone leaves the build's record of a real installation as it is.
        const Ran ran = run_script(fmt::format("'{}' --install '{}/app/packaging' --prefix ~/usr",
                                               ARCADE_CMAKE, ARCADE_BUILD),
                                   home);
        ASSERT_EQ(ran.status, 0) << ran.output;
    }

    [[nodiscard]] std::string path_of(std::string_view program) const {
        return std::string(trim(run_script(fmt::format("command -v {}", program), home).output));
    }

    Folder home;
};

TEST_F(Installed, ProgramsRun) {
    EXPECT_EQ(run_script("usr/bin/arcade move --level strong <<<121212", home).output,
              "121212 1\n");
    EXPECT_EQ(run_script("usr/bin/connectfour <<<3 && usr/bin/connectN <<<3", home).status, 0);
    EXPECT_EQ(run_script("usr/bin/arcade host guests", home).output,
              "Nobody has a name here yet.\n");
}

TEST_F(Installed, ManualHasEveryOptionUnderEachProgramsName) {
    const std::string man = "MANPATH=~/usr/share/man MANWIDTH=300 man --warnings=w ";
    if (run_script(man + "-w arcade && groff --version", home).status != 0) {
        GTEST_SKIP() << "man is not installed";
    }
    const std::string page = run_script(man + "arcade", home).output;
    EXPECT_EQ(page.find("warning"), std::string::npos) << page;
    EXPECT_EQ(page.find('@'), std::string::npos) << page;
    EXPECT_EQ(run_script(man + "connectfour", home).output, page);
    EXPECT_EQ(run_script(man + "connectN", home).output, page);

    const auto listed_under = [&](const std::string& heading) {
        Names options{"--help", "--version"};
        const std::string section = section_of(page, heading, "\n\n");
        for (const std::string_view line : split(section, "\n")) {
            // The next heading is indented less than any text.
            if (!line.starts_with("    ")) {
                break;
            }
            if (line.starts_with("       --")) {
                options.emplace(split(line, " ").front());
            }
        }
        return options;
    };
    std::map<std::string, Help> helps = every_help();
    EXPECT_EQ(listed_under("THE ORIGINAL PROGRAMS"), helps.at("connectN").options);
    EXPECT_EQ(listed_under("OPTIONS"), helps.at("arcade").options);
    EXPECT_TRUE(listed_under("   arcade history").contains("--json"));
    for (const auto& [title, help] : helps) {
        if (title.starts_with("arcade ")) {
            Names listed = listed_under("   " + title);
            if (std::ranges::includes(help.options, helps.at("arcade").options)) {
                listed.merge(listed_under("OPTIONS"));
            }
            EXPECT_EQ(listed, help.options) << title;
        }
    }
}

struct Shell {
    std::string name;
    std::vector<std::string> arguments;
    /// Loads the installed completions, has Ctrl+O list what could be typed next, and sets the
    /// prompt.
    std::string set_up;
};

void PrintTo(const Shell& shell, std::ostream* out) {
    *out << shell.name;
}

/// zsh and fish put a description after each; bash has several to a line.
Names offers_in(std::string_view listing) {
    Names offers;
    for (const std::string_view line : split(listing, "\n")) {
        const std::vector<std::string_view> words = split(line.substr(0, line.find(" -- ")), " ");
        offers.merge(Names(words.begin(), words.end()));
    }
    return offers;
}

/// A real shell, on a terminal.
class Completion : public Installed, public testing::WithParamInterface<Shell> {
protected:
    void SetUp() override {
        Installed::SetUp();
        const std::string program = path_of(GetParam().name);
        if (program.empty()) {
            GTEST_SKIP() << GetParam().name << " is not installed";
        }
        write_file(home / "set-up", GetParam().set_up);
        // Unless this folder is there, fish fills it from every manual page in the background.
        run_script("mkdir -p .local/share/fish/generated_completions", home);
        shell_.emplace(Launch{.arguments = GetParam().arguments,
                              .program = program,
                              .columns = 200,
                              .rows = 60,
                              .environment = {{"PATH", home / "usr/bin:/usr/bin:/bin"}},
                              .home = home.path()});
        shell_->press("cd; source ./set-up\r");
        shell_->wait_for("ready>");
    }

    /// Waits until just these words are listed below the line.
    void expect_listed(const std::string& line, const Names& expected) {
        start_afresh();
        shell_->press(line + "\017");
        shell_->wait_until(
            [&](const Display& screen) {
                const std::string text = screen.text();
                const std::string listing = text.substr(text.find('\n'));
                return offers_in(listing.substr(0, listing.find("ready>"))) == expected;
            },
            testing::PrintToString(expected));
    }

    void expect_completed(const std::string& typed, const std::string& completed) {
        start_afresh();
        // The mark shows where the cursor is, which a greyed suggestion does not move.
        shell_->press(typed + "\t%");
        shell_->wait_for(completed + "%");
    }

private:
    void start_afresh() {
        shell_->press("\025\014");
        shell_->wait_until([](const Display& screen) { return trim(screen.text()) == "ready>"; });
    }

    std::optional<Console> shell_;
};

TEST_P(Completion, OffersJustWhatHelpLists) {
    Names commands;
    for (const auto& [title, help] : every_help()) {
        expect_listed(title + " --", help.options);
        for (const auto& [option, choices] : help.choices) {
            expect_listed(fmt::format("{} {} ", title, option), choices);
        }
        if (title.starts_with("arcade ")) {
            commands.emplace(split(title, " ").back());
        }
    }
    EXPECT_TRUE(commands.contains("blackjack"));
    expect_listed("arcade ", commands);
}

TEST_P(Completion, FinishesWords) {
    run_script("mkdir saves && touch savings.txt 'my games.txt'", home);
    expect_completed("arcade bl", "arcade blackjack ");
    expect_completed("arcade --theme arcade connect4 --vs z", "--vs zero ");
    expect_completed("arcade dice --theme=h", "--theme=high-contrast ");
    expect_completed("arcade edge --pays 6:", "--pays 6:5 ");
    expect_completed("arcade --data-dir sav", "--data-dir saves/");
    expect_completed("arcade move --level casual my", "my\\ games.txt ");
    expect_completed("arcade dice --pool savi", "--pool savi");
    expect_completed("arcade host unb", "arcade host unban ");
    expect_completed("connectN 4 6 7 --n", "7 --no-animation ");
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion,
                         testing::Values(Shell{"bash", {"--norc"}, R"(
                        source usr/share/bash-completion/completions/arcade
                        bind '"\C-o": possible-completions'
                        PS1='ready> ')"},
                                         Shell{"zsh", {"-f"}, R"(
                        fpath=(~/usr/share/zsh/site-functions ${(M)fpath:#*/Completion(|/Base|/Unix)})
                        autoload compinit && compinit -u -D
                        bindkey -e && bindkey '^O' list-choices
                        PS1='ready> ')"},
                                         Shell{"fish", {"--private"}, R"(
                        set fish_complete_path ~/usr/share/fish/vendor_completions.d
                        set fish_autosuggestion_enabled 0
                        function offers; complete -C (commandline) | string replace \t ' -- '; end
                        bind \co 'echo; offers; fish_prompt'
                        function fish_prompt; echo 'ready> '; end)"}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace arcade::test
