#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/host/system/waiting.hpp"
#include "tests/hosting/harness/host.hpp"

namespace arcade::test {

/// Hundreds of OpenSSH clients of a host with an open door, each known by a number.
class Crowd {
public:
    explicit Crowd(Host& host);

    /// They share one key, since making each takes as long as a login.
    [[nodiscard]] Launch client(Ssh ssh) const;
    /// It takes the place of any client with that number.
    void connect(int number, const Ssh& ssh);
    [[nodiscard]] Process& operator[](int number) { return clients_.at(number); }

    /// Sleeps until some clients have written or the deadline has come. Returns those that have,
    /// with their output taken in.
    std::vector<int> wait(host::Time deadline);

private:
    Host& host_;
    Descriptor epoll_;
    std::map<int, Process> clients_;
};

}  // namespace arcade::test
