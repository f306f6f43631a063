// How soon the route answers, for a newcomer and after ten years: bench_route EMPTY_FOLDER

#include <algorithm>
#include <chrono>
#include <exception>

#include <fmt/core.h>

#include "app/store/store.hpp"
#include "assets/assets.hpp"
#include "engine/connect/study/saved_board.hpp"
#include "tests/bench/table.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/opening.hpp"
#include "ui/connect/control/route.hpp"

namespace arcade::bench {
namespace {

constexpr double frame_ms = 33;
constexpr int ten_years = 3652;
constexpr int repeats = 21;

/// Every opening move, and as many mistakes as a review a day can keep. One in ten is due.
void practise_for(int days, const connect::Services& services) {
    connect::Practice practice = practice_of(services);
    Random random(Seed{1});
    const auto meet = [&](const std::string& key) {
        random.chance(10) ? practice.schedule().miss(key) : practice.schedule().recall(key);
    };
    for (int mistake = 0; mistake < 3 * days; ++mistake) {
        connect::Board board;
        while (board.move_count() < 20 && !board.over()) {
            std::ignore = board.drop(random.pick(board.open_columns()));
        }
        board.take_back();
        const char column = board.open_columns().front().letter();
        meet(fmt::format("mistake {} {} {} win", encode_board(board), column, column));
    }
    const auto& entries = connect::study_material().openings.entries();
    for (const auto& entry :
         std::span(entries).first(std::min<std::size_t>(days, entries.size()))) {
        meet(opening_key(entry.position));
    }
}

template <class Work>
double median_ms(int times, const Work& work) {
    std::vector<double> taken;
    for (int time = 0; time < times; ++time) {
        const auto start = std::chrono::steady_clock::now();
        work();
        taken.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }
    std::ranges::sort(taken);
    return taken[taken.size() / 2];
}

void measure(Table& table, const std::string& folder, int days) {
    store::Store store(folder, fmt::format("after {} days", days));
    SeedSequence seeds(Seed{1});
    connect::Computer computer(asset("connect/book.bin"));
    const connect::Services services({.archive = store, .preferences = store, .seeds = seeds},
                                     computer);
    practise_for(days, services);
    const auto time = [&](std::string_view what, const auto& work) {
        table.limit(fmt::format("After {} days: {}", days, what), median_ms(repeats, work), "ms",
                    frame_ms);
    };

    time("the route's page", [&] { const connect::RouteController page(services); });
    connect::Exercises set = *due_exercises(services);
    time("an answer, saved, and the next position", [&] {
        connect::ExerciseController task(set, services);
        std::ignore = task.advance();
        std::ignore = task.drop(task.exercise().answers.front());
        std::ignore = task.go_on();
        set = std::get<connect::Exercises>(task.take_navigation().destination.value());
    });
    time("a new line in the opening trainer",
         [&] { const connect::OpeningController line({}, services); });
}

}  // namespace
}  // namespace arcade::bench

int main(int count, char** arguments) try {
    if (count != 2) {
        std::fputs("Usage: bench_route EMPTY_FOLDER\n", stderr);
        return 2;
    }
    using arcade::bench::Table;
    Table table;
    Table::note(
        "Reading the lessons, puzzles and repertoires, once",
        arcade::bench::median_ms(1, [] { std::ignore = arcade::connect::study_material(); }), "ms");
    for (const int days : {100, arcade::bench::ten_years}) {
        arcade::bench::measure(table, arguments[1], days);
    }
    return table.all_held() ? 0 : 1;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "bench_route: %s\n", failure.what());
    return 1;
}
