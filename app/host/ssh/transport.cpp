#include "app/host/ssh/transport.hpp"

#include <array>

#include <malloc.h>
#include <sys/socket.h>

namespace arcade::host {
namespace {

/// The first two bring a keep-alive, and the last the end.
constexpr int periods_of_silence = 3;

/// Longer than the packets that clients send only to keep a connection alive.
constexpr std::uint64_t shortest_key_request = 64;

constexpr std::uint64_t bytes_between_heap_checks = 65'536;

std::size_t heap_in_use() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// Closing a socket with unread input resets it, which may discard our last words.
void wait_for_client_to_close(int socket) {
    shutdown(socket, SHUT_WR);
    const Time deadline = Clock::now() + std::chrono::milliseconds(500);
    std::array<pollfd, 1> entries{{{socket, POLLIN}}};
    std::array<char, 4096> discarded{};
    do {
        poll_until(entries, deadline);
    } while (Clock::now() < deadline && read(socket, discarded.data(), discarded.size()) > 0);
}

}  // namespace

Transport::Transport(const HostKey& host_key, Descriptor socket, const Limits& limits)
    : limits_(limits),
      socket_(std::move(socket)),
      session_(host_key.accept(socket_.get())),
      event_(ssh_event_new()),
      traffic_(limits.traffic) {
    ssh_set_blocking(session(), 0);
    ssh_set_counters(session(), &counter_, &packets_);
    // This only starts the exchange, which goes on in `run`.
    failed_ = !event_ || ssh_handle_key_exchange(session()) == SSH_ERROR ||
              ssh_event_add_session(event_.get(), session()) != SSH_OK;
}

pollfd Transport::poll_entry() const {
    return {socket_.get(), static_cast<short>(has_unsent_bytes() ? POLLIN | POLLOUT : POLLIN)};
}

Time Transport::deadline() const {
    const bool received_while_sending = counter_.in_bytes != counted_bytes_;
    return received_while_sending || !is_open() ? Time{} : next_keep_alive_;
}

void Transport::run(Time now) {
    const ssh_counter_struct before = packets_;
    failed_ = failed_ || ssh_event_dopoll(event_.get(), 0) == SSH_ERROR;
    if (packets_.out_packets != before.out_packets) {
        unanswered_since_.reset();
    } else if (packets_.in_bytes >= before.in_bytes + shortest_key_request) {
        unanswered_since_ = now;
    }
    if (counter_.in_bytes != counted_bytes_) {
        count_traffic(now);
        if (next_keep_alive_ != never) {
            start_keep_alives(now);
        }
    } else if (now >= next_keep_alive_) {
        next_keep_alive_ = now + limits_.silence / periods_of_silence;
        if (++unanswered_keep_alives_ < periods_of_silence) {
            // When it may not block, libssh spends one call on collecting the previous answer.
            ssh_send_keepalive(session());
            ssh_send_keepalive(session());
        }
    }
}

void Transport::count_traffic(Time now) {
    const std::uint64_t before = std::exchange(counted_bytes_, counter_.in_bytes);
    traffic_.spend(static_cast<std::int64_t>(counted_bytes_ - before), now);
    const bool checks_heap =
        before / bytes_between_heap_checks != counted_bytes_ / bytes_between_heap_checks;
    flooded_ = flooded_ || traffic_.available(now) < 0 ||
               (checks_heap && heap_in_use() > limits_.connection_memory);
}

void Transport::start_keep_alives(Time now) {
    next_keep_alive_ = now + limits_.silence / periods_of_silence;
    unanswered_keep_alives_ = 0;
}

bool Transport::is_open() const {
    return !failed_ && unanswered_keep_alives_ < periods_of_silence &&
           (ssh_get_status(session()) & (SSH_CLOSED | SSH_CLOSED_ERROR)) == 0;
}

bool Transport::has_unsent_bytes() const {
    return (ssh_get_status(session()) & SSH_WRITE_PENDING) != 0;
}

void Transport::disconnect(const std::string& reason) {
    if (!is_open()) {
        return;
    }
    ssh_blocking_flush(session(), 500);
    // libssh writes at once only if it has just seen that the socket has room.
    ssh_event_dopoll(event_.get(), 0);
    ssh_session_set_disconnect_message(session(), reason.c_str());
    ssh_disconnect(session());
    wait_for_client_to_close(socket_.get());
}

}  // namespace arcade::host
