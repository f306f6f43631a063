#include "ui/connect/control/study.hpp"

#include <algorithm>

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
    ColumnValues values(board);
    const auto find_value = [&](Column asked) {
        if (const auto value = oracle.forecast(board, asked, oracle.reach(board), stop)) {
            values.set(asked, *value);
        }
    };
    Reason reason;
    oracle.in_one_turn(
        [&] {
            find_value(column);
            // Beside a win the others can only show that it is the only one. Beside a loss, they
            // would have it called the longest defence, which it need not be.
            if (values.of(column).value_or(Forecast{}).outcome == Outcome::win) {
                std::ranges::for_each(values.unknown(), find_value);
            }
            reason = explain_good_move(board, column, values, oracle, stop);
        },
        stop);
    return reason;
}

}  // namespace arcade::connect
