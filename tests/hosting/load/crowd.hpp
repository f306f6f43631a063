#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/host/system/waiting.hpp"
#include "tests/hosting/load/light_client.hpp"

namespace arcade::test {

/// The clients of a host with an open door, each known by a number.
class Crowd {
public:
    explicit Crowd(Host& host);

    /// They share one key, since making each takes as long as a login.
    [[nodiscard]] Launch client(Ssh ssh) const;
    /// An OpenSSH client. It takes the place of any with that number.
    void connect(int number, const Ssh& ssh);
    [[nodiscard]] Process& operator[](int number) { return clients_.at(number); }
    void connect_light(int number, Ssh ssh);
    /// All that a command prints.
    [[nodiscard]] std::string ask(const std::string& name, const std::string& command) const;

    /// These serve both kinds of client.
    void send(int number, std::string_view bytes);
    [[nodiscard]] std::string take_output(int number);

    /// Sleeps until some clients have written or the deadline has come. Returns those that have.
    /// An OpenSSH client's output is taken in. A light one stays ready until `take_output`.
    std::vector<int> wait(host::Time deadline);

private:
    void watch(int number, int descriptor);

    Host& host_;
    Descriptor epoll_;
    std::map<int, Process> clients_;
    /// How much of each one's output has been taken.
    std::map<int, std::size_t> taken_;
    std::map<int, LightClient> light_clients_;
};

}  // namespace arcade::test
