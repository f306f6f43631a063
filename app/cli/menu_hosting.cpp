#include "app/cli/menu_hosting.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/host/accounts/name.hpp"
#include "app/host/command/ask_host.hpp"
#include "app/host/command/options.hpp"
#include "app/host/owner/visit.hpp"
#include "app/host/system/guest_link.hpp"
#include "app/host/system/host_folder.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using host::Audience;

constexpr std::string_view hosting_preference = "hosting";
constexpr int highest_port = 65535;

/// One that the host will take, so that Enter alone gets through.
std::string likely_name(const std::string& known_as) {
    std::string name(first_graphemes(known_as, host::Name::longest));
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '-' || c > 127;
    };
    name.erase(std::ranges::find_if_not(name, is_plain), name.end());
    const bool is_refused = name.empty() || name.starts_with('-') ||
                            std::ranges::count(host::machine_names, lower_case(name)) > 0;
    return is_refused ? "host" : name;
}

/// app/run builds only what playing needs, and leaves its own path here for when a host is wanted.
Status build_host_if_run_from_source() {
    char* const script = std::getenv("ARCADE_RUN_SCRIPT");
    if (script == nullptr) {
        return {};
    }
    std::string option = "--build";
    const std::array<char*, 3> words{script, option.data(), nullptr};
    pid_t child = 0;
    int status = -1;
    if (posix_spawn(&child, script, nullptr, nullptr, words.data(), environ) == 0) {
        TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    }
    return status == 0 ? Status{} : Error{"The host was not built. Run app/run host to see why."};
}

control::ChoiceName name_of_audience(Audience audience) {
    return audience == Audience::this_machine
               ? control::ChoiceName{"machine", "This machine", {"this machine", "m"}}
               : control::ChoiceName{"network", "The network", {"the network"}};
}

}  // namespace

Status MenuHosting::begin() {
    try {
        folder_ = host::host_folder(arguments_);
    } catch (const UsageError& problem) {
        return Error{problem.what()};
    }
    joins_ = host::host_is_running(folder_);
    // It is never remembered, so that Enter cannot open the machine to others.
    audience_ = Audience::this_machine;
    const Fields kept = launch_.store.recall(hosting_preference);
    const std::string& known_as =
        launch_.settings.name.empty() ? launch_.catalogue.player : launch_.settings.name;
    name_ = kept.contains("name") ? lookup(kept, "name") : likely_name(known_as);
    port_ = std::clamp(parse_integer(lookup(kept, "port")).value_or(host::Options().endpoint.port),
                       0, highest_port);
    return {};
}

control::Settings MenuHosting::settings() {
    const control::Setting name = control::text_setting(
        {"Your name", "What the guests call you. Your games with them are kept under it."}, name_,
        host::Name::longest, "none");
    if (joins_) {
        return {name};
    }
    return {
        control::choice_setting(
            {"Who may reach it",
             audience_ == Audience::this_machine
                 ? "This machine alone is the safe answer. For friends on other computers, choose "
                   "the network."
                 : "Anyone who can reach this machine can connect, and gets in with the door code.",
             "Who may reach it: this machine alone, or anyone on the network"},
            audience_, std::array{Audience::this_machine, Audience::network}, name_of_audience),
        name,
        control::number_setting(
            {"Port", "Where ssh finds it. If that is in use, or is 0, a free one is taken."}, port_,
            0, highest_port)};
}

Result<MenuHosting::Parting> MenuHosting::visit(bool in_line_mode) {
    const bool is_first_visit = !host_;
    if (is_first_visit && joins_ != host::host_is_running(folder_)) {
        joins_ = !joins_;
        return Error{joins_ ? "A host has just been started elsewhere. You can join it."
                            : "That host has just stopped. You can start one."};
    }
    if (is_first_visit && !joins_) {
        if (const Status built = build_host_if_run_from_source(); !built) {
            return built.error();
        }
        Result<std::unique_ptr<host::OwnHost>> started =
            host::OwnHost::start(folder_, audience_, port_);
        if (!started) {
            return started.error();
        }
        host_ = *std::move(started);
    }
    const Result<host::VisitEnd> end = host::visit_as_owner(
        folder_, std::string(trim(name_)), wishes(in_line_mode, is_first_visit), streams_.in);
    if (!end && is_first_visit) {
        host_.reset();
        return end.error();
    }
    if (!end) {
        return parting(end.error().message);
    }
    launch_.store.remember(hosting_preference, {{"name", name_}, {"port", std::to_string(port_)}});
    if (end->signal != 0) {
        host_.reset();
        static_cast<void>(launch_.store.finish());
        std::raise(end->signal);
    }
    return parting(end->reason);
}

std::string MenuHosting::stop() {
    host_.reset();
    return "Hosting has stopped. Every game is kept for next time.";
}

Fields MenuHosting::wishes(bool in_line_mode, bool is_first_visit) const {
    namespace field = host::owner_field;
    Fields fields = launch_.settings.encode();
    for (const auto& [name, is_wanted] : {std::pair{field::line_mode, in_line_mode},
                                          {field::words, launch_.words},
                                          {field::invitation, is_first_visit && !joins_},
                                          {field::hosting, !joins_}}) {
        if (is_wanted) {
            fields[name] = "yes";
        }
    }
    return fields;
}

MenuHosting::Parting MenuHosting::parting(const std::string& reason) {
    const Result<host::HostAnswer> count = host::ask_host(folder_, host::OwnerRequest::count);
    if (!count) {
        host_.reset();
        return {reason.empty() ? count.error().message : reason};
    }
    const int guests = parse_integer(count->text).value_or(0);
    const std::string cause = reason.empty() ? "" : reason + " ";
    if (!host_) {
        return {fmt::format("{}The arcade was started elsewhere, and stays open{}.", cause,
                            guests == 0 ? "" : " for its " + counted(guests, "guest"))};
    }
    if (guests == 0) {
        return {cause + "No guest is here. Nobody can come in until you host again.", true};
    }
    return {fmt::format("{}{} will be disconnected. Their games are kept, and their clocks stop "
                        "until you host again.",
                        cause, counted(guests, "guest")),
            true, guests};
}

}  // namespace arcade::app
