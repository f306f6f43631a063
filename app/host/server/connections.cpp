#include "app/host/server/connections.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <sys/wait.h>

#include "app/host/door/wording.hpp"
#include "app/host/system/guest_link.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

/// Longer than a connection takes to give up on a stuck arcade and a client who is not reading.
constexpr std::chrono::seconds time_to_stop{10};

void send_reply(const Descriptor& link, const Reply& reply, std::span<const int> descriptors = {}) {
    send_message(link.get(), static_cast<char>(reply.verdict), reply.text, descriptors);
}

}  // namespace

void Connections::add(const Listener::Client& client) {
    const Endpoint server = local_end_of(client.socket.get());
    const std::optional<Door::Arrival> arrival = door_.arrive(client.endpoint.address);
    if (!arrival) {
        return;
    }
    if (arrival->displaced) {
        dismiss(*arrival->displaced, wording::crowded_door);
    }
    try {
        auto [ours, theirs] = make_link();
        launcher_.launch(client.socket, theirs);
        visitors_[arrival->visitor] = {
            std::move(ours), fmt::format("{} {} {} {}", client.endpoint.address.text(),
                                         client.endpoint.port, server.address.text(), server.port)};
    } catch (const std::system_error&) {
        door_.leave(arrival->visitor);
        throw;
    }
}

Status Connections::add_owner(Descriptor& link, const Message& request) {
    const std::vector<std::string> fields = split_fields(request.text);
    if (fields.empty() || request.descriptors.size() != 3) {
        return Error{"That is out of order."};
    }
    const Result<VisitorId> visitor = door_.admit_owner(fields.front());
    if (!visitor) {
        return visitor.error();
    }
    const std::string player = door_.player_of(*visitor).value();
    // If it gets no link, the next `attend` takes it for one who has left.
    Processes& processes = visitors_[*visitor];
    processes.may_launch = false;
    settings_.before_launch(player);
    try {
        processes.arcade.emplace(
            std::vector{settings_.guest_program, settings_.host_folder, player},
            std::vector(fields.begin() + 1, fields.end()), request.descriptors);
    } catch (const std::system_error& failure) {
        return Error{fmt::format("The host cannot start the arcade. {}.", failure.what())};
    }
    send_reply(link, {Verdict::yes});
    processes.link = std::move(link);
    return {};
}

std::vector<pollfd> Connections::poll_entries() const {
    std::vector<pollfd> entries{child_signals_.poll_entry()};
    entries.reserve(1 + 2 * visitors_.size());
    for (const auto& [visitor, processes] : visitors_) {
        entries.push_back({processes.link.get(), POLLIN});
        entries.push_back({processes.arcade ? processes.arcade->link() : -1, POLLIN});
    }
    return entries;
}

Time Connections::deadline() const {
    Time first = never;
    for (const auto& [visitor, processes] : visitors_) {
        first = std::min(first, processes.arcade ? processes.arcade->deadline() : never);
    }
    return first;
}

bool Connections::attend(std::span<const pollfd> entries) {
    const Time now = Clock::now();
    auto entry = entries.begin() + 1;
    for (auto& [visitor, processes] : visitors_) {
        if (entry++->revents != 0) {
            hear_connection(visitor, processes);
        }
        if (entry++->revents != 0 && processes.arcade->link() >= 0) {
            hear_arcade(visitor, *processes.arcade);
        }
        if (processes.arcade) {
            processes.arcade->kill_if_overdue(now);
        }
    }
    const bool any_ended = entries.front().revents != 0 && reap();
    std::erase_if(visitors_, [this](const auto& one) {
        const bool has_left = !one.second.link && !one.second.arcade;
        if (has_left) {
            door_.leave(one.first);
        }
        return has_left;
    });
    return any_ended;
}

void Connections::hear_connection(VisitorId visitor, Processes& processes) {
    const std::optional<Message> message = receive_message(processes.link.get(), Sender::confined);
    if (!message) {
        processes.link = {};
        if (processes.arcade) {
            processes.arcade->end(SIGHUP);
        }
        return;
    }
    const auto step = static_cast<Step>(message->tag);
    if (step == Step::launch) {
        launch(visitor, processes, message->text);
    } else if (step == Step::signal) {
        const int number = parse_integer(message->text).value_or(0);
        if (processes.arcade && (number == SIGINT || number == SIGTERM || number == SIGWINCH)) {
            processes.arcade->signal(number);
        }
    } else if (step == Step::failure) {
        settings_.log("A connection failed: " + message->text);
    } else {
        send_reply(processes.link, door_.answer(visitor, {step, message->text}, Clock::now()));
    }
}

void Connections::launch(VisitorId visitor, Processes& processes, std::string_view request) {
    const std::optional<std::string> player = door_.player_of(visitor);
    if (player) {
        settings_.before_launch(*player);
    }
    if (!player || !std::exchange(processes.may_launch, false)) {
        send_reply(processes.link, {Verdict::dismiss, "That is out of order."});
        return;
    }
    try {
        processes.arcade.emplace(
            std::vector{settings_.guest_program, settings_.host_folder, *player},
            ArcadeRequest::decode(request), processes.ends);
    } catch (const std::system_error& failure) {
        const std::string reason =
            fmt::format("The host cannot start the arcade. {}.", failure.what());
        settings_.log(reason);
        send_reply(processes.link, {Verdict::dismiss, reason});
        return;
    }
    const std::vector<Descriptor> streams = processes.arcade->take_streams();
    std::vector<int> numbers(streams.size());
    std::ranges::transform(streams, numbers.begin(), &Descriptor::get);
    send_reply(processes.link, {Verdict::yes}, numbers);
}

void Connections::hear_arcade(VisitorId visitor, ArcadeProcess& arcade) const {
    const std::optional<Message> request = receive_message(arcade.link(), Sender::confined);
    if (!request) {
        arcade.close_link();
        return;
    }
    const Result<std::string> answer = settings_.answer_guest(visitor, *request);
    send_message(arcade.link(),
                 static_cast<char>(answer ? GuestAnswer::done : GuestAnswer::refused),
                 answer ? *answer : answer.error().message);
}

bool Connections::reap() {
    child_signals_.take();
    bool any = false;
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        launcher_.child_ended(child);
        for (auto& [visitor, processes] : visitors_) {
            if (processes.arcade && processes.arcade->pid() == child) {
                processes.arcade.reset();
                const int shown = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
                send_reply(processes.link, {Verdict::arcade_ended, std::to_string(shown)});
                any = true;
            }
        }
    }
    return any;
}

void Connections::dismiss(VisitorId visitor, std::string_view reason) {
    Processes& processes = visitors_.at(visitor);
    processes.may_launch = false;
    send_reply(processes.link, {Verdict::dismiss, std::string(reason)});
    if (processes.arcade) {
        processes.arcade->end(SIGTERM);
    }
}

void Connections::dismiss_all(std::string_view reason) {
    for (const auto& [visitor, processes] : visitors_) {
        dismiss(visitor, reason);
    }
    const Time limit = Clock::now() + time_to_stop;
    while (!visitors_.empty() && Clock::now() < limit) {
        std::vector<pollfd> entries = poll_entries();
        poll_until(entries, std::min(limit, deadline()));
        attend(entries);
    }
}

}  // namespace arcade::host
