#include <fstream>
#include <optional>
#include <stdexcept>

#include <fmt/core.h>

#include "app/tools/files.hpp"
#include "app/tools/ordering/training.hpp"
#include "engine/core/text.hpp"

namespace {

using arcade::connect::solver::Example;

constexpr int training_passes = 12;

/// Examples are dear, so a scratch file keeps them, as they lie in memory, from round to round.
std::vector<Example> read_examples(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<Example> examples;
    for (Example example{}; file.read(reinterpret_cast<char*>(&example), sizeof example);) {
        examples.push_back(example);
    }
    return examples;
}

void train(const std::string& examples_path, std::uint64_t nodes, const std::string& weights_path) {
    std::vector<Example> examples = read_examples(examples_path);
    arcade::Random random{arcade::Seed{examples.size()}};
    const std::vector<Example> fresh = arcade::connect::solver::gather_examples(nodes, random);
    examples.insert(examples.end(), fresh.begin(), fresh.end());
    if (examples.empty()) {
        throw std::runtime_error("There are no examples yet: ask for some nodes.");
    }
    arcade::tools::replace_file(examples_path, std::as_bytes(std::span(examples)));

    random.shuffle(std::span(examples));
    const std::size_t held_out = examples.size() / 50 + 1;
    arcade::connect::solver::Trainer trainer(random);
    trainer.train(std::span(examples).subspan(held_out), training_passes);
    fmt::print("{} examples; on those held out, its order takes {:.3f} times the fewest nodes\n",
               examples.size(), trainer.waste(std::span(examples).first(held_out)));
    const std::string source = trainer.source();
    arcade::tools::replace_file(weights_path, std::as_bytes(std::span(source)));
}

}  // namespace

int main(int count, char** arguments) {
    const auto millions = count == 4 ? arcade::parse_integer<unsigned>(arguments[2]) : std::nullopt;
    if (!millions) {
        std::fputs(
            "Usage: train_ordering EXAMPLES MILLIONS_OF_NODES WEIGHTS\n"
            "Adds to the file EXAMPLES, trains on all of it, and writes WEIGHTS, which\n"
            "belongs at engine/connect/solver/weights.inc.\n",
            stderr);
        return 2;
    }
    try {
        train(arguments[1], std::uint64_t{1'000'000} * *millions, arguments[3]);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
