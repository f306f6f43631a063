// The input is something that an SSH client sends: a name, a terminal type, a variable or a code.

#include <algorithm>
#include <set>

#include "app/host/accounts/name.hpp"
#include "app/host/accounts/secret.hpp"
#include "app/host/accounts/unicode_forms.hpp"
#include "app/host/ssh/arcade_request.hpp"
#include "app/host/system/address.hpp"
#include "tests/fuzz/check.hpp"

namespace arcade::fuzz {
namespace {

void check_name(std::string_view typed) {
    const Result<host::Name> name = host::Name::parse(typed);
    if (!name) {
        check_refusal(name.error());
        return;
    }
    const std::string& spelling = name->spelling();
    check(printable(spelling) == spelling, "a name is printable");
    check(!spelling.starts_with('-') && spelling.find_first_of("/ ") == std::string::npos,
          "a name is not an option, a path or two words");
    check(host::caseless(spelling) == host::caseless(typed), "a name's spelling is the same name");
}

host::Environment offered_environment(std::string_view typed) {
    host::Environment environment;
    environment.set_terminal(typed);
    for (const std::string_view line : split_lines(typed)) {
        const std::size_t equals = line.find('=');
        environment.offer(line.substr(0, equals), line.substr(equals + 1));
    }
    return environment;
}

void check_environment(const host::Environment& environment) {
    const std::set<std::string> fixed{"LANG=C", "LANG=C.UTF-8", "NO_COLOR=1",
                                      "COLORTERM=truecolor"};
    const auto is_plain = [](char c) { return c > ' ' && c <= 'z' && c != '/' && c != '\\'; };
    for (const std::string& variable : environment.variables()) {
        check(fixed.contains(variable) || (variable.starts_with("TERM=") && variable.size() < 80 &&
                                           std::ranges::all_of(variable, is_plain)),
              "only a plain TERM is copied from the client");
    }
}

void check_secret(const std::string& typed) {
    check(host::matches_hash(typed + " -\r", host::hash_of_secret(typed)),
          "punctuation makes no difference to a code");
    check(!host::matches_hash(typed, host::hash_of_secret(host::new_secret())),
          "a guess is not the code");
    check(!host::matches_hash(typed, ""), "nothing matches a ticket that does not exist");
}

void check_address(std::string_view typed) {
    if (const auto address = host::Address::parse(typed)) {
        check(host::Address::parse(address->text()) == address, "an address reads back");
    }
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace arcade::fuzz;
    const std::string typed(text_of(data, size));
    check_name(typed);
    check_environment(offered_environment(typed));
    check_environment(arcade::host::ArcadeRequest::decode(typed).environment);
    check_secret(typed);
    check_address(typed);
    return 0;
}
