#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/e2e/harness/folder.hpp"
#include "tests/hosting/harness/process.hpp"

namespace arcade::test {

using Words = std::vector<std::string>;

/// One run of OpenSSH's client.
struct Ssh {
    std::string name;
    std::string command;
    /// Labels of keys to offer, in order. Each is made when it is first used.
    Words keys;
    /// What to say to every question. Without it the client is in BatchMode.
    std::optional<std::string> answer;
    Words options;
};

/// A host on a free port of loopback, with a data folder of its own:
///
///     Host host(Host::Guests::real, {"--open"});
///     Process ada(host.client(as("ada", "play bo")));        // line mode, on pipes
///     Console bo(host.client(on_screen("bo", "play ada")));  // full screen, on libvterm
///     ada.reply("Your move? ", "d");
class Host {
public:
    enum class Guests { real, stand_in };

    /// Real guests run under `arcade host` with its options. Stand-ins run under test_host, whose
    /// options are OPTION=VALUE.
    explicit Host(Guests guests, Words options = {});
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    /// Returns the exit status, once the host and all its connections have ended.
    int stop(int signal);
    /// After `stop`. The port may change.
    void start();

    [[nodiscard]] Process& process() { return *process_; }
    [[nodiscard]] int port() const { return port_; }
    [[nodiscard]] std::string data_folder() const { return folder_ / "data"; }
    [[nodiscard]] std::string door_code() const;

    /// Runs `arcade host` with these words, on this host's folder.
    [[nodiscard]] Finished administer(Words words) const;

    /// For a Process or a Console.
    [[nodiscard]] Launch client(const Ssh& ssh) const;
    [[nodiscard]] Finished visit(const Ssh& ssh) const { return run_to_end(client(ssh)); }
    /// PuTTY's client and Dropbear's, with these options.
    [[nodiscard]] Launch plink(const std::string& name, Words options) const;
    [[nodiscard]] Launch dbclient(const std::string& name, Words options) const;
    /// Claims the name with the door code, and with a key of the same label. Returns the ticket.
    std::string enrol(const std::string& name);

    /// The path of the private key.
    [[nodiscard]] std::string key(const std::string& label) const;
    /// Every question that a client has been asked since the last call.
    [[nodiscard]] std::string take_questions() const;

private:
    Folder folder_;
    Guests guests_;
    Words options_;
    std::optional<Process> process_;
    int port_ = 0;
};

/// A guest who comes in by the key that `enrol` gave them.
[[nodiscard]] inline Ssh as(const std::string& name, std::string command = "", Words options = {}) {
    return {
        .name = name, .command = std::move(command), .keys = {name}, .options = std::move(options)};
}

/// The same, with a terminal and so full screen.
[[nodiscard]] inline Ssh on_screen(const std::string& name, std::string command = "") {
    return as(name, std::move(command), {"-tt"});
}

}  // namespace arcade::test
