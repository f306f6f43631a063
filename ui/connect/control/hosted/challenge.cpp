#include "ui/connect/control/hosted/challenge.hpp"

#include "engine/connect/hosted/match.hpp"
#include "engine/connect/shape_format.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/set_up.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view last_challenge = "challenge";
constexpr std::size_t longest_guest_name = 20;

/// A form steps through the usual ones, and any can be typed.
control::Setting time_setting(hosted::TimeControl& time) {
    control::Setting setting = control::choice_setting(
        {"Time", "Minutes each, plus seconds for every move; or days for a move.", "Clock"}, time,
        hosted::usual_time_controls, [](const hosted::TimeControl& choice) {
            return control::ChoiceName{choice.text(), capitalised(choice.description())};
        });
    setting.range = "none, 5+3 or the like, or 3 days";
    setting.set = [&time](std::string_view typed) -> Status {
        const Result<hosted::TimeControl> parsed = hosted::TimeControl::parse(typed);
        if (!parsed) {
            return parsed.error();
        }
        time = *parsed;
        return {};
    };
    return setting;
}

control::ChoiceName opener_choice(hosted::Opener opener) {
    if (opener == hosted::Opener::by_turns) {
        return {"by turns", "By turns", {"turns"}};
    }
    return opener == hosted::Opener::challenger
               ? control::ChoiceName{"yes", "You", {"y", "first"}}
               : control::ChoiceName{"no", "They do", {"n", "second"}};
}

}  // namespace

ChallengeSetUp::ChallengeSetUp(Preferences& preferences, std::string opponent)
    : preferences_(preferences), opponent_(std::move(opponent)) {
    const Fields last = overlaid(usual_terms().encode(), preferences.recall(last_challenge));
    if (const auto kept = hosted::Terms::decode(std::string(Match::kind), last)) {
        start_from(*kept);
    }
}

void ChallengeSetUp::start_from(const hosted::Terms& terms) {
    if (const Result<Shape> board = decode_shape(terms.rules)) {
        shape = *board;
        rated_ = made_fair(terms).rated;
        time_ = made_fair(terms).time;
        swap_rule_ = terms.swap_rule;
    }
}

hosted::Terms ChallengeSetUp::terms() const {
    return {std::string(Match::kind), encode_shape(shape), rated_, time_, swap_rule_};
}

control::Setting ChallengeSetUp::opponent_setting() {
    return control::text_setting(
        {"Opponent", "Type a name, even of someone who has not come yet.", "Whom"}, opponent_,
        longest_guest_name, "anyone");
}

control::Settings ChallengeSetUp::term_settings(bool with_opener) {
    control::Settings all{
        control::switch_setting(
            {"Stakes", "A rated match is four in a row, on 7x6 or larger, with a deadline.",
             "Rated"},
            rated_, "Friendly", "Rated"),
        time_setting(time_)};
    if (with_opener) {
        all.push_back(control::choice_setting(
            {"Opener", "By turns, it is whoever did not open your last match, or else a lot.",
             "Do you open"},
            opener_,
            std::array{hosted::Opener::by_turns, hosted::Opener::challenger,
                       hosted::Opener::opponent},
            opener_choice));
    }
    all.push_back(swap_rule_setting(swap_rule_));
    return all;
}

Result<hosted::Proposal> ChallengeSetUp::accept() const {
    for (const Status& allowed : {check_shape(shape), check_terms(terms())}) {
        if (!allowed) {
            return allowed.error();
        }
    }
    preferences_.remember(last_challenge, overlaid({{"swap", ""}}, terms().encode()));
    return hosted::Proposal{std::string(trim(opponent_)), terms(), opener_};
}

}  // namespace arcade::connect
