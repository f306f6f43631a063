// The input is whatever a guest sends: a command, a line of chat or a clock. It is also tried as a
// saved move.

#include "app/host/accounts/name.hpp"
#include "app/host/guest/request.hpp"
#include "engine/connect/hosted/match.hpp"
#include "engine/connect/hosted/match_terms.hpp"
#include "engine/hosted/chat.hpp"
#include "engine/hosted/limits.hpp"
#include "tests/fuzz/check.hpp"

namespace arcade::fuzz {
namespace {

void check_guest_text(std::string_view typed) {
    const auto find_player = [](std::string_view name) {
        return host::Name::parse(name).map(
            [](const host::Name& valid) { return valid.spelling(); });
    };
    if (const Result<app::Request> request = app::Request::parse(typed, find_player)) {
        const std::string name = request->subject.substr(0, request->subject.find_first_of(" \t"));
        check(printable(name) == name, "a name is plain text");
    }
    if (const Result<hosted::Proposal> proposal = connect::parse_proposal("bo", typed)) {
        check(static_cast<bool>(connect::check_terms(proposal->terms)), "terms are fair");
    } else {
        check_refusal(proposal.error());
    }
    if (const Result<std::string> line = hosted::chat_text(typed)) {
        check(printable(*line) == *line && line->find("  ") == std::string::npos,
              "chat is one plain line");
        check(graphemes(*line).size() <= hosted::limits::chat_length, "chat is within its limit");
    } else {
        check_refusal(line.error());
    }
    if (const auto control = hosted::TimeControl::parse(typed)) {
        check(agree(control, hosted::TimeControl::parse(control->text())), "a clock reads back");
    } else {
        check_refusal(control.error());
    }
    if (const auto move = connect::Match::decode_move(typed)) {
        check(agree(move, connect::Match::decode_move(connect::Match::encode(*move))),
              "a move reads back");
    }
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcade::fuzz::check_guest_text(arcade::fuzz::text_of(data, size));
    return 0;
}
