#include "ui/kit/chrome.hpp"

#include <gtest/gtest.h>

namespace arcade::kit {
namespace {

std::string footer_of(int width, std::vector<Binding> bindings) {
    bindings.push_back({{}, "?", "help"});
    bindings.push_back({{}, "Esc", "back"});
    const Appearance appearance;
    Canvas canvas({width, 1}, appearance);
    draw_footer(canvas, bindings);
    return canvas.picture();
}

TEST(Footer, KeepsBothPairsOfArrowsBeforeAnyLetter) {
    const std::vector<Binding> route{
        {{}, "Enter", "begin"}, {{}, "↑↓", "stage"}, {{}, "←→", "steps"}, {{}, "T", "today"}};
    EXPECT_EQ(footer_of(50, route), " Enter begin  ↑↓ stage  ←→ steps  ? help  Esc\n");
    EXPECT_EQ(footer_of(40, route), " Enter begin  ↑↓ stage  ←→  ? help  Esc\n");
}

TEST(Footer, KeepsTheChatAtTheCostOfTheArrowsWords) {
    const std::vector<Binding> dice{
        {{}, "←→", "call"}, {{}, "Enter", "bet"}, {{}, "Tab", "chat"}, {{}, "↑↓", "bet"}};
    EXPECT_EQ(footer_of(50, dice), " ←→  Enter bet  Tab chat  ↑↓ bet  ? help  Esc\n");
    EXPECT_EQ(footer_of(40, dice), " ←→  Enter bet  ↑↓ bet  ? help  Esc\n");
    const std::vector<Binding> standings{{{}, "Enter", "watch"}, {{}, "←→", "pages"},
                                         {{}, "O", "organise"},  {{}, "P", "projector"},
                                         {{}, "Tab", "chat"},    {{}, "↑↓", "choose"}};
    EXPECT_EQ(footer_of(80, standings),
              " Enter watch  ←→ pages  Organise  Projector  Tab chat  ↑↓ choose  ? help  Esc\n");
}

TEST(Footer, KeepsEnterWhereverItStands) {
    const std::vector<Binding> form{
        {{}, "↑↓", "choose"}, {{}, "←→", "change"}, {{}, "0-9", "type"}, {{}, "Enter", "start"}};
    EXPECT_EQ(footer_of(50, form), " ↑↓  ←→ change  Enter start  ? help  Esc back\n");
    EXPECT_EQ(footer_of(40, form), " ↑↓  ←→  Enter start  ? help  Esc\n");
}

}  // namespace
}  // namespace arcade::kit
