#include "app/commands/input_lines.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "engine/core/exported_text.hpp"
#include "engine/core/line_reader.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {

ExitStatus answer_lines(const Arguments& arguments, const Streams& streams,
                        const LineAnswerer& answer, const FileAdvice& advise) {
    const std::string path = arguments.text("FILE").value_or("-");
    const auto unreadable = [&] {
        const std::string reason = std::generic_category().message(errno);
        const std::string source = path == "-" ? "standard input" : printable(path);
        return std::runtime_error(
            fmt::format("Cannot read {}: {}.{}", source, reason, advise(source)));
    };
    std::ifstream file;
    if (path != "-") {
        file.open(path, std::ios::binary);
        if (!file) {
            throw unreadable();
        }
    }
    std::istream& in = file.is_open() ? file : streams.in;

    ExitStatus status = ExitStatus::success;
    LineReader reader(in);
    while (const std::optional<Result<std::string>> line = reader.next()) {
        if (*line && is_markup_line(**line)) {
            continue;
        }
        const Status answered = *line ? answer(**line) : line->error();
        if (!streams.out.flush()) {
            throw std::runtime_error("Cannot write to standard output.");
        }
        if (!answered) {
            streams.err << fmt::format("arcade: line {}: {}\n", reader.line_number(),
                                       answered.error().message)
                        << std::flush;
            status = ExitStatus::failure;
        }
    }
    if (in.bad()) {
        throw unreadable();
    }
    return status;
}

}  // namespace arcade::app
