#include "tests/bench/light/stopwatch.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>

namespace arcade::bench {

double now_ms() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(now).count();
}

Answer listen(const test::Pty& pty, double since, int silence_ms) {
    constexpr int patience_ms = 10'000;
    Answer answer{.bytes = pty.read(patience_ms)};
    answer.first_byte = answer.last_byte = now_ms() - since;
    if (answer.bytes.empty()) {
        throw std::runtime_error("The program did not answer.");
    }
    for (std::string more; !(more = pty.read(silence_ms)).empty(); answer.bytes += more) {
        answer.last_byte = now_ms() - since;
    }
    return answer;
}

Answer press(const test::Pty& pty, std::string_view keys, int silence_ms) {
    const double start = now_ms();
    if (pty.write(keys) != keys.size()) {
        throw std::runtime_error("The program is not reading its keys.");
    }
    return listen(pty, start, silence_ms);
}

double time_to_first_frame(const test::Launch& launch) {
    const double start = now_ms();
    const test::Pty pty(launch);
    const Answer answer = listen(pty, start, 30);
    if (answer.bytes.size() < 1000) {
        throw std::runtime_error(launch.program + " drew no frame: " + answer.bytes);
    }
    return answer.last_byte;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

}  // namespace arcade::bench
