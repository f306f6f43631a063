#include "tests/hosting/load/crowd.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <sys/epoll.h>

#include "app/host/system/programs.hpp"

namespace arcade::test {
namespace {

constexpr const char* crowds_key = "crowd";

}  // namespace

Crowd::Crowd(Host& host)
    : host_(host), epoll_(checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1")) {
    host::raise_descriptor_limit();
}

Launch Crowd::client(Ssh ssh) const {
    ssh.keys = {crowds_key};
    Launch launch = host_.client(ssh);
    launch.environment["TERM"] = "xterm-256color";
    return launch;
}

void Crowd::connect(int number, const Ssh& ssh) {
    clients_.erase(number);
    taken_.erase(number);
    watch(number, clients_.try_emplace(number, client(ssh)).first->second.output_descriptor());
}

void Crowd::connect_light(int number, Ssh ssh) {
    ssh.keys = {crowds_key};
    light_clients_.erase(number);
    watch(number, light_clients_.try_emplace(number, host_, ssh).first->second.descriptor());
}

std::string Crowd::ask(const std::string& name, const std::string& command) const {
    return LightClient(host_, {.name = name, .command = command, .keys = {crowds_key}})
        .read_to_end();
}

void Crowd::watch(int number, int descriptor) {
    epoll_event event{.events = EPOLLIN, .data = {.fd = number}};
    checked(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, descriptor, &event), "epoll_ctl");
}

void Crowd::send(int number, std::string_view bytes) {
    clients_.contains(number) ? clients_.at(number).send(bytes)
                              : light_clients_.at(number).send(bytes);
}

std::string Crowd::take_output(int number) {
    if (!clients_.contains(number)) {
        return light_clients_.at(number).take_output();
    }
    const std::string& output = clients_.at(number).out();
    return output.substr(std::exchange(taken_[number], output.size()));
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
        if (clients_.contains(ready[i])) {
            clients_.at(ready[i]).read_available();
        }
    }
    return ready;
}

}  // namespace arcade::test
