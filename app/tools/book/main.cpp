#include <charconv>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

#include "app/tools/book/generator.hpp"

namespace {

namespace solver = arcade::connect::solver;

std::optional<int> positive_number(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc{} && end == text.end() && number > 0 ? std::optional(number)
                                                                   : std::nullopt;
}

/// A file that does not exist yet is an empty book.
std::string read_book(const std::string& path) {
    if (!std::filesystem::exists(path)) {
        return solver::Book::encode({});
    }
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

/// The old book stays whole until the new one is, so the generator can be stopped at any time.
void write_book(const std::string& path, const std::string& bytes) {
    const std::string draft = path + ".new";
    std::ofstream file(draft, std::ios::binary);
    file << bytes;
    file.close();
    if (!file) {
        throw std::runtime_error("Cannot write " + draft + ".");
    }
    std::filesystem::rename(draft, path);
}

void extend_book(const std::string& path, int threads, std::size_t table_bytes) {
    const std::string bytes = read_book(path);
    const auto book = solver::Book::from(bytes);
    if (!book) {
        throw std::runtime_error(book.error().message);
    }
    const auto start = std::chrono::steady_clock::now();
    const auto save = [&](const solver::BookGenerator::Checkpoint& checkpoint) {
        write_book(path, checkpoint.book);
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        fmt::print(stderr, "{:6.0f} s  {:2} moves: {} of {} positions; the book has {} bytes\n",
                   elapsed.count(), checkpoint.moves_played, checkpoint.done, checkpoint.total,
                   checkpoint.book.size());
    };
    solver::BookGenerator(*book, threads, table_bytes, save).run();
}

}  // namespace

int main(int count, char** arguments) {
    const auto threads = count == 4 ? positive_number(arguments[2]) : std::nullopt;
    const auto megabytes = count == 4 ? positive_number(arguments[3]) : std::nullopt;
    if (!threads || !megabytes) {
        std::fputs(
            "Usage: make_book FILE THREADS TABLE_MEGABYTES\n"
            "Creates or continues the opening book in FILE.\n",
            stderr);
        return 2;
    }
    try {
        extend_book(arguments[1], *threads, static_cast<std::size_t>(*megabytes) << 20);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", arguments[1], error.what());
        return 1;
    }
}
