#include "ui/kit/canvas.hpp"

#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "engine/core/text.hpp"
#include "ui/kit/amount_entry.hpp"
#include "ui/kit/chrome.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {
namespace {

TEST(Canvas, ControlCharactersNeverGetIn) {
    const Appearance appearance;
    Canvas canvas({12, 1}, appearance);
    canvas.text({}, "a\x1b[2J\n\xc2\x9b\xff", "text");
    EXPECT_EQ(canvas.picture(), "a?[2J???\n");
}

TEST(Canvas, DrawingIsConfinedToTheClip) {
    const Appearance appearance;
    Canvas canvas({6, 2}, appearance);
    {
        const Canvas::Clip clip(canvas, {1, 1, 3, 5});
        canvas.fill({-9, -9, 99, 99}, "text", U'#');
    }
    canvas.text({4, 0}, "long", "text");
    EXPECT_EQ(canvas.picture(), "    lo\n ###\n");
}

TEST(Canvas, AWideCharacterIsNeverLeftInHalves) {
    const Appearance appearance;
    Canvas canvas({7, 1}, appearance);
    canvas.text({}, "日本語字", "text");
    canvas.text({1, 0}, "ab", "text");
    EXPECT_EQ(canvas.picture(), " ab 語\n");
    EXPECT_EQ(shorten("日本語字", 6), "日本…");
}

TEST(Shorten, CutsLongNamesBeforeWhatIsSaidOfThem) {
    EXPECT_EQ(shorten("Wolfgang_Amadeus wins!", 22), "Wolfgang_Amadeus wins!");
    EXPECT_EQ(shorten("Wolfgang_Amadeus wins!", 16), "Wolfgang_… wins!");
    EXPECT_EQ(shorten("  山田太郎山田太郎 beat Wolfgang_Amadeus", 24), "  山田太… beat Wolfgan…");
    EXPECT_EQ(shorten("Wolfgang_Amadeus wins!", 8), "Wolfga…");
    EXPECT_EQ(shorten("Chips $1,000,000,000 in all", 24), "Chips $1,000,000,000 in…");
    EXPECT_EQ(shorten("open a table of your own", 12), "open a tabl…");
}

TEST(Message, ShowsWhereOneRowCutsItShort) {
    const Appearance appearance;
    Canvas canvas({20, 1}, appearance);
    draw_message(canvas, canvas.bounds(), "Your game against bo is ready.", "notice");
    EXPECT_EQ(canvas.picture(), " Your game against…\n");
}

TEST(Canvas, AMarkStaysWithItsLetter) {
    const Appearance appearance;
    Canvas canvas({16, 1}, appearance);
    EXPECT_EQ(canvas.text({}, "अनुष्का สมศักดิ์ Zoe\u0308", "text").x, 15);
    EXPECT_EQ(canvas.picture(), "अनुष्का สมศักดิ์ Zoe\u0308\n");
    canvas.text({14, 0}, "xye\u0308", "text");
    EXPECT_EQ(canvas.picture(), "अनुष्का สมศักดิ์ Zoxy\n");
    EXPECT_EQ(shorten("अनुष्काअ", 5), "अनुष्…");
}

TEST(Canvas, WithoutMarksALetterIsComposed) {
    const Appearance appearance("classic", {Colours::full, Glyphs::console});
    Canvas canvas({4, 1}, appearance);
    canvas.text({}, "Zoe\u0308", "text");
    EXPECT_EQ(canvas.picture(), "Zo\u00eb\n");
}

TEST(TextEntry, CountsAndErasesWholeGraphemes) {
    std::string name;
    for (const char32_t c : std::u32string(U"Zoe\u0308y")) {
        type_text(name, key(c), 3);
    }
    EXPECT_EQ(name, "Zoe\u0308");
    type_text(name, Key::backspace, 3);
    EXPECT_EQ(name, "Zo");
    paste_text(name, " ศั\x1b ", 3);
    EXPECT_EQ(name, "Zoศั");
}

TEST(Canvas, TwoPixelsShareACell) {
    const Appearance appearance;
    Canvas canvas({1, 1}, appearance);
    canvas.pixel({0, 0}, Colour{1});
    canvas.pixel({0, 1}, Colour{2});
    EXPECT_EQ(canvas.at({}), (Cell{U'▄', {Colour{2}, Colour{1}}}));
}

TEST(Appearance, GlyphsGiveWayToWhatTheTerminalHas) {
    const auto drawn = [](Glyphs glyphs) {
        const Appearance appearance("classic", {Colours::full, glyphs});
        Canvas canvas({12, 1}, appearance);
        canvas.text({}, "╭♠♥♦♣▂←éЖ", "text");
        return canvas.picture();
    };
    EXPECT_EQ(drawn(Glyphs::console), "┌SHDC_←é?\n");
    EXPECT_EQ(drawn(Glyphs::ascii), "+SHDC_<e?\n");
}

TEST(Paragraph, DotsMarkWhereItIsCut) {
    const Appearance appearance;
    Canvas canvas({10, 2}, appearance);
    draw_paragraph(canvas, canvas.bounds(), "First win, Fork, Flawless", "text");
    EXPECT_EQ(canvas.picture(), "First win,\nFork,…\n");
}

std::vector<std::string_view> roles_in(std::string_view theme) {
    std::vector<std::string_view> roles;
    for (const std::string_view line :
         split(asset("themes/" + std::string(theme) + ".theme"), "\n")) {
        if (!line.starts_with('#')) {
            roles.push_back(split(line, " ").front());
        }
    }
    return roles;
}

TEST(Appearance, EveryThemeIsLegibleInEightColours) {
    const Appearance classic;
    for (const std::string_view theme : theme_names) {
        const Appearance appearance(theme, {Colours::basic});
        for (const std::string_view role : roles_in(theme)) {
            EXPECT_NO_THROW(static_cast<void>(classic.style(role))) << role << " is misspelt";
            EXPECT_LT(static_cast<int>(appearance.colour(role)), 8) << theme << ' ' << role;
            EXPECT_NE(appearance.colour(role), appearance.style(role).background)
                << theme << ' ' << role;
        }
    }
}

int brightness_of(Colour colour) {
    const auto [red, green, blue] = to_rgb(colour);
    return (3 * red + 6 * green + blue) / 10;
}

TEST(Appearance, ABarIsBrighterThanItsTrackInEveryTheme) {
    for (const std::string_view theme : theme_names) {
        const Appearance look(theme, {});
        for (const std::string_view bar : {"good", "bad", "info", "accent"}) {
            EXPECT_GT(brightness_of(look.colour(bar)), brightness_of(look.colour("track")) + 40)
                << theme << ' ' << bar;
        }
    }
}

TEST(Appearance, ADimmedDiscDoesNotPassForAHoleInAnyTheme) {
    for (const std::string_view theme : theme_names) {
        const Appearance look(theme, {});
        const Rgb hole = to_rgb(look.style("connect.wall").background);
        for (const std::string_view role : {"connect.red.dim", "connect.black.dim"}) {
            const auto [red, green, blue] = to_rgb(look.style(role).background);
            EXPECT_GT(std::abs(red - hole.red) + std::abs(green - hole.green) +
                          std::abs(blue - hole.blue),
                      100)
                << theme << ' ' << role;
        }
    }
}

TEST(Appearance, WithoutColourASelectionIsReversed) {
    EXPECT_EQ(Appearance("arcade", {Colours::none}).style("selected"),
              (Style{Colour::standard, Colour::standard, true, true}));
}

TEST(AmountEntry, StepsGoToMultiplesWithinTheLimit) {
    const Money five = Money::dollars(5);
    AmountEntry entry(Money::from_cents(750));
    entry.step(1, five, Money::dollars(12));
    EXPECT_EQ(entry.text(), "$10");
    entry.step(1, five, Money::dollars(12));
    EXPECT_EQ(entry.text(), "$12");
    for (const char* expected : {"$10", "$5", "$5"}) {
        entry.step(-1, five, Money::dollars(12));
        EXPECT_EQ(entry.text(), expected);
    }
}

TEST(AmountEntry, BackspaceDoesNotTurnThousandsIntoCents) {
    AmountEntry entry(Money::dollars(1000));
    entry.type(Key::backspace);
    EXPECT_EQ(*entry.value(), Money::dollars(100));
}

}  // namespace
}  // namespace arcade::kit
