#include "ui/terminal/decoder.hpp"

#include <gtest/gtest.h>

namespace arcade::terminal {
namespace {

using kit::Key;
using Inputs = std::vector<kit::Input>;

TEST(Decoder, KeysSurviveBeingSplitAnywhere) {
    const std::string_view bytes = "\033[D\033OA\r\né\177\033[200~a\r\033[A\033[201~x";
    const Inputs expected{Key::left,      Key::up,        Key::enter,
                          kit::key(U'é'), Key::backspace, kit::Paste{"a\r\033[A"},
                          kit::key(U'x')};
    for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
        Decoder decoder;
        Inputs inputs = decoder.feed(bytes.substr(0, cut), 0);
        for (const kit::Input& input : decoder.feed(bytes.substr(cut), 10)) {
            inputs.push_back(input);
        }
        EXPECT_EQ(inputs, expected) << cut;
    }
}

TEST(Decoder, ALoneEscapeActsAtItsDeadlineAndALateTailIsDropped) {
    Decoder decoder;
    EXPECT_EQ(decoder.feed("\033", 0), Inputs{});
    ASSERT_EQ(decoder.deadline(), Decoder::escape_delay);
    EXPECT_EQ(decoder.feed("", Decoder::escape_delay), Inputs{Key::escape});
    EXPECT_EQ(decoder.deadline(), std::nullopt);
    EXPECT_EQ(decoder.feed("[Dd", 900), Inputs{kit::key(U'd')});
}

TEST(Decoder, UnknownSequencesYieldNoKeys) {
    for (const std::string sequence : {"\033[15~", "\033[<0;1;1M", "\033[Mabc", "\033[[A",
                                       "\033]11;rgb:0/0/0\a", "\033Pq\033\\"}) {
        EXPECT_EQ(Decoder().feed(sequence + "z", 0), Inputs{kit::key(U'z')}) << sequence.substr(1);
    }
}

}  // namespace
}  // namespace arcade::terminal
