// Writes assets/connect/repertoire.txt or defences.txt to standard output.

#include <cstdio>
#include <ctime>
#include <limits>

#include <fmt/core.h>

#include "app/tools/repertoire/defences.hpp"
#include "app/tools/repertoire/lines.hpp"
#include "app/tools/repertoire/proof_graph.hpp"
#include "assets/assets.hpp"
#include "engine/core/text.hpp"

namespace {

namespace connect = arcade::connect;

constexpr const char* repertoire_heading =
    "# Made by app/tools/repertoire. Each line: the moves so far, O's move, and then either\n"
    "#   for each column, how likely X is to reply there: each step is twice the last; or\n"
    "#   \"+\" and the columns of the spare cells, where the line ends in following up.\n"
    "# After a reply that leads to no line here, O has a short forced win.\n";
constexpr const char* defences_heading =
    "# Made by app/tools/repertoire. Each line: the moves so far, X's move, and for each\n"
    "# column 3 if O then wins there, or 1 if O does not and the answer is a line here.\n";

/// Each round explores more than the last.
connect::ChosenMoves smallest_proof(connect::solver::Solver& solver, int rounds) {
    connect::ProofGraph graph(solver);
    connect::ChosenMoves best;
    int least = std::numeric_limits<int>::max();
    double caution = 0.6;
    for (int round = 1; round <= rounds; ++round, caution *= 0.85) {
        // The proof in hand looks the better for its shared lines, so the others get a chance
        // first.
        graph.complete(caution, 1 + 0.05F * static_cast<float>(round % 5));
        for (int times = 0; times < 3; ++times) {
            graph.complete(caution, 1);
        }
        graph.shrink();
        if (graph.size() < least) {
            least = graph.size();
            best = graph.moves();
        }
        fmt::print(stderr, "{:5} s  round {}: {} moves to learn, of {} positions seen\n",
                   std::clock() / CLOCKS_PER_SEC, round, graph.size(), graph.positions_seen());
    }
    return best;
}

}  // namespace

int main(int count, char** arguments) try {
    const std::string_view what = count == 2 ? arguments[1] : "";
    const int rounds = arcade::parse_integer(what).value_or(0);
    if (rounds < 1 && what != "defences") {
        std::fputs(
            "Usage: make_repertoire ROUNDS > assets/connect/repertoire.txt\n"
            "       make_repertoire defences > assets/connect/defences.txt\n",
            stderr);
        return 2;
    }
    const std::string_view book = arcade::asset("connect/book.bin");
    connect::solver::Solver solver(
        {.table_bytes = std::size_t{256} << 20, .book = *connect::solver::Book::from(book)});
    if (rounds < 1) {
        fmt::print("{}{}", defences_heading, connect::defence_lines(solver));
    } else {
        connect::Computer computer(book);
        fmt::print("{}{}", repertoire_heading,
                   repertoire_lines(smallest_proof(solver, rounds), computer));
    }
    return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "make_repertoire: %s\n", failure.what());
    return 1;
}
