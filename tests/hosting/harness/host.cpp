#include "tests/hosting/harness/host.hpp"

#include <csignal>
#include <filesystem>
#include <stdexcept>

#include <fmt/format.h>

namespace arcade::test {

Host::Host(Guests guests, Words options) : guests_(guests), options_(std::move(options)) {
    write_file(folder_ / "askpass", R"(#!/bin/sh
echo "$1" >>"${0%/*}/questions"
printf '%s\n' "$ANSWER"
)");
    std::filesystem::permissions(folder_ / "askpass", std::filesystem::perms::owner_all);
    start();
}

Host::~Host() {
    try {
        stop(SIGTERM);
    } catch (const std::runtime_error& failure) {
        fmt::print(stderr, "{}\n", failure.what());
    }
}

void Host::start() {
    Launch launch{.arguments = {"host", "--port=0", "--data-dir=" + data_folder()},
                  .environment = {{"OWNERS_SECRET", "private"}},
                  .home = folder_.path()};
    if (guests_ == Guests::stand_in) {
        launch.program = TEST_HOST;
        launch.arguments[0] = "guest=" STAND_IN_GUEST;
    }
    launch.arguments.insert(launch.arguments.end(), options_.begin(), options_.end());
    process_.emplace(launch);
    process_->wait_for("Ctrl+C stops");
    port_ = std::stoi(after_label(process_->out(), " port "));
}

int Host::stop(int signal) {
    process_->signal(signal);
    return process_->wait_for_exit();
}

std::string Host::door_code() const {
    return after_label(process_->out(), "Door code: ");
}

Finished Host::administer(Words words) const {
    words.insert(words.begin(), {"host", "--data-dir", data_folder()});
    return run_to_end({.arguments = std::move(words), .home = folder_.path()});
}

Launch Host::client(const Ssh& ssh) const {
    Words words = ssh.options;
    words.insert(words.end(), {"-Fnone", fmt::format("-p{}", port_), "-l", ssh.name,
                               "-oUserKnownHostsFile=" + folder_ / "known_hosts",
                               "-oStrictHostKeyChecking=accept-new", "-oHostKeyAlias=arcade",
                               "-oLogLevel=ERROR", "-oIdentitiesOnly=yes", "-oIdentityAgent=none",
                               ssh.answer ? "-oBatchMode=no" : "-oBatchMode=yes"});
    for (const std::string& label : ssh.keys) {
        words.push_back("-i" + key(label));
    }
    if (ssh.keys.empty()) {
        words.emplace_back("-oPubkeyAuthentication=no");
    }
    words.insert(words.end(), {"--", "127.0.0.1"});
    if (!ssh.command.empty()) {
        words.push_back(ssh.command);
    }
    return {.arguments = std::move(words),
            .program = "/usr/bin/ssh",
            .environment = {{"SSH_ASKPASS", folder_ / "askpass"},
                            {"SSH_ASKPASS_REQUIRE", "force"},
                            {"ANSWER", ssh.answer.value_or("")}},
            .home = folder_.path()};
}

Launch Host::plink(const std::string& name, Words options) const {
    options.insert(options.end(),
                   {"-ssh", "-noagent", "-no-antispoof", "-P", std::to_string(port_), "-hostkey",
                    after_label(process_->out(), "Fingerprint: "), "-l", name, "127.0.0.1"});
    return {.arguments = std::move(options), .program = "/usr/bin/plink", .home = folder_.path()};
}

Launch Host::dbclient(const std::string& name, Words options) const {
    options.insert(options.end(),
                   {"-y", "-y", "-p", std::to_string(port_), "-l", name, "127.0.0.1"});
    return {
        .arguments = std::move(options), .program = "/usr/bin/dbclient", .home = folder_.path()};
}

std::string Host::enrol(const std::string& name) {
    const Finished first =
        visit({.name = name, .command = "who", .keys = {name}, .answer = administer({"code"}).out});
    process_->wait_for(name + " left.");
    std::filesystem::remove(folder_ / "questions");
    return after_label(first.err, "Your ticket: ");
}

std::string Host::key(const std::string& label) const {
    std::string path = folder_ / ("key-" + label);
    if (!std::filesystem::exists(path)) {
        run_to_end({.arguments = {"-q", "-t", "ed25519", "-N", "", "-f", path},
                    .program = "/usr/bin/ssh-keygen"});
    }
    return path;
}

std::string Host::take_questions() const {
    std::string questions = read_file(folder_ / "questions");
    std::filesystem::remove(folder_ / "questions");
    return questions;
}

}  // namespace arcade::test
