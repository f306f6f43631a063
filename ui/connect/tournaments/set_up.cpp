#include "ui/connect/tournaments/set_up.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/wording.hpp"

namespace arcade::tournament {
namespace {

constexpr auto usual_clock = hosted::TimeControl::clock(5, 3);
constexpr std::size_t longest_title = 20;
constexpr int usual_party = 8;

std::string free_title(Desk& desk) {
    std::string title = "game-night";
    for (int number = 2; desk.find(title); ++number) {
        title = fmt::format("game-night-{}", number);
    }
    return title;
}

Result<hosted::Terms> parse_match_terms(const std::string& typed) {
    // The usual clock is refused as a second one, if one was given.
    Result<hosted::Proposal> proposal =
        connect::parse_proposal("", typed + " " + usual_clock.text());
    if (!proposal) {
        proposal = connect::parse_proposal("", typed);
    }
    if (proposal && proposal->opener != hosted::Opener::by_turns) {
        return Error{"A tournament chooses who opens, so it takes neither first nor second."};
    }
    return proposal ? Result(proposal->terms) : proposal.error();
}

control::ChoiceName format_choice(Format format) {
    return {
        std::string(word_for(format)), capitalised(name_of(format)), {lower_case(name_of(format))}};
}

control::Setting rounds_setting(int& rounds) {
    std::vector<int> choices(limits::rounds + 1);
    std::iota(choices.begin(), choices.end(), 0);
    control::Setting setting = control::choice_setting(
        {"Rounds", "Enough to find a clear winner among those who start, or a number."}, rounds,
        choices, [](int count) {
            return count == 0 ? control::ChoiceName{"enough", "Enough"}
                              : control::ChoiceName{std::to_string(count), std::to_string(count)};
        });
    setting.range = fmt::format("enough, or 1 to {}", limits::rounds);
    return setting;
}

}  // namespace

Result<Options> parse_options(std::string title, std::string_view typed) {
    const std::string lower = lower_case(typed);
    const std::vector<std::string_view> words = split(lower, " \t");
    const auto* const format = std::ranges::find(format_words, words.empty() ? "" : words[0]);
    if (format == format_words.end()) {
        return Error{(words.empty() ? "It needs a format" : quote(words[0]) + " is not a format") +
                     ": round-robin, knockout or swiss."};
    }
    Options options{.title = std::move(title),
                    .format = static_cast<Format>(format - format_words.begin())};
    std::string of_matches;
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (constexpr std::string_view rounds = "rounds="; word.starts_with(rounds)) {
            options.rounds = parse_integer(word.substr(rounds.size())).value_or(0);
            if (options.format != Format::swiss || options.rounds < 1 ||
                options.rounds > limits::rounds) {
                return Error{fmt::format("{} is refused: only a Swiss takes rounds, from 1 to {}.",
                                         quote(word), limits::rounds)};
            }
        } else if (word == "slow") {
            options.slow = true;
        } else {
            of_matches += fmt::format(" {}", word);
        }
    }
    return parse_match_terms(of_matches).map([&](hosted::Terms terms) {
        options.terms = std::move(terms);
        return options;
    });
}

SetUp::SetUp(Venue venue, Preferences& preferences)
    : venue_(venue),
      match_(preferences, ""),
      options_{.title = free_title(venue.desk)},
      likely_players_(std::min(venue.hub().guest_count(), limits::players)) {
    hosted::Terms terms = connect::usual_terms();
    terms.time = usual_clock;
    match_.start_from(terms);
    likely_players_ = likely_players_ < 2 ? usual_party : likely_players_;
}

control::Settings SetUp::settings() {
    control::Settings all{
        control::text_setting({"Title", "One word, like a name."}, options_.title, longest_title,
                              ""),
        control::choice_setting({"Format", std::string(rules_of(options_.format))}, options_.format,
                                std::array{Format::swiss, Format::round_robin, Format::knockout},
                                format_choice)};
    if (options_.format == Format::swiss) {
        all.push_back(rounds_setting(options_.rounds));
    }
    return control::joined(
        {all,
         match_.term_settings(false),
         {control::switch_setting({"First move", "Three minutes suit a screen reader.",
                                   "Three minutes for a first move"},
                                  options_.slow, "45 seconds", "3 minutes"),
          control::switch_setting(
              {"You", "An organiser can play like anybody else.", "Do you play"}, plays_,
              "Only organise", "Play too")}});
}

Options SetUp::options() const {
    Options options = options_;
    options.title = trim(options.title);
    options.terms = match_.terms();
    return options;
}

std::string SetUp::estimate(int players) const {
    return fmt::format("{} players: {}.", players, length_text(options(), players));
}

Result<Snapshot> SetUp::create() {
    const Options wanted = options();
    for (const Status& allowed : {check_shape(match_.shape), connect::check_terms(wanted.terms)}) {
        if (!allowed) {
            return allowed.error();
        }
    }
    Result<Snapshot> made = venue_.desk.create(wanted);
    if (made && plays_) {
        // If it is refused, the tournament's own page offers it again, and says why.
        static_cast<void>(venue_.desk.submit(wanted.title, {Act::join}));
    }
    return made;
}

}  // namespace arcade::tournament
