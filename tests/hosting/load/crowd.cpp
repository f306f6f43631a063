#include "tests/hosting/load/crowd.hpp"

#include <algorithm>
#include <array>

#include <sys/epoll.h>

#include "app/host/system/programs.hpp"

namespace arcade::test {

Crowd::Crowd(Host& host)
    : host_(host), epoll_(checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1")) {
    host::raise_descriptor_limit();
}

Launch Crowd::client(Ssh ssh) const {
    ssh.keys = {"crowd"};
    Launch launch = host_.client(ssh);
    launch.environment["TERM"] = "xterm-256color";
    return launch;
}

void Crowd::connect(int number, const Ssh& ssh) {
    clients_.erase(number);
    const Process& process = clients_.try_emplace(number, client(ssh)).first->second;
    epoll_event event{.events = EPOLLIN, .data = {.fd = number}};
    checked(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, process.output_descriptor(), &event),
            "epoll_ctl");
}

std::vector<int> Crowd::wait(host::Time deadline) {
    std::array<pollfd, 2> entries{
        {{epoll_.get(), POLLIN}, {host_.process().output_descriptor(), POLLIN}}};
    host::poll_until(entries, deadline);
    if (entries.back().revents != 0) {
        host_.process().read_available();
    }
    std::array<epoll_event, 16> events{};
    std::vector<int> ready(std::max(epoll_wait(epoll_.get(), events.data(), events.size(), 0), 0));
    for (std::size_t i = 0; i < ready.size(); ++i) {
        ready[i] = events[i].data.fd;
        clients_.at(ready[i]).read_available();
    }
    return ready;
}

}  // namespace arcade::test
