#include <gmock/gmock.h>

#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using GuestsRoute = PlayTest;

TEST_F(GuestsRoute, IsTheirOwnAndGoesOnInTheOtherFrontEnd) {
    {
        Process ada(in_words("ada"));
        ada.reply(">> ", "today");
        for (const char* column : {"c", "c", "e"}) {
            ada.reply("Your move? ", column);
        }
        ada.wait_for("Today: 1 of 5");
    }
    for (const auto& [name, lesson] :
         {std::pair("ada", "BLOCKING"), std::pair("bo", "WINNING MOVES")}) {
        Console guest(full_screen(name));
        guest.wait_for("Learn");
        guest.press("t");
        guest.wait_for(lesson);
        EXPECT_TRUE(guest.screen().shows("1 of 3"));
    }
}

}  // namespace
}  // namespace arcade::test
