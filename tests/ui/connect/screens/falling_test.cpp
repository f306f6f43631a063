#include "tests/support/moving_part.hpp"
#include "ui/connect/screens/screens.hpp"

namespace arcade::connect {
namespace {

TEST(FallingDisc, ItsColumnAloneIsDrawnAgainAndTheFrameIsAsAWholeOne) {
    using kit::Colours, kit::Glyphs;
    Computer computer;
    for (const kit::Abilities abilities :
         {kit::Abilities{}, {Colours::none, Glyphs::unicode}, {Colours::basic, Glyphs::ascii}}) {
        for (const kit::Size size : {kit::Size{40, 16}, {50, 30}, {80, 24}, {120, 40}, {200, 60}}) {
            test::Stage stage(size, abilities);
            stage.show(screen_for(NewGame{Options{.computer = std::nullopt}},
                                  {stage.services(), {stage.services(), computer, {}}}));
            for (const Key column : kit::keys("aadg")) {
                stage.press(column);
                stage.tap(Key::enter);
                EXPECT_GE(test::check_moving_parts(stage), 9);
            }
        }
    }
}

}  // namespace
}  // namespace arcade::connect
