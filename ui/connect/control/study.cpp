#include "ui/connect/control/study.hpp"

#include "assets/assets.hpp"
#include "engine/connect/reasons/good_move.hpp"

namespace arcade::connect {

const StudyMaterial& study_material() {
    static const StudyMaterial material{*parse_lessons(asset("connect/lessons.txt")),
                                        *parse_puzzles(asset("connect/puzzles.txt")),
                                        *Repertoire::parse(asset("connect/repertoire.txt")),
                                        *Repertoire::parse(asset("connect/defences.txt"))};
    return material;
}

Practice practice_of(const Services& services) {
    return {study_material(), services.preferences, services.today()};
}

Route route_of(const Services& services) {
    return {study_material(), services.archive, services.preferences, services.today()};
}

Reason explain_right_move(const Board& board, Column column, Computer& computer,
                          const std::stop_token& stop) {
    Oracle& oracle = computer.oracle();
    // With the other columns unknown, nothing is said of them.
    ColumnValues values(board);
    Reason reason;
    oracle.in_one_turn(
        [&] {
            if (const auto value = oracle.forecast(board, column, oracle.reach(board), stop)) {
                values.set(column, *value);
            }
            reason = explain_good_move(board, column, values, oracle, stop);
        },
        stop);
    return reason;
}

}  // namespace arcade::connect
