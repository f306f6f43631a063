#include "ui/terminal/decoder.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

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

TEST(Decoder, AKeyThatStartsLikeASequenceCostsNoOtherKey) {
    for (const std::string alt : {"\033P", "\033]", "\033X", "\033_", "\033^", "\033[", "\033O",
                                  "\033\033[A", "\033\033OB", "\033[3$", "\033é"}) {
        for (const char next : {'h', '4', ' '}) {
            Decoder decoder;
            EXPECT_EQ(decoder.feed(alt, 0), Inputs{});
            EXPECT_EQ(decoder.feed("", 100), Inputs{});
            Inputs inputs = decoder.feed({&next, 1}, 200);
            std::ranges::copy(decoder.feed("", 300), std::back_inserter(inputs));
            EXPECT_EQ(inputs, Inputs{kit::key(next)}) << alt.substr(1) << next;
        }
    }
}

TEST(Decoder, KeysThatCameWithSuchAKeyAreGivenBack) {
    Decoder decoder;
    EXPECT_EQ(decoder.feed("\033P4\033[D", 0), (Inputs{kit::key(U'4'), Key::left}));
    EXPECT_EQ(decoder.feed("\033]h", 10), Inputs{});
    EXPECT_EQ(decoder.feed("", 100), Inputs{kit::key(U'h')});
}

TEST(Decoder, ADelayedSequenceIsStillOne) {
    for (const auto& [start, rest, expected] : {std::tuple{"\033[", "D", Inputs{Key::left}},
                                                {"\033[", "5~", Inputs{Key::page_up}},
                                                {"\033[", "1;5D", Inputs{}},
                                                {"\033]11;r", "gb:d/d/d\a", Inputs{}}}) {
        Decoder decoder;
        EXPECT_EQ(decoder.feed(start, 0), Inputs{});
        EXPECT_EQ(decoder.feed("", 100), Inputs{});
        EXPECT_EQ(decoder.feed(rest, 200), expected) << rest;
    }
}

TEST(Decoder, EscapeBeforeAReplyOrAnotherEscapeIsAKey) {
    Decoder decoder;
    EXPECT_EQ(decoder.feed("\033\033[0n\033\033", 0), (Inputs{Key::escape, status_reply_key}));
    EXPECT_EQ(decoder.feed("", 100), (Inputs{Key::escape, Key::escape}));
}

TEST(Decoder, UnknownSequencesYieldNoKeys) {
    for (const std::string sequence : {"\033[15~", "\033[<0;1;1M", "\033[Mabc", "\033[[A",
                                       "\033]11;rgb:0/0/0\a", "\033Pq\033\\"}) {
        EXPECT_EQ(Decoder().feed(sequence + "z", 0), Inputs{kit::key(U'z')}) << sequence.substr(1);
    }
}

}  // namespace
}  // namespace arcade::terminal
