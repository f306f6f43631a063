#include <gmock/gmock.h>

#include "app/cli/announcement_line.hpp"
#include "app/host/command/options.hpp"
#include "app/host/owner/own_host.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

/// What arcade-host would make of the menu's words. Nothing is started.
host::Options options_for(host::Audience audience) {
    const std::vector<std::string> words = host::menu_host_words("/data/host", audience, 2200);
    std::vector<const char*> pointers(words.size());
    std::ranges::transform(words, pointers.begin(), &std::string::c_str);
    return host::read_options(host::handed_over(pointers));
}

TEST(MenuHost, ListensBeyondThisMachineOnlyForTheWiderAudienceAndNeverWithAnOpenDoor) {
    EXPECT_TRUE(options_for(host::Audience::this_machine).endpoint.address.is_loopback());
    const host::Options wide = options_for(host::Audience::network);
    EXPECT_TRUE(wide.endpoint.address.is_any());
    EXPECT_EQ(wide.endpoint.port, 2200);
    EXPECT_EQ(wide.folder, "/data/host");
    EXPECT_FALSE(wide.open);
}

TEST(AnnouncementLine, ShowsAllOfALongOneInPiecesThatFitAndThenEnds) {
    std::string text = "Announcement:";
    for (int word = 0; word < 40; ++word) {
        text += " w" + std::to_string(word);
    }
    AnnouncementLine line;
    line.add({text});
    std::string shown;
    for (kit::Millis now = 0; line.is_showing(); now += AnnouncementLine::time_for_a_piece) {
        const std::string piece = line.piece_at(now, 40);
        EXPECT_LE(width_of(piece), 38);
        shown += piece.substr(0, piece.find("…"));
    }
    EXPECT_EQ(shown, text);
}

TEST(AnnouncementLine, AShortOneStaysAWhileUnlessAnotherIsWaiting) {
    AnnouncementLine line;
    line.add({"one"});
    EXPECT_EQ(line.piece_at(0, 80), "one");
    line.add({"two"});
    EXPECT_EQ(line.piece_at(3999, 80), "one");
    EXPECT_EQ(line.piece_at(4000, 80), "two");
    EXPECT_EQ(line.piece_at(4000 + AnnouncementLine::least_time, 80), "two");
    EXPECT_EQ(line.piece_at(20'000, 80), "");
    EXPECT_FALSE(line.is_showing());
}

}  // namespace
}  // namespace arcade::app
