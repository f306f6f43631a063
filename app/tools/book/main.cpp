#include <chrono>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

#include "app/tools/book/generator.hpp"
#include "app/tools/files.hpp"
#include "engine/core/text.hpp"

namespace {

namespace solver = arcade::connect::solver;

/// A file that does not exist yet is an empty book.
std::string read_book(const std::string& path) {
    if (!std::filesystem::exists(path)) {
        return solver::Book::encode({});
    }
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

void extend_book(const std::string& path, int games, int threads, std::size_t table_bytes) {
    const std::string bytes = read_book(path);
    const auto book = solver::Book::from(bytes);
    if (!book) {
        throw std::runtime_error(book.error().message);
    }
    const auto start = std::chrono::steady_clock::now();
    const auto save = [&](const solver::BookGenerator::Checkpoint& checkpoint) {
        arcade::tools::replace_file(path, std::as_bytes(std::span(checkpoint.book)));
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        fmt::print(stderr, "{:6.0f} s  {:2} moves: {} of {} positions; the book has {} bytes\n",
                   elapsed.count(), checkpoint.moves_played, checkpoint.done, checkpoint.total,
                   checkpoint.book.size());
    };
    solver::BookGenerator generator(*book, threads, table_bytes, save);
    generator.cover_opening();
    generator.cover_likely_play(games);
}

}  // namespace

int main(int count, char** arguments) {
    const auto number = [&](int index) {
        return count == 5 ? arcade::parse_integer(arguments[index]).value_or(0) : 0;
    };
    const int games = number(2);
    const int threads = number(3);
    const int megabytes = number(4);
    if (games < 1 || threads < 1 || megabytes < 1) {
        std::fputs(
            "Usage: make_book FILE GAMES THREADS TABLE_MEGABYTES\n"
            "Creates or continues the opening book in FILE, with what comes up once in GAMES.\n",
            stderr);
        return 2;
    }
    try {
        extend_book(arguments[1], games, threads, static_cast<std::size_t>(megabytes) << 20);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", arguments[1], error.what());
        return 1;
    }
}
