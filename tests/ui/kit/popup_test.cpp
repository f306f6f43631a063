#include "ui/kit/popup.hpp"

#include <gtest/gtest.h>

#include "tests/support/stage.hpp"
#include "ui/kit/entry_popup.hpp"

namespace arcade::kit {
namespace {

class Blank final : public Screen {
public:
    [[nodiscard]] Header header(Millis /*now*/) const override {
        return {"Connect Four", "rated", "You 0 - 0 Biscuit"};
    }
    void draw(Canvas& /*canvas*/, Rect /*area*/, Millis /*now*/) const override {}
    std::vector<Binding> bindings(Millis /*now*/) override { return {}; }
};

class Popups : public testing::Test {
protected:
    void open(std::string title, int widest) {
        const auto stay = [] { return Transition{}; };
        Popup popup = result_popup(std::move(title), {"2 games to 1."},
                                   {{"Next", stay, 'n'}, {"Rematch", stay}});
        popup.widest = widest;
        stage.show(std::make_unique<Blank>());
        stage.show(popup_screen(std::move(popup)));
    }

    test::Stage stage{{40, 16}};
};

TEST_F(Popups, ALongTitleTakesASecondLine) {
    open("Christabella wins the match!", 31);
    for (const char* const text : {"Christabella wins the", "match!", "2 games to 1.", "Rematch"}) {
        EXPECT_TRUE(stage.shows(text)) << stage.picture();
    }
}

TEST_F(Popups, TheFooterHasTheArrowsThatSuitTheChoices) {
    open("Won", 31);
    EXPECT_TRUE(stage.shows("←→ choose"));
    open("Won", 20);
    EXPECT_TRUE(stage.shows("↑↓ choose"));
}

TEST_F(Popups, AStripHasTheArrowsOfARowHoweverManyItsChoices) {
    const auto stay = [] { return Transition{}; };
    Popup popup = result_popup("Won", {}, {{"Victory", stay}, {"Rematch", stay}});
    popup.widest = 20;
    popup.place = [](Rect area, Size /*box*/) { return area.top_rows(Popup::strip_rows); };
    stage.show(std::make_unique<Blank>());
    stage.show(popup_screen(std::move(popup)));
    EXPECT_TRUE(stage.shows("←→ choose")) << stage.picture();
}

TEST_F(Popups, KnowTheirSizeWithChoicesInARowOrAColumn) {
    const auto stay = [] { return Transition{}; };
    const Popup popup = result_popup("Won", {}, {{"Victory", stay}, {"Rematch", stay}});
    EXPECT_EQ(popup_size(popup, {40, 22}).height, 5);
    EXPECT_EQ(popup_size(popup, {22, 22}).height, 7);
}

TEST_F(Popups, TheFooterNamesTheSelectedChoiceOnce) {
    open("Won", 31);
    EXPECT_TRUE(stage.shows("Enter next  Esc home")) << stage.picture();
}

TEST_F(Popups, OneThatTakesTextOffersNoHelpKey) {
    struct WithHelp final : Screen {
        [[nodiscard]] Header header(Millis /*now*/) const override { return {}; }
        [[nodiscard]] std::string_view help_page() const override { return "history"; }
        void draw(Canvas& /*canvas*/, Rect /*area*/, Millis /*now*/) const override {}
        std::vector<Binding> bindings(Millis /*now*/) override { return {}; }
    };
    stage.show(std::make_unique<WithHelp>());
    EXPECT_TRUE(stage.shows("? help"));
    stage.show(entry_screen({.action = "save", .longest = 9}));
    stage.type("who?");
    EXPECT_TRUE(stage.shows("who?")) << stage.picture();
    EXPECT_FALSE(stage.shows("? help"));
}

TEST_F(Popups, TheHeaderBelowClosesUpToKeepItsDetail) {
    open("Won", 31);
    EXPECT_TRUE(stage.shows("CONNECT FOUR  rated  You 0 - 0 Biscuit")) << stage.picture();
}

}  // namespace
}  // namespace arcade::kit
