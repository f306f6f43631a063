// Each line of the input is a visitor's number and a message to the door, in any order. They may
// have the door code, written as "code", but have neither ada's key nor her ticket.

#include "app/host/door/door.hpp"

#include <array>
#include <filesystem>

#include <unistd.h>

#include "app/host/accounts/secret.hpp"
#include "tests/fuzz/check.hpp"

namespace arcade::fuzz {
namespace {

using namespace host;

void check_door(std::string_view input, GuestList& guests) {
    const Name ada = *Name::parse("ada");
    guests.claim(ada, new_secret(), PublicKey{"ssh-ed25519", new_secret()});
    const bool open = take_byte(input) % 2 == 1;
    const std::string code = guests.door_code();
    Door door(
        guests, {.guests = 2}, open,
        [&](std::string_view line) {
            check(line.find(code) == std::string_view::npos, "the door code is not logged");
        },
        [](const GuestFileError&) { check(false, "the list of guests can be used"); });

    std::array<VisitorId, 3> visitors{};
    for (VisitorId& visitor : visitors) {
        visitor = door.arrive(Address::loopback())->visitor;
    }
    bool code_was_given = false;
    for (std::string_view line : split_lines(input)) {
        const VisitorId visitor = visitors.at(take_byte(line) % visitors.size());
        Request request{static_cast<Step>(take_byte(line)), std::string(line)};
        if (request.step == Step::answer && request.text == "code") {
            request.text = code;
            code_was_given = true;
        }
        const Reply reply = door.answer(visitor, request, Time{});
        if (request.step == Step::start && reply.verdict == Verdict::yes) {
            check(open || code_was_given, "nobody gets in without the door code");
            check(door.player_of(visitor) != "ada", "nobody takes another's name");
        }
    }
    check(guests.keys("ada").size() == 1, "nobody adds a key to another's name");
    for (const VisitorId visitor : visitors) {
        door.leave(visitor);
    }
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    namespace files = std::filesystem;
    const files::path folder =
        files::temp_directory_path() / ("arcade-fuzz-door-" + std::to_string(getpid()));
    files::create_directory(folder);
    {
        arcade::host::GuestList guests(folder, [](std::string_view) {});
        arcade::fuzz::check_door(arcade::fuzz::text_of(data, size), guests);
    }
    files::remove_all(folder);
    return 0;
}
