#include "ui/kit/celebration.hpp"

#include <gtest/gtest.h>

#include "ui/kit/chart.hpp"

namespace arcade::kit {
namespace {

constexpr Abilities ascii_only{Colours::none, Glyphs::ascii};

TEST(Celebration, NeverCoversTextAndLeavesNothingBehind) {
    const Appearance appearance;
    const Celebration celebration("You win!", 100);
    for (Millis now = 0; now <= celebration.end(); now += 50) {
        Canvas canvas({40, 16}, appearance);
        canvas.fill(canvas.bounds(), "page");
        for (int y = 8; y < 16; ++y) {
            canvas.text({12, y}, "Player O wins!", "text");
        }
        const std::string before = canvas.picture();
        celebration.draw(canvas, canvas.bounds(), canvas.bounds().top_rows(8), now);
        EXPECT_EQ(canvas.picture() != before, now >= 100 && now < celebration.end()) << now;
        for (int y = 8; y < 16; ++y) {
            EXPECT_EQ(canvas.at({18, y}).glyph, U' ');
            EXPECT_EQ(canvas.at({19, y}).glyph, U'O');
        }
    }
}

TEST(Celebration, ConfettiKeepsOffCardsAndWhatIsSpared) {
    const Appearance appearance;
    const Celebration celebration("", 0);
    for (Millis now = 0; now < celebration.end(); now += 100) {
        Canvas canvas({80, 24}, appearance);
        canvas.fill(canvas.bounds(), "felt");
        canvas.fill(canvas.bounds().left_columns(40), "card.black");
        celebration.draw(canvas, canvas.bounds(), canvas.bounds(), now, {40, 0, 40, 24});
        EXPECT_EQ(canvas.picture(), std::string(24, '\n'));
    }
}

TEST(Celebration, ABannerIsPlainTextWhereLargeLettersCannotBeDrawn) {
    const auto banner = [](Size size, Abilities abilities, std::string_view text) {
        const Appearance appearance("arcade", abilities);
        Canvas canvas(size, appearance);
        draw_banner(canvas, canvas.bounds(), text);
        return canvas.picture();
    };
    EXPECT_EQ(banner({60, 6}, {}, "Sevens!").find("SEVENS"), std::string::npos);
    EXPECT_NE(banner({20, 6}, {}, "Sevens!").find("★ SEVENS! ★"), std::string::npos);
    EXPECT_NE(banner({60, 6}, ascii_only, "Sevens!").find("* SEVENS! *"), std::string::npos);
    EXPECT_NE(banner({60, 6}, {}, "a_b wins").find("A_B WINS"), std::string::npos);
}

TEST(Chart, LabelsItsExtremesAndItsBaseline) {
    const Appearance appearance;
    Canvas canvas({16, 5}, appearance);
    draw_chart(canvas, canvas.bounds(), {.values = {100, 140, 60}, .baseline = 100}, "good", "dim");
    EXPECT_EQ("\n" + canvas.picture(), R"(
140 ┤    ⣠●⡀
    │ ⢀⡴⠞⠁ ⢳⡀
100 ┤●⠋·····⠹⣆··
    │        ⠈⢧
 60 ┤         ⠈●
)");
}

TEST(Chart, ATallOneHasRoundLabelsBetweenItsExtremes) {
    const Appearance appearance;
    Canvas canvas({30, 20}, appearance);
    draw_chart(canvas, canvas.bounds(), {.values = {1013, 1871}}, "good", "dim");
    for (const char* label : {"1013 ┤", "1200 ┤", "1400 ┤", "1600 ┤", "1871 ┤"}) {
        EXPECT_NE(canvas.picture().find(label), std::string::npos) << canvas.picture();
    }
}

}  // namespace
}  // namespace arcade::kit
