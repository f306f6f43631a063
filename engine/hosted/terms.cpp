#include "engine/hosted/terms.hpp"

#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

std::string take_field(Fields& fields, const std::string& name) {
    auto field = fields.extract(name);
    return field ? std::move(field.mapped()) : std::string();
}

}  // namespace

std::string Terms::description() const {
    return (rated ? "rated, " : "friendly, ") + time.description() +
           (swap_rule ? ", swap rule" : "");
}

Status Terms::check() const {
    if (rated && time.kind == TimeControl::Kind::none) {
        return Error{
            "A rated match needs a clock, or days for a move. Give one, or make it friendly."};
    }
    return {};
}

Fields Terms::encode() const {
    Fields own{{"rated", rated ? "yes" : "no"}, {"clock", time.text()}};
    if (swap_rule) {
        own["swap"] = "yes";
    }
    return overlaid(rules, own);
}

Result<Terms> Terms::decode(std::string kind, Fields fields) {
    const bool rated = take_field(fields, "rated") == "yes";
    const bool swap_rule = take_field(fields, "swap") == "yes";
    return TimeControl::parse(take_field(fields, "clock")).map([&](TimeControl time) {
        return Terms{std::move(kind), std::move(fields), rated, time, swap_rule};
    });
}

Fields Pairing::category() const {
    return {{"shared", terms.rated ? "rated" : "friendly"}};
}

Fields Pairing::encode() const {
    Fields own{{"shared", "match"},
               {"opener", players[0]},
               {"second", players[1]},
               {"begun", std::to_string(begun)}};
    if (!tournament.empty()) {
        own["tournament"] = tournament;
    }
    if (slow) {
        own["slow"] = "yes";
    }
    return overlaid(terms.encode(), own);
}

Result<Pairing> Pairing::decode(std::string kind, Fields fields) {
    const std::optional<Millis> begun = parse_integer<Millis>(take_field(fields, "begun"));
    const std::array players{take_field(fields, "opener"), take_field(fields, "second")};
    const std::string tournament = take_field(fields, "tournament");
    const bool slow = take_field(fields, "slow") == "yes";
    if (take_field(fields, "shared") != "match" || !begun || *begun < 0 || *begun > end_of_time) {
        return Error{"It is not a match between two guests."};
    }
    return Terms::decode(std::move(kind), std::move(fields)).map([&](Terms terms) {
        return Pairing{std::move(terms), players, *begun, tournament, slow};
    });
}

}  // namespace arcade::hosted
