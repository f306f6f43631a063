#include "app/host/server/log.hpp"

#include <cstdlib>
#include <ctime>
#include <string>
#include <utility>

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/core/text.hpp"

namespace arcade::host {

Log::~Log() {
    open();
}

void Log::open() {
    for (const std::string& line :
         std::exchange(held_, std::nullopt).value_or(std::vector<std::string>{})) {
        write(line);
    }
}

void Log::write(std::string_view message) {
    if (held_) {
        held_->emplace_back(message);
        return;
    }
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    const std::string date = fmt::format("{:%F %T}", local);
    std::string lines = fmt::format("{} {}\n", date, printable(message));
    if (dropped_ > 0) {
        lines.insert(0, fmt::format("{} Lost {} of the log.\n", date, counted(dropped_, "line")));
    }
    pollfd output{STDOUT_FILENO, POLLOUT};
    const bool written =
        poll(&output, 1, 0) == 1 && ::write(STDOUT_FILENO, lines.data(), lines.size()) > 0;
    dropped_ = written ? 0 : dropped_ + 1;
}

bool output_is_journal() {
    // The variable may be inherited, so systemd.exec(5) has it compared with the stream itself.
    const char* const journal = std::getenv("JOURNAL_STREAM");
    struct stat output{};
    return journal != nullptr && fstat(STDOUT_FILENO, &output) == 0 &&
           journal == fmt::format("{}:{}", output.st_dev, output.st_ino);
}

}  // namespace arcade::host
