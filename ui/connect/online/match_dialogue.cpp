#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/online/match_text.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/online/hosting.hpp"
#include "ui/connect/online/match_panel.hpp"
#include "ui/lobby/activities.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/plain/connect/board_text.hpp"

namespace arcade::connect {
namespace {

class MatchDialogue {
public:
    MatchDialogue(MatchRoom room, const MatchContext& context, const plain::Services& services)
        : room_(std::move(room)),
          told_(room_.match()),
          context_(context),
          services_(services),
          console_(services.console),
          chat_(context.online.hub, services, room_.id()) {}

    /// Returns what the player wants next, if anything.
    std::optional<Activity> run() {
        introduce();
        for (tell_news(); !told_.result(); tell_news()) {
            if (!room_.own_side()) {
                listen_as_watcher(context_.online, console_, news_teller(),
                                  [this](std::string_view line) { hear(line); });
            } else {
                with_news(context_.online, console_, news_teller(),
                          [this] { room_.is_own_turn() ? ask_move() : await_turn(); });
            }
        }
        tell_result();
        return context_.online.offers_more ? ask_what_next() : std::nullopt;
    }

private:
    [[nodiscard]] std::string position() const { return plain::board_in_words(told_.board()); }

    [[nodiscard]] std::string hint() const {
        return room_.own_side() ? fmt::format(
                                      "Type a column, A to {}, or board, time, tie, resign, say "
                                      "TEXT, mute or quit.",
                                      Column{told_.board().shape().columns - 1}.letter())
                                : "Type board, time, say TEXT, mute or quit.";
    }

    void introduce() {
        const std::optional<Side> own = room_.own_side();
        console_.say(
            own ? fmt::format("Playing {}.", told_.name(other(*own)))
                : fmt::format("Watching {} and {}.", told_.name(Side::o), told_.name(Side::x)));
        console_.say(fmt::format("{}. {} is O, and {} is X.",
                                 context_.online.describe(told_.terms()), told_.name(Side::o),
                                 told_.name(Side::x)));
        console_.say(position());
        if (told_.board().move_count() > 0) {
            const Board& board = told_.board();
            console_.say(fmt::format("Moves so far: {}. The last was in {}.",
                                     format_position(board), board.moves().back().letter()));
        }
        if (const std::optional<Side> offerer = told_.draw_offered_by()) {
            tell({seat_of(*offerer), MatchMove::Kind::draw});
        }
        for (const Side side : {Side::o, Side::x}) {
            if (!room_.is_here(side) && told_.board().move_count() > 0) {
                console_.say(told_.name(side) + " is away.");
            }
        }
    }

    void tell(const MatchMove& move) {
        if (const std::string sentence = describe(move, told_); !sentence.empty()) {
            const bool may_accept = move.kind == MatchMove::Kind::draw && room_.own_side() &&
                                    side_at(move.seat) != room_.own_side();
            console_.say(sentence + (may_accept ? " Type tie to accept." : ""));
        }
    }

    /// Whether the turn has passed, or the game has ended.
    bool tell_news() {
        const int discs = told_.board().move_count();
        const MatchRoom::News news = room_.take_news();
        for (const std::string& remark : news.remarks) {
            console_.say(remark == room_.next_match_text() ? remark + " Type watch to follow."
                                                           : remark);
        }
        for (const MatchMove& move : news.moves) {
            if (told_.play(move)) {
                tell(move);
            }
        }
        chat_.tell_news();
        return told_.result() || told_.board().move_count() != discs;
    }

    online::NewsTeller news_teller() {
        return [this] { return tell_news(); };
    }

    [[nodiscard]] std::string times() const {
        std::string text;
        for (const Side side : {Side::o, Side::x}) {
            if (const std::optional<online::Millis> left = room_.time_left(side)) {
                text += fmt::format("{}{} has {}.", text.empty() ? "" : " ", told_.name(side),
                                    online::duration_in_words(*left));
            }
        }
        return text.empty() ? "There is no clock." : text;
    }

    void play(MatchMove::Kind kind, Column column = {}) {
        if (const Status played = room_.play(kind, column); !played) {
            console_.say(played.error().message);
        }
    }

