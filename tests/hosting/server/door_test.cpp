// What loopback cannot show: other networks, and the passing of hours.

#include "app/host/door/door.hpp"

#include "app/host/server/invitation.hpp"
#include "tests/hosting/server/fixture.hpp"

namespace arcade::host {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class DoorAlone : public testing::Test {
protected:
    /// The reply to the answer, from a newcomer who goes in if they may, and leaves again.
    Reply come(const std::string& address, const std::string& name, const std::string& answer) {
        const VisitorId visitor = door.arrive(*Address::parse(address))->visitor;
        door.answer(visitor, {Step::name, name}, now);
        Reply reply = door.answer(visitor, {Step::answer, answer}, now);
        door.answer(visitor, {Step::greet}, now);
        door.answer(visitor, {Step::start}, now);
        door.leave(visitor);
        return reply;
    }

    test::Folder folder;
    GuestList guests{folder.path()};
    std::string code = guests.door_code();
    Door door{guests, {.per_address = 2, .names = 4}, false, [](std::string_view) {}};
    Time now = Time{} + 1h;
};

TEST_F(DoorAlone, WrongAnswersAreCountedForAWholeSlash64AndForgivenInTime) {
    for (int guess = 0; guess < 10; ++guess) {
        EXPECT_EQ(come("2001:db8::" + std::to_string(guess), "ada", "guess").verdict, Verdict::no);
    }
    EXPECT_THAT(come("2001:db8::ffff", "ada", code).text, HasSubstr("Try again in 10 seconds"));
    EXPECT_EQ(come("2001:db8:0:1::1", "bo", code).verdict, Verdict::yes);
    now += 10s;
    EXPECT_EQ(come("2001:db8::ffff", "ada", code).verdict, Verdict::yes);
}

TEST_F(DoorAlone, NewNamesComeBackOverADayUntilTheListIsFull) {
    come("192.0.2.1", "ada", code);
    come("192.0.2.1", "bo", code);
    EXPECT_THAT(come("::ffff:192.0.2.1", "cy", code).text, HasSubstr("too many new names"));
    now += 12h;
    EXPECT_EQ(come("192.0.2.1", "cy", code).verdict, Verdict::yes);
    EXPECT_EQ(come("192.0.2.2", "di", code).verdict, Verdict::yes);
    EXPECT_THAT(come("192.0.2.3", "ed", code).text, HasSubstr("no room for more names"));
}

TEST_F(DoorAlone, OfTwoWhoComeAtOnceForANameOnlyOneGetsIt) {
    std::vector<VisitorId> both;
    for (const char* name : {"ada", "ADA"}) {
        both.push_back(door.arrive(Address::loopback())->visitor);
        door.answer(both.back(), {Step::name, name}, now);
        door.answer(both.back(), {Step::answer, code}, now);
        EXPECT_THAT(door.answer(both.back(), {Step::greet}, now).text, HasSubstr("Your ticket"));
    }
    EXPECT_EQ(door.answer(both[1], {Step::start}, now).text, "ADA");
    EXPECT_THAT(door.answer(both[0], {Step::start}, now).text, HasSubstr("That ticket is void"));
}

TEST(Invitation, GivesTheMachinesAddressesThatAreListenedOn) {
    Invitation invitation{
        .endpoint = {*Address::parse("0.0.0.0"), 22},
        .addresses = {*Address::parse("192.0.2.7"), *Address::parse("2001:db8::7")}};
    EXPECT_THAT(to_string(invitation), HasSubstr("ssh NAME@192.0.2.7\n    Fingerprint"));
    invitation.endpoint = {*Address::parse("::"), 2222};
    EXPECT_THAT(to_string(invitation), HasSubstr("ssh -p 2222 NAME@2001:db8::7\n"));
}

}  // namespace
}  // namespace arcade::host
