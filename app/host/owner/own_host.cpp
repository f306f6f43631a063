#include "app/host/owner/own_host.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <sys/wait.h>

#include "app/host/command/options.hpp"
#include "app/host/system/owner_link.hpp"
#include "app/host/system/programs.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

std::unique_ptr<OwnHost> run_host(std::vector<std::string> words) {
    words.insert(words.begin(), helper_program("arcade-host"));
    const Descriptor nowhere(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "/dev/null"));
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "No pipe is free");
    Descriptor errors(ends[0]);
    const Descriptor theirs(ends[1]);
    const pid_t pid = start_program(std::move(words), own_variables({"LD_LIBRARY_PATH", "TZ"}),
                                    std::array{nowhere.get(), nowhere.get(), theirs.get()});
    return std::make_unique<OwnHost>(pid, std::move(errors));
}

}  // namespace

std::vector<std::string> menu_host_words(const std::string& host_folder, Audience audience,
                                         int port) {
    return {"--data-dir=" + std::filesystem::path(host_folder).parent_path().string(),
            audience == Audience::network ? "--listen=0.0.0.0" : "--listen=127.0.0.1",
            "--port=" + std::to_string(port), std::string(menu_option) + "="};
}

Result<std::unique_ptr<OwnHost>> OwnHost::start(const std::string& host_folder, Audience audience,
                                                int port) {
    std::unique_ptr<OwnHost> host;
    try {
        host = run_host(menu_host_words(host_folder, audience, port));
    } catch (const std::system_error& failure) {
        return Error{std::string(failure.what()) + "."};
    }
    // There is no limit, since bringing a large file up to date takes as long as it takes.
    do {
        if (const std::optional<std::string> cause = host->last_words()) {
            return Error{*cause};
        }
    } while (!connect_as_owner(host_folder));
    return host;
}

OwnHost::~OwnHost() {
    kill(pid_, SIGTERM);
    kill(pid_, SIGCONT);
    TEMP_FAILURE_RETRY(waitpid(pid_, nullptr, 0));
}

std::optional<std::string> OwnHost::last_words() const {
    std::array<pollfd, 1> said{{{errors_.get(), POLLIN}}};
    poll_until(said, Clock::now() + std::chrono::milliseconds(10));
    if (said.front().revents == 0) {
        return std::nullopt;
    }
    std::string text;
    std::array<char, 256> bytes{};
    for (ssize_t count = 0; (count = read(errors_.get(), bytes.data(), bytes.size())) > 0;) {
        text.append(bytes.data(), count);
    }
    constexpr std::string_view prefix = "arcade: ";
    const std::string cause =
        printable(trim(text.substr(text.starts_with(prefix) ? prefix.size() : 0)));
    return cause.empty() ? "The host ended as it started." : cause;
}

}  // namespace arcade::host
