// Choosing the terms of a challenge, in both front ends.

#include <fmt/format.h>

#include "engine/connect/online/match_text.hpp"
#include "engine/connect/shape_format.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/online/hosting.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/activities.hpp"
#include "ui/lobby/screens.hpp"
#include "ui/plain/connect/set_up.hpp"
#include "ui/plain/questions.hpp"

namespace arcade::connect {
namespace {

/// A challenge as it is being drawn up. It starts from the last one.
struct Offer {
    static constexpr std::string_view preference = "challenge";

    Offer(Preferences& preferences, std::string name) : opponent(std::move(name)) {
        const Fields last = overlaid(usual_terms().encode(), preferences.recall(preference));
        const auto terms = online::Terms::decode(std::string(Match::kind), last);
        if (const Result<Shape> last_shape = decode_shape(last); terms && last_shape) {
            shape = *last_shape;
            rated = terms->rated;
            time = terms->time;
        }
    }

    Result<Activity> send(online::Context& context, Preferences& preferences) const {
        if (const Status allowed = check_shape(shape); !allowed) {
            return allowed.error();
        }
        const online::Terms terms{std::string(Match::kind), encode_shape(shape), rated, time};
        preferences.remember(preference, terms.encode());
        return context.hub.challenge(trim(opponent), terms, opens).map([&](const auto& challenge) {
            return online::await(context, challenge);
        });
    }

    /// Empty for anyone.
    std::string opponent;
    Shape shape;
    bool rated = true;
    online::TimeControl time;
    bool opens = true;
};

class ChallengeScreen final : public kit::Form {
public:
    ChallengeScreen(online::Context& context, std::string opponent, kit::Services services)
        : context_(context),
          services_(std::move(services)),
          offer_(services_.preferences, std::move(opponent)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Challenge", board_name(offer_.shape)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "friends"; }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        kit::Field opponent = kit::text_field("Opponent", offer_.opponent, 20,
                                              "Type a name, even of someone who has not come yet.");
        opponent.value = offer_.opponent.empty() ? "Anyone" : offer_.opponent;
        return {
            std::move(opponent),
            kit::switch_field("Stakes", offer_.rated, "Friendly", "Rated",
                              "A rated game changes both your ratings."),
            {"Time", capitalised(offer_.time.description()),
             "Minutes each, plus seconds for every move; or days for a move.",
             [this](int step) {
                 offer_.time = kit::cycle_through(online::usual_time_controls, offer_.time, step);
             }},
            kit::switch_field("Opener", offer_.opens, "They do", "You", "Who moves first."),
            kit::number_field("In a row", offer_.shape.connect, 3, 10, "How many in a row win."),
            kit::number_field("Columns", offer_.shape.columns, 4, most_columns,
                              "A large board needs large windows at both ends."),
            kit::number_field("Rows", offer_.shape.rows, 4, most_rows,
                              "A large board needs large windows at both ends."),
            kit::button_field("Challenge", "It reaches them even in another game.",
                              [this] { return send(); })};
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        if (check_shape(offer_.shape) &&
            area.size().holds({offer_.shape.columns + 2, offer_.shape.rows + 2})) {
            const Board board(offer_.shape);
            draw_scene(canvas, fit_board(area, offer_.shape), {board});
        }
    }

    kit::Transition send() {
        const Result<Activity> next = offer_.send(context_, services_.preferences);
        return online::go_on_to(next ? next->screen(services_) : next.error());
    }

    online::Context& context_;
    kit::Services services_;
    Offer offer_;
};

void challenge_dialogue(online::Context& context, const std::string& opponent,
                        const plain::Services& services) {
    plain::Console& console = services.console;
    Offer offer(services.preferences, opponent);
    console.say(plain::how_to_take_the_usual);
    if (opponent.empty()) {
        offer.opponent = console.ask(
            {"Whom? (anyone) ", "Type a guest's name.", "*"}, [](std::string_view name) {
                const bool anyone = name == "*" || lower_case(name) == "anyone";
                return Result(std::string(anyone ? "" : name));
            });
    }
    offer.rated = ask_yes_or_no(console, "Rated", offer.rated);
    offer.time = console.ask(
        {fmt::format("Clock? ({}) ", offer.time.text()),
         "Type none, minutes and added seconds such as 5+3, or 3 days.", offer.time.text()},
        online::TimeControl::parse);
    offer.opens = ask_yes_or_no(console, "Do you open", true);
    if (!ask_yes_or_no(console, board_name(offer.shape), true)) {
        offer.shape = ask_shape(console, {});
    }
    const Result<Activity> next = offer.send(context, services.preferences);
    next ? next->dialogue(services) : console.say(next.error().message);
}

}  // namespace

Activity challenge_activity(online::Context& context, const std::string& opponent) {
    return {"Connect Four: challenge someone", "challenge",
            [&context, opponent](const kit::Services& services) -> kit::ScreenPtr {
                return std::make_unique<ChallengeScreen>(context, opponent, services);
            },
            std::bind_front(challenge_dialogue, std::ref(context), opponent)};
}

}  // namespace arcade::connect
