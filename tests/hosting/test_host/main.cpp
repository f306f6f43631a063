// The real server around any guest program, with limits that a test can reach on loopback and in
// little time. It takes arcade-host's OPTION=VALUE words, and those read below.

#include <iostream>

#include "app/host/server/launcher.hpp"
#include "app/host/server/server.hpp"
#include "tests/hosting/test_host/no_landlock.hpp"

namespace {

void tighten(arcade::host::Limits& limits, const arcade::app::Arguments& arguments) {
    const auto number = [&](const char* option) { return arguments.integer(option, 0, 1 << 30); };
    limits.exempt_loopback = !arguments.has("limit-loopback");
    limits.unfinished_logins = number("unfinished-logins").value_or(limits.unfinished_logins);
    limits.attempts_per_login = number("attempts").value_or(limits.attempts_per_login);
    limits.traffic.burst = number("traffic").value_or(limits.traffic.burst);
    if (const auto time = number("login-ms")) {
        limits.login_time = std::chrono::milliseconds(*time);
    }
    if (const auto time = number("silence-ms")) {
        limits.silence = std::chrono::milliseconds(*time);
    }
    // So that a slow run of a test is allowed no more wrong answers than a fast one.
    limits.wrong_answers.interval = std::chrono::hours(1);
}

}  // namespace

int main(int count, char** words) {
    using namespace arcade;
    try {
        const app::Arguments arguments =
            host::handed_over(std::span<const char* const>(words, count).subspan(1));
        host::Options options = host::read_options(arguments);
        tighten(options.limits, arguments);
        if (options.is_launcher) {
            host::run_launcher(options);
            return 0;
        }
        if (arguments.has("no-landlock")) {
            test::hide_landlock();
        }
        host::serve(options, arguments.required("guest"), {words + 1, words + count});
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
