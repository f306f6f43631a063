#pragma once

#include <optional>

#include "engine/blackjack/house_game.hpp"
#include "engine/blackjack/training/quiz.hpp"
#include "ui/blackjack/control/casino_controller.hpp"
#include "ui/blackjack/control/settings.hpp"
#include "ui/lines/commands.hpp"
#include "ui/lines/services.hpp"

namespace arcade::blackjack {

/// Plays a new or resumed sitting to its end.
void play_in_lines(Session<HouseGame> session, const lines::Services& services);
void play_in_lines(Session<CasinoGame> session, const lines::Services& services);

/// Plays a new sitting, with the kept rules unless others are given. If the buy-in has to be asked
/// for, the rules can be changed there too.
void start_casino(const lines::Services& services, const std::optional<Rules>& rules,
                  std::optional<Money> pool);

/// Steps through a past game at either table.
Status replay_in_lines(const Record& record, const lines::Services& services);

/// Goes through a casino sitting's mistakes one by one.
Status review_in_lines(const Record& record, lines::Console& console);

/// The menu of drills, once. False for Back.
bool choose_drill(const lines::Services& services, const Rules& rules);

/// The same, until Back.
void drills_dialogue(const lines::Services& services, const Rules& rules);

/// Goes on until the player types "done" or "quit", neither of which leaves the caller.
void run_drill(const lines::Services& services, const Rules& rules, const QuizKind& kind);

/// Takes changes to the kept rules and to the plan's terms, and tells the plan for them. Tests
/// play fewer rounds than usual.
void plan_in_lines(const lines::Services& services,
                   std::optional<std::int64_t> rounds = std::nullopt);

/// Lets the player change the kept rules, until they are done.
void choose_rules(const lines::Services& services);

/// As a grid or, where pictures are not wanted, in sentences. It has the player's indices if they
/// are judged by a count.
void show_chart(lines::Console& console, const Judge& judge, const CoachSettings& settings);
/// The same away from a table, for the coach's kept settings.
void show_kept_chart(const lines::Services& services, const Rules& rules);

void show_indices(lines::Console& console, const Indices& indices);

/// A line for each rule.
void show_rules(lines::Console& console, const Rules& rules);

void show_record(const lines::Services& services);

/// How the drills have gone.
void show_progress(const lines::Services& services);

/// "preset strip", "decks 2" and the like. The set-up outlives them.
[[nodiscard]] lines::Commands rule_commands(lines::Console& console, TableSetUp& set_up);

/// Asks the controller's question until it takes an answer.
void ask(lines::Console& console, PromptController& controller, const lines::Commands& commands);

// What the solo and the shared casino table have in common.

/// The table's rules, and how to ask the coach.
void introduce_casino(lines::Console& console, const Rules& rules, bool in_contest = false);

/// Says what the coach volunteers, and asks for the bet or the decision.
void take_casino_turn(lines::Console& console, CasinoController& controller,
                      const lines::Commands& commands);

/// The advice, the cards, the chart, the coach's settings, the rules or the tray.
void show_casino_page(lines::Console& console, CasinoController& controller, Page page);

/// What the coach has to say of a move that has been played, if anything.
void tell_comment(lines::Console& console, const CasinoMove& move, Money bet,
                  CoachSettings::Mode mode);

}  // namespace arcade::blackjack
