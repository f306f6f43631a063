// Terminal types, locales and colours, on every screen.

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"
#include "tests/e2e/every_screen.hpp"

namespace arcade::test {
namespace {

Launch on_terminal(const std::string& type) {
    return {.environment = {{"TERM", type}}};
}

bool has_colour(const Picture& picture) {
    return std::ranges::any_of(picture.spots, [](const Spot& spot) {
        return !spot.foreground.is_default || !spot.background.is_default;
    });
}

bool holds(const std::string& bytes, std::string_view part) {
    return bytes.find(part) != std::string::npos;
}

/// A glyph without a stand-in is drawn as a question mark.
void expect_no_more_question_marks(const Picture& picture, const Picture& usual) {
    EXPECT_LE(std::ranges::count(picture.text, '?'), std::ranges::count(usual.text, '?'))
        << picture;
}

/// Every letter and digit stands out, and none relies on the terminal's own two colours, which
/// may be either way round.
void expect_readable(const Picture& picture) {
    for (const auto& [glyph, ink, paper, bold, reverse, underline] : picture.spots) {
        if (glyph.size() == 1 && std::isalnum(glyph[0]) != 0) {
            ASSERT_FALSE(ink.is_default || paper.is_default) << glyph << picture;
            ASSERT_GE(
                std::hypot(ink.red - paper.red, ink.green - paper.green, ink.blue - paper.blue), 50)
                << glyph << picture;
        }
    }
}

TEST_P(EveryScreen, LooksTheSameOnUnknownAndRicherTerminals) {
    const Picture usual = ArcadeOnScreen(stop()).screen().picture();
    for (const char* const type :
         {"xterm-ghostty", "no-such-terminal", "../../etc/passwd", "tmux-256color"}) {
        EXPECT_EQ(ArcadeOnScreen(stop(), on_terminal(type)).screen().picture(), usual) << type;
    }
    EXPECT_EQ(ArcadeOnScreen(stop(), on_terminal("xterm-kitty")).screen().text(), usual.text);
}

TEST_P(EveryScreen, HasTheRightColoursOnADirectColourTerminal) {
    const Picture usual = ArcadeOnScreen(stop()).screen().picture();
    // Lower values would name the palette's colours, so black is sent as the next darkest.
    for (const auto& [type, black] : {std::pair{"xterm-direct", ":0:0:8m"},
                                      {"xterm-direct16", ":0:0:16m"},
                                      {"xterm-direct256", ":0:1:0m"}}) {
        std::string bytes = ArcadeOnScreen(stop(), on_terminal(type)).output();
        // libvterm cannot read the empty colour space in these terminals' sequences.
        for (std::size_t at = 0; (at = bytes.find(":2::", at)) != std::string::npos;) {
            bytes.erase(at + 2, 1);
        }
        for (std::size_t at = 0; (at = bytes.find(black, at)) != std::string::npos;) {
            bytes.replace(at, std::string_view(black).size(), ":0:0:0m");
        }
        EXPECT_FALSE(holds(bytes, "\033[90m") || holds(bytes, "\033[100m")) << type;
        Display screen(80, 24);
        screen.feed(bytes);
        EXPECT_EQ(screen.picture(), usual) << type;
        EXPECT_TRUE(holds(bytes, ":2:") || type == std::string_view("xterm-direct256"))
            << "ncurses-term is needed";
    }
}

TEST_P(EveryScreen, KeepsToEightColoursWhereThereAreNoMore) {
    for (const char* const type : {"xterm", "screen", "linux"}) {
        SCOPED_TRACE(type);
        const ArcadeOnScreen arcade(stop(), on_terminal(type));
        for (const char* const beyond : {"38;5", "48;5", "\033[90m", "\033[100m"}) {
            EXPECT_FALSE(holds(arcade.output(), beyond));
        }
        expect_readable(arcade.screen().picture());
    }
}

TEST_P(EveryScreen, KeepsToTheLinuxConsolesFont) {
    const Picture console = ArcadeOnScreen(stop(), on_terminal("linux")).screen().picture();
    EXPECT_TRUE(fits_console_font(console.text)) << console;
    expect_no_more_question_marks(console, ArcadeOnScreen(stop()).screen().picture());
}

TEST_P(EveryScreen, IsPureAsciiWhenItHasToBe) {
    const Picture usual = ArcadeOnScreen(stop()).screen().picture();
    for (const Launch& launch :
         {Launch{.arguments = {"--ascii"}}, Launch{.environment = {{"LANG", "C"}}},
          Launch{.environment = {{"LC_ALL", "POSIX"}}}, on_terminal("vt100")}) {
        const ArcadeOnScreen arcade(stop(), launch);
        EXPECT_TRUE(is_ascii(arcade.output()));
        EXPECT_FALSE(holds(arcade.output(), "\033(0") || holds(arcade.output(), "\016"));
        expect_no_more_question_marks(arcade.screen().picture(), usual);
    }
}

TEST_P(EveryScreen, DrawsUnicodeInALocaleThatTheHostLacks) {
    const ArcadeOnScreen arcade(stop(),
                                {.environment = {{"LANG", "xx_XX.UTF-8"}, {"LC_TIME", "yy_YY"}}});
    EXPECT_FALSE(is_ascii(arcade.screen().text()));
    EXPECT_FALSE(holds(arcade.output(), "\033(0"));
    EXPECT_EQ(arcade.screen().picture(), ArcadeOnScreen(stop()).screen().picture());
}

TEST_P(EveryScreen, ShowsItsSelectionWithoutColour) {
    for (const Launch& launch :
         {Launch{.arguments = {"--no-color"}}, Launch{.environment = {{"NO_COLOR", "1"}}},
          on_terminal("vt100")}) {
        ArcadeOnScreen arcade(stop(), launch);
        const Picture before = arcade.screen().picture();
        EXPECT_FALSE(has_colour(before));
        EXPECT_EQ(after(arcade, stop().arrow) == before, stop().arrow.empty()) << before;
    }
}

TEST_P(EveryScreen, IsReadableOnAnyBackgroundInEveryTheme) {
    for (const char* const theme : {"classic", "arcade", "high-contrast"}) {
        SCOPED_TRACE(theme);
        expect_readable(
            ArcadeOnScreen(stop(), {.arguments = {"--theme", theme}}).screen().picture());
    }
}

TEST(Locales, OneThatTheSystemLacksIsUtf8UnlessItsNameSaysOtherwise) {
    for (const auto& [name, utf8] : {std::pair{"en_IN", true},
                                     {"sr_RS@latin", true},
                                     {"POSIX", false},
                                     {"de_DE@euro", false},
                                     {"ja_JP.EUC-JP", false}}) {
        const ArcadeOnScreen arcade(stop_named("Dice"), {.environment = {{"LANG", name}}});
        EXPECT_EQ(is_ascii(arcade.output()), !utf8) << name;
    }
}

TEST(AmbiguousWidth, ATerminalThatDrawsItWideGetsAscii) {
    ArcadeOnScreen arcade(stop_named("Dice"), {.answers_queries = false});
    ASSERT_TRUE(holds(arcade.output(), "←\033[6n"));
    EXPECT_FALSE(is_ascii(arcade.screen().text()));
    EXPECT_EQ(after(arcade, "\033[2;3R"),
              ArcadeOnScreen(stop_named("Dice"), {.arguments = {"--ascii"}}).screen().picture());
}

TEST(Names, KeepTheirCombiningMarks) {
    for (const std::string name : {"अनुष्का", "สมศักดิ์", "Zoe\u0308"}) {
        Console arcade({.arguments = {"--player", name}});
        arcade.wait_for("? help");
        EXPECT_TRUE(holds(arcade.output(), name)) << arcade.screen().text();
    }
}

TEST(Names, HarmNeitherTheScreenNorTheSavedData) {
    const std::string name = "漢'\";\033[2J\033]0;x\a\xFF\n";
    const Folder home;
    {
        Console arcade(
            {.arguments = {"dice", "--pool", "55", "--player", name}, .home = home.path()});
        arcade.wait_for("Pool $55");
        arcade.wait_until_idle();
    }
    Console arcade({.arguments = {"--player", name}, .home = home.path()});
    arcade.wait_for("Pool $55");
    arcade.wait_until_idle();
    EXPECT_TRUE(arcade.screen().line(0).ends_with("漢'\";?[2J?]0;x??")) << arcade.screen().text();
    EXPECT_FALSE(holds(arcade.output(), "\033]0;"));
}

}  // namespace
}  // namespace arcade::test
