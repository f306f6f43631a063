// arcade-host, to which `arcade host` hands over.

#include <csignal>
#include <filesystem>
#include <iostream>

#include "app/host/accounts/guest_file.hpp"
#include "app/host/server/administration.hpp"
#include "app/host/server/launcher.hpp"
#include "app/host/server/server.hpp"
#include "app/host/system/programs.hpp"
#include "engine/core/text.hpp"

int main(int count, char** words) {
    using namespace arcade;
    const auto fail = [](app::ExitStatus status, std::string_view problem) {
        std::cerr << "arcade: " << printable(problem) << '\n';
        return static_cast<int>(status);
    };
    // Reaching a limit on the size of files is then an error like any other, and not the end.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const std::span<const char* const> command_line(words, count);
        const host::Options options =
            host::read_options(host::handed_over(command_line.subspan(1)));
        if (options.is_launcher) {
            host::run_launcher(options);
            return 0;
        }
        if (options.action == host::Action::serve) {
            host::serve(options, host::helper_program("arcade-guest"), {words + 1, words + count});
            return 0;
        }
        host::administer(options, std::cout);
        return std::cout.flush() ? 0
                                 : fail(app::ExitStatus::failure, "The output was not written.");
    } catch (const app::UsageError& problem) {
        return fail(app::ExitStatus::bad_usage, problem.what());
    } catch (const host::GuestFileError& failure) {
        return fail(app::ExitStatus::failure,
                    std::string("The list of guests cannot be used: ") + failure.what() + ".");
    } catch (const std::filesystem::filesystem_error& failure) {
        const std::string other = failure.path2().empty() ? "" : " to " + failure.path2().string();
        return fail(app::ExitStatus::failure,
                    failure.path1().string() + other + ": " + failure.code().message() + ".");
    } catch (const std::exception& failure) {
        return fail(app::ExitStatus::failure, failure.what());
    }
}
