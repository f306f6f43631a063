#include "app/host/server/connections.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <sys/epoll.h>
#include <sys/wait.h>

#include "app/host/door/wording.hpp"
#include "app/host/system/guest_link.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

/// Longer than a connection takes to give up on a stuck arcade and a client who is not reading.
constexpr std::chrono::seconds time_to_stop{10};

/// An event's number is its visitor's, with the source in so many bits below.
constexpr unsigned source_bits = 2;

void send_reply(const Descriptor& link, const Reply& reply, std::span<const int> descriptors = {}) {
    send_message(link.get(), static_cast<char>(reply.verdict), reply.text, descriptors);
}

}  // namespace

Connections::Connections(ConnectionSettings settings, Door& door, Launcher& launcher)
    : settings_(std::move(settings)),
      door_(door),
      launcher_(launcher),
      epoll_(checked(epoll_create1(EPOLL_CLOEXEC), "Connections cannot be watched")) {
    watch(child_signals_.poll_entry().fd, {}, Source::children);
}

/// Until it is closed. Throws if the system is out of resources.
void Connections::watch(int descriptor, VisitorId visitor, Source source) {
    epoll_event event{.events = EPOLLIN,
                      .data = {.u64 = static_cast<std::uint64_t>(visitor) << source_bits |
                                      static_cast<std::uint64_t>(source)}};
    checked(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, descriptor, &event),
            "A connection cannot be watched");
}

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
        watch(ours.get(), arrival->visitor, Source::connection);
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
    Processes& processes = visitors_[*visitor];
    processes.may_launch = false;
    settings_.before_launch(player);
    try {
        processes.arcade.emplace(
            std::vector{settings_.guest_program, settings_.host_folder, player},
            std::vector(fields.begin() + 1, fields.end()), request.descriptors,
            settings_.shared_mark.get());
        watch(processes.arcade->link(), *visitor, Source::arcade);
        watch(link.get(), *visitor, Source::connection);
    } catch (const std::system_error& failure) {
        end_arcade(*visitor, SIGKILL);
        forget_if_gone(*visitor);
        return Error{fmt::format("The host cannot start the arcade. {}.", failure.what())};
    }
    send_reply(link, {Verdict::yes});
    processes.link = std::move(link);
    return {};
}

Time Connections::deadline() const {
    Time first = never;
    for (const VisitorId visitor : ending_) {
        first = std::min(first, visitors_.at(visitor).arcade->deadline());
    }
    return first;
}

void Connections::attend() {
    std::array<epoll_event, 64> events{};
    const int count = epoll_wait(epoll_.get(), events.data(), events.size(), 0);
    for (const epoll_event& event : std::span(events).first(std::max(count, 0))) {
        const std::uint64_t number = event.data.u64;
        const auto source = static_cast<Source>(number % (1U << source_bits));
        source == Source::children ? reap()
                                   : hear(static_cast<VisitorId>(number >> source_bits), source);
    }
    const Time now = Clock::now();
    for (const VisitorId visitor : ending_) {
        visitors_.at(visitor).arcade->kill_if_overdue(now);
    }
}

/// The link may have been closed since the event, or be open only in a child that is starting.
void Connections::hear(VisitorId visitor, Source source) {
    const auto found = visitors_.find(visitor);
    if (found == visitors_.end()) {
        return;
    }
    Processes& processes = found->second;
    if (source == Source::connection && processes.link) {
        hear_connection(visitor, processes);
    } else if (source == Source::arcade && processes.arcade && processes.arcade->link() >= 0) {
        hear_arcade(visitor, *processes.arcade);
    }
    forget_if_gone(visitor);
}

void Connections::end_arcade(VisitorId visitor, int signal) {
    if (std::optional<ArcadeProcess>& arcade = visitors_.at(visitor).arcade) {
        arcade->end(signal);
        ending_.insert(visitor);
    }
}

void Connections::forget_if_gone(VisitorId visitor) {
    if (const Processes& processes = visitors_.at(visitor); !processes.link && !processes.arcade) {
        visitors_.erase(visitor);
        door_.leave(visitor);
    }
}

void Connections::hear_connection(VisitorId visitor, Processes& processes) {
    const std::optional<Message> message = receive_message(processes.link.get(), Sender::confined);
    if (!message) {
        processes.link = {};
        end_arcade(visitor, SIGHUP);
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
            ArcadeRequest::decode(request), processes.ends, settings_.shared_mark.get());
        watch(processes.arcade->link(), visitor, Source::arcade);
    } catch (const std::system_error& failure) {
        end_arcade(visitor, SIGKILL);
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

void Connections::reap() {
    child_signals_.take();
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        launcher_.child_ended(child);
        const auto found = std::ranges::find_if(visitors_, [child](const auto& entry) {
            return entry.second.arcade && entry.second.arcade->pid() == child;
        });
        if (found != visitors_.end()) {
            auto& [visitor, processes] = *found;
            processes.arcade.reset();
            ending_.erase(visitor);
            const int shown = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
            send_reply(processes.link, {Verdict::arcade_ended, std::to_string(shown)});
            settings_.after_arcade(door_.player_of(visitor).value());
            forget_if_gone(visitor);
        }
    }
}

void Connections::dismiss(VisitorId visitor, std::string_view reason) {
    Processes& processes = visitors_.at(visitor);
    processes.may_launch = false;
    send_reply(processes.link, {Verdict::dismiss, std::string(reason)});
    end_arcade(visitor, SIGTERM);
}

void Connections::dismiss_all(std::string_view reason) {
    for (const auto& [visitor, processes] : visitors_) {
        dismiss(visitor, reason);
    }
    const Time limit = Clock::now() + time_to_stop;
    while (!visitors_.empty() && Clock::now() < limit) {
        std::array entries{poll_entry()};
        poll_until(entries, std::min(limit, deadline()));
        attend();
    }
}

}  // namespace arcade::host