    /// The words that can be typed at any time.
    plain::Commands commands() {
        const auto tell_times = [this] { console_.say(times()); };
        const auto offer_tie = [this] { play(MatchMove::Kind::draw); };
        const auto refuse_help = [this] {
            console_.say(
                "There are no hints and no undo in a match. It can be reviewed afterwards.");
        };
        return joined({{"board", "the position in words", [this] { console_.say(position()); }},
                       {"time", "the clocks", tell_times},
                       {"clock", "", tell_times},
                       {"tie", "offer a tie, or accept one", offer_tie},
                       {"draw", "", offer_tie},
                       {"resign", "give the game up", [this] { play(MatchMove::Kind::resign); }},
                       {"undo", "", refuse_help},
                       {"hint", "", refuse_help},
                       {"hints", "", refuse_help}},
                      chat_.commands());
    }

    bool obey(std::string_view line) { return run_command(console_, commands(), line); }

    void ask_move() {
        if (told_.standing().deadline) {
            console_.say(
                fmt::format("You have {}.",
                            online::duration_in_words(room_.time_left(*room_.own_side()).value())));
        }
        console_.ask({"Your move? ", hint()}, [this](std::string_view answer) -> Status {
            if (obey(answer)) {
                return {};
            }
            const Result<Column> column = parse_column(answer, told_.board().shape());
            return column ? room_.play(MatchMove::Kind::drop, *column) : column.error();
        });
    }

    void await_turn() {
        console_.listen(
            [this](std::string_view line) {
                hear(line);
                return plain::Console::Heard::stop;
            },
            [this](std::string_view line) {
                return static_cast<bool>(parse_column(line, told_.board().shape()));
            });
    }

    void hear(std::string_view line) {
        if (const Result<Column> column = parse_column(line, told_.board().shape())) {
            console_.say(room_.own_side() ? fmt::format("It is not your turn: {} is to move.",
                                                        told_.name(told_.board().to_move()))
                                          : "Only the two players can move.");
        } else if (!obey(line)) {
            console_.say(hint());
        }
    }

    void tell_result() {
        for (const std::string& line : result_lines(room_)) {
            console_.say(line);
        }
        if (told_.board().winner()) {
            console_.say(plain::winning_line_sentence(told_.board()));
        }
    }

    std::optional<Activity> ask_what_next() {
        const std::string choices = room_.own_side() ? "Rematch, review or back" : "Review or back";
        const auto tell_and_stay = [this] {
            tell_news();
            return false;
        };
        for (;;) {
            tell_news();
            std::string line;
            with_news(context_.online, console_, tell_and_stay, [&] {
                line = console_.ask(
                    {choices + "? ", "Type one of those words, or say TEXT."},
                    [](std::string_view answer) { return Result(std::string(answer)); });
            });
            const plain::TypedCommand command(line);
            if (command.word == "back") {
                return std::nullopt;
            }
            if (command.word == "watch" && room_.next_match()) {
                return context_.online.room(told_.terms().kind, *room_.next_match());
            }
            if (command.word == "review") {
                context_.review(told_, room_.own_side()).dialogue(services_);
            } else if (command.word == "rematch" && room_.own_side()) {
                const Result<online::Challenge> offer = room_.offer_rematch();
                if (offer) {
                    return online::await(context_.online, *offer);
                }
                console_.say(offer.error().message);
            } else if (!obey(line)) {
                console_.say(fmt::format("{} is not an answer.", quote(line)));
            }
        }
    }

    MatchRoom room_;
    /// The match as far as it has been told.
    Match told_;
    const MatchContext& context_;
    const plain::Services& services_;
    plain::Console& console_;
    online::ChatDialogue chat_;
};

}  // namespace

void match_dialogue(MatchRoom room, const MatchContext& context, const plain::Services& services) {
    // The room is left before the next begins.
    const std::optional<Activity> next = MatchDialogue(std::move(room), context, services).run();
    if (next) {
        next->dialogue(services);
    }
}

}  // namespace arcade::connect
