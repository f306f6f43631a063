#include "app/matches/game_threads.hpp"

#include <atomic>
#include <future>
#include <vector>

#include <poll.h>

#include "app/loop/signals.hpp"
#include "assets/assets.hpp"

namespace arcade::app {

GameThreads::GameThreads(int threads) {
    for (int thread = 0; thread < threads; ++thread) {
        computers_.emplace_back(asset("connect/book.bin"));
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        struct sigaction now{};
        if (sigaction(signal, nullptr, &now) == 0 && now.sa_handler != SIG_IGN) {
            pipe_.catch_signal(signal, SelfPipe::forward);
        }
    }
}

void GameThreads::play(int first, int end, const Game& game,
                       const std::function<void(int)>& report) {
    std::atomic<int> next = first;
    std::atomic<int> over = first;
    const auto work = [&](connect::Computer& computer) {
        for (int index = 0; !interrupted() && (index = next++) < end;) {
            try {
                game(index, computer, stop_.get_token());
            } catch (...) {
                stop_.request_stop();
                throw;
            }
            if (++over == end) {
                pipe_.wake();
            }
        }
    };
    std::vector<std::future<void>> threads;
    try {
        while (threads.size() < computers_.size() && std::ssize(threads) < end - first) {
            threads.push_back(
                std::async(std::launch::async, work, std::ref(computers_[threads.size()])));
        }
    } catch (...) {
        // Or those that did start would play every game before the failure was told.
        stop_.request_stop();
        throw;
    }
    do {
        report(over);
        wait_briefly();
    } while (over < end && !interrupted());
    for (std::future<void>& thread : threads) {
        thread.get();
    }
}

void GameThreads::wait_briefly() {
    pollfd woken{pipe_.descriptor(), POLLIN};
    poll(&woken, 1, 200);
    for (const int signal : pipe_.take_signals()) {
        if (stop_.request_stop()) {
            die_of_signal_at_exit(signal);
        }
    }
}

}  // namespace arcade::app
