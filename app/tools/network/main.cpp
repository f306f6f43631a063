#include <filesystem>
#include <fstream>
#include <optional>
#include <stdexcept>

#include <fmt/core.h>

#include "app/tools/files.hpp"
#include "app/tools/network/learner.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect::network {
namespace {

namespace fs = std::filesystem;

struct Schedule {
    int last_round = 0;
    int games = 0;
    int nodes = 0;
    int thousands_of_draws = 0;
    int rate_in_millionths = 0;
};

/// Scratch files hold things as they lie in memory.
template <class Item>
void read_onto(std::vector<Item>& items, const fs::path& path) {
    const std::size_t had = items.size();
    items.resize(had + fs::file_size(path) / sizeof(Item));
    const std::span bytes = std::as_writable_bytes(std::span(items).subspan(had));
    if (!std::ifstream(path, std::ios::binary)
             .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        throw std::runtime_error("Cannot read " + path.string() + ".");
    }
}

fs::path file_of(const fs::path& folder, std::string_view kind, int round) {
    return folder / fmt::format("{}-{}", kind, round);
}

RealLayers& read_layers(std::vector<RealLayers>& store, const fs::path& path) {
    read_onto(store, path);
    if (fs::file_size(path) != sizeof(RealLayers)) {
        throw std::runtime_error(path.string() + " was made for other layers.");
    }
    return store.front();
}

/// A round depends only on its number and on the files of those before it.
void run_round(const fs::path& folder, int round, const Schedule& schedule) {
    Random random(derive(Seed{}, round));
    std::vector<RealLayers> store;
    RealLayers& layers = round == 1 ? store.emplace_back(*untrained_layers(random))
                                    : read_layers(store, file_of(folder, "layers", round - 1));
    std::vector<Example> examples =
        play_games(*rounded(layers), schedule.games, schedule.nodes, random);
    tools::replace_file(file_of(folder, "examples", round), std::as_bytes(std::span(examples)));
    const Errors errors = errors_of(layers, examples);
    fmt::print("Round {}: {} new examples, with errors of {:.4f} in value and {:.3f} in rating\n",
               round, examples.size(), errors.value, errors.rating);
    std::fflush(stdout);

    // The earliest games were played too badly to be worth keeping.
    for (int earlier = round / 3 + 1; earlier < round; ++earlier) {
        read_onto(examples, file_of(folder, "examples", earlier));
    }
    if (examples.empty()) {
        throw std::runtime_error("There are no examples yet: ask for some games.");
    }
    learn(layers, examples, std::int64_t{1000} * schedule.thousands_of_draws,
          static_cast<float>(schedule.rate_in_millionths) / 1e6F, random);
    tools::replace_file(folder / "weights.bin", std::as_bytes(std::span(rounded(layers).get(), 1)));
    tools::replace_file(file_of(folder, "layers", round), std::as_bytes(std::span(store)));
}

std::optional<Schedule> schedule_from(std::span<char*> words) {
    std::vector<int> numbers;
    for (const char* word : words) {
        numbers.push_back(parse_integer(word).value_or(-1));
    }
    const auto in_range = [](int number) { return number >= 0 && number <= 10'000'000; };
    if (numbers.size() != 5 || !std::ranges::all_of(numbers, in_range)) {
        return std::nullopt;
    }
    return Schedule{numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]};
}

}  // namespace
}  // namespace arcade::connect::network

int main(int count, char** arguments) try {
    using namespace arcade::connect::network;
    const auto schedule =
        count > 2 ? schedule_from(std::span(arguments, count).subspan(2)) : std::nullopt;
    if (!schedule) {
        std::fputs(
            "Usage: train_network FOLDER LAST_ROUND GAMES NODES THOUSANDS_OF_DRAWS RATE\n"
            "Runs the rounds that FOLDER lacks. Each plays GAMES at NODES a move, and then learns\n"
            "from so many examples, at RATE millionths a step. The result is FOLDER/weights.bin,\n"
            "which belongs in engine/connect/network.\n",
            stderr);
        return 2;
    }
    fs::create_directories(arguments[1]);
    for (int round = 1; round <= schedule->last_round; ++round) {
        if (!fs::exists(file_of(arguments[1], "layers", round))) {
            run_round(arguments[1], round, *schedule);
        }
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
