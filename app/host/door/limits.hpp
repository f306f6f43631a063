#pragma once

#include <chrono>
#include <cstddef>

#include "app/host/door/token_bucket.hpp"

namespace arcade::host {

/// Everything that the host bounds. docs/hosting.md states these figures.
struct Limits {
    int guests = 2000;
    /// Connections at once from one network, and new names a day.
    int per_address = 20;
    /// Tunnels arrive on loopback, so that one address there stands for many people.
    bool exempt_loopback = true;
    int names = 10'000;

    int unfinished_logins = 500;
    Clock::duration login_time = std::chrono::minutes(2);
    int attempts_per_login = 100;
    int answers_per_login = 3;
    Rate wrong_answers{10, std::chrono::seconds(10)};

    /// A client that is silent for a third of this is sent a keep-alive.
    Clock::duration silence = std::chrono::seconds(90);

    int columns = 500;
    int rows = 200;
    std::size_t command_bytes = 1024;

    /// Bytes passed on to the arcade: 2,000 a second.
    Rate input{8'000, std::chrono::microseconds(500)};
    /// Typed bytes that may wait for their turn.
    std::size_t input_backlog = 256'000;
    /// Bytes of any kind from the client: 20,000 a second.
    Rate traffic{2'000'000, std::chrono::microseconds(50)};
    /// The heap of one connection's process, where libssh queues replies that nobody reads.
    std::size_t connection_memory = 32'000'000;
};

}  // namespace arcade::host
