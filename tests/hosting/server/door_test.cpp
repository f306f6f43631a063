// What loopback cannot show: other networks, and the passing of hours.

#include "app/host/door/door.hpp"

#include "app/host/accounts/unicode_forms.hpp"
#include "app/host/server/invitation.hpp"
#include "app/host/system/messages.hpp"
#include "engine/core/random.hpp"
#include "tests/hosting/harness/process.hpp"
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
    GuestList guests{folder.path(), [](std::string_view) {}};
    std::string code = guests.door_code();
    Door door{guests,
              {.per_address = 2, .names = 4},
              false,
              [](std::string_view) {},
              [](const GuestFileError&) {}};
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
    }
    EXPECT_THAT(door.answer(both[1], {Step::greet}, now).text, HasSubstr("Your ticket"));
    EXPECT_THAT(door.answer(both[0], {Step::greet}, now).text, HasSubstr("That name is taken"));
    door.answer(both[1], {Step::start}, now);
    EXPECT_EQ(door.player_of(both[1]), "ADA");
    EXPECT_EQ(door.player_of(both[0]), std::nullopt);
}

TEST_F(DoorAlone, ATicketIsKeptBeforeItIsShownAndANameWhoseTicketNeverWentOutIsFreeAgain) {
    const VisitorId visitor = door.arrive(Address::loopback())->visitor;
    door.answer(visitor, {Step::name, "ada"}, now);
    door.answer(visitor, {Step::answer, code}, now);
    const std::string ticket =
        test::after_label(door.answer(visitor, {Step::greet}, now).text, "Your ticket: ");
    EXPECT_TRUE(guests.is_ticket("ada", ticket));
    door.answer(visitor, {Step::withdraw}, now);
    EXPECT_EQ(come("127.0.0.1", "Ada", code).verdict, Verdict::yes);
    EXPECT_EQ(guests.everyone().at(0).player, "Ada");
}

/// Short names from letters that fold, compose, reorder or look alike.
std::string tricky_name(Random& random) {
    constexpr std::array letters{"a",      "A",      "\u0430", "\u0410", "\uff41", "\u03b1",
                                 "\u1fb3", "\u1fb4", "\u1fbc", "\u03ac", "\u03b9", "\u0301",
                                 "\u0345", "\u00e1", "\u00df", "ss",     "\u017f", "I",
                                 "l",      "1",      "\u0130", "\u0131", "m",      "rn",
                                 "\u212a", "k",      "\u03c2", "\u03a3"};
    std::string name;
    for (int length = 1 + random.below(3); length > 0; --length) {
        name += letters.at(random.below(static_cast<int>(letters.size())));
    }
    return name;
}

TEST_F(DoorAlone, NoSpellingReachesAnotherAccount) {
    Door open(guests, {}, true, [](std::string_view) {}, [](const GuestFileError&) {});
    Random random(Seed{22});
    std::map<std::string, int> owners;
    int returns = 0;
    int refusals = 0;
    for (int visit = 0; visit < 3000; ++visit) {
        const int person = random.below(4);
        const std::string name = tricky_name(random);
        const VisitorId visitor = open.arrive(Address::loopback())->visitor;
        open.answer(visitor, {Step::name, name}, now);
        open.answer(visitor, {Step::prove_key, join_fields({"t", "key " + std::to_string(person)})},
                    now);
        open.answer(visitor, {Step::greet}, now);
        open.answer(visitor, {Step::start}, now);
        if (const std::optional<std::string> player = open.player_of(visitor)) {
            const auto [owner, is_new] = owners.try_emplace(*player, person);
            ASSERT_EQ(owner->second, person) << name << " reached " << *player;
            returns += is_new ? 0 : 1;
        } else {
            refusals += Name::parse(name) ? 1 : 0;
        }
        open.leave(visitor);
    }
    EXPECT_GT(returns, 100);
    EXPECT_GT(refusals, 100);
    std::set<std::string> skeletons;
    for (const auto& [player, person] : owners) {
        EXPECT_TRUE(skeletons.insert(skeleton(player)).second) << player;
    }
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
