#include "tests/bench/hosting/features.hpp"

#include <algorithm>
#include <csignal>
#include <optional>
#include <span>
#include <stdexcept>

#include "tests/bench/hosting/feature_steps.hpp"
#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/load/crowd.hpp"
#include "tests/support/host_history.hpp"

namespace arcade::bench {
namespace {

using host::Clock;
using namespace std::chrono_literals;

/// Half of the regulars come on the full screen, and half in line mode.
constexpr int visits = test::regular_pairs / 2;
/// Longer than between a falling disc's frames, and than between the repeats of a held key.
constexpr auto stillness = 160ms;
/// The clients' numbers begin with the visitors'.
constexpr int first_of_crowd = visitor_names.size();

/// In milliseconds, by feature, in the order in which they were first timed.
using Timings = std::vector<std::pair<std::string, std::vector<double>>>;

class FeatureRun {
public:
    /// Half of the guests are in their matches and half in the lobby, all on the full screen.
    explicit FeatureRun(int guests) {
        sign_up(guests);
        host_.stop(SIGTERM);
        test::add_host_history(host_.data_folder() + "/host", guests);
        host_.start();
        for (int number = 0; number < guests; ++number) {
            const bool plays = number < guests / 2;
            const std::string command = plays ? fmt::format("play p{}", number ^ 1) : "";
            crowd_.connect_light(first_of_crowd + number,
                                 test::on_screen(fmt::format("p{}", number), command));
            if (!plays) {
                crowd_.send(first_of_crowd + number, "f");
            }
            read_for(0ms);
        }
    }

    Timings run() {
        for (int visit = 0; visit < visits; ++visit) {
            walk(screen_steps, visit, true);
            walk(line_steps, visits + visit, false);
        }
        for (int visit = 0; visit < visits; ++visit) {
            for (const std::string_view command : guest_commands) {
                time(fmt::format("ssh: {}", command), [&] {
                    static_cast<void>(
                        crowd_.ask(fmt::format("ada{}", visit), std::string(command)));
                });
            }
            time("ssh: a newcomer's tournaments", [&] {
                static_cast<void>(crowd_.ask(fmt::format("new{}", visit), "tournaments"));
            });
            administer({"backup", scratch_ / std::to_string(visit)});
        }
        // Last, since every guest draws it.
        administer({"say", "Last orders"});
        return timings_;
    }

private:
    struct Seen {
        std::optional<test::Display> screen;
        /// In line mode, since the last step began.
        std::string words;
    };

    /// Everybody gets an account with the crowd's key. Signing each up would take as long again as
    /// signing them in.
    void sign_up(int guests) {
        static_cast<void>(crowd_.ask("first", "who"));
        SQLite::Database accounts(host_.data_folder() + "/host/guests.db", SQLite::OPEN_READWRITE,
                                  5000);
        accounts.exec(fmt::format(R"(
            WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT {}),
                names(name) AS (SELECT 'p' || i FROM n UNION ALL SELECT value || i
                    FROM n, json_each('["ada", "bo", "cy"]') WHERE i < {})
            INSERT INTO account (player, name, ticket_hash) SELECT name, name, '' FROM names;
            INSERT OR IGNORE INTO public_key (fingerprint, player, type)
                SELECT fingerprint, account.player, type FROM account, public_key)",
                                  guests, test::regular_pairs));
    }

    void walk(std::span<const Step> steps, int visit, bool on_screen) {
        for (const Step& step : steps) {
            select(step);
            const auto take = [&] { take_step(step, visit, on_screen); };
            if (step.feature.empty()) {
                take();
                settle();
            } else {
                time(fmt::format("{}: {}", on_screen ? "screen" : "lines", step.feature), take);
            }
        }
    }

    void take_step(const Step& step, int visit, bool on_screen) {
        const std::string keys = fmt::format(fmt::runtime(step.keys), visit);
        seen_[step.observer].words.clear();
        if (keys.starts_with('$')) {
            const std::string name = fmt::format("{}{}", visitor_names[step.actor], visit);
            crowd_.connect_light(step.actor, on_screen ? test::on_screen(name, keys.substr(1))
                                                       : test::as(name, keys.substr(1)));
            seen_[step.actor].screen.reset();
            if (on_screen) {
                seen_[step.actor].screen.emplace(80, 24);
            }
        } else {
            crowd_.send(step.actor, keys);
        }
        read(step.actor);
        const host::Time deadline = Clock::now() + 20s;
        while (text_of(step.observer).find(step.shown) == std::string::npos) {
            if (Clock::now() >= deadline) {
                throw std::runtime_error(
                    fmt::format("\"{}\" never came:\n{}", step.shown, text_of(step.observer)));
            }
            while (!read_until(deadline, step.observer) && Clock::now() < deadline) {
            }
        }
    }

    /// The cursor rests on what is selected.
    void select(const Step& step) {
        for (int presses = 0; !step.item.empty(); ++presses) {
            const test::Display& screen = *seen_[step.actor].screen;
            const std::optional<test::Place> item = screen.find(step.item);
            if (item && item->row == screen.cursor().row &&
                std::abs(item->column - screen.cursor().column) <= 8) {
                return;
            }
            if (presses == 200) {
                throw std::runtime_error(fmt::format("No {} in:\n{}", step.item, screen.text()));
            }
            const bool is_lobby = screen.shows("FRIENDS");
            const bool is_above = item && item->row < screen.cursor().row;
            const auto arrow = is_above ? test::keys::up : test::keys::down;
            crowd_.send(step.actor, is_lobby ? arrow : test::keys::tab);
            read_for(30ms);
        }
    }

    void administer(const test::Words& words) {
        time("arcade host " + words.front(), [&] {
            if (const test::Finished run = host_.administer(words); run.status != 0) {
                throw std::runtime_error(run.err);
            }
        });
    }

    void time(const std::string& feature, const std::function<void()>& work) {
        const host::Time start = Clock::now();
        work();
        const std::chrono::duration<double, std::milli> taken = Clock::now() - start;
        auto found = std::ranges::find(timings_, feature, &Timings::value_type::first);
        if (found == timings_.end()) {
            found = timings_.insert(found, {feature, {}});
        }
        found->second.push_back(taken.count());
        settle();
    }

    [[nodiscard]] std::string text_of(Visitor visitor) const {
        return seen_[visitor].screen ? seen_[visitor].screen->text() : seen_[visitor].words;
    }

    void read(int client) {
        const std::string output = crowd_.take_output(client);
        if (client < first_of_crowd) {
            Seen& seen = seen_[client];
            seen.screen ? seen.screen->feed(output) : void(seen.words += output);
        }
    }

    /// Returns after the first output, and says whether that visitor had some.
    bool read_until(host::Time deadline, Visitor visitor) {
        const std::vector<int> ready = crowd_.wait(deadline);
        std::ranges::for_each(ready, [this](int client) { read(client); });
        return std::ranges::count(ready, visitor) > 0;
    }

    void read_for(Clock::duration time) {
        const host::Time end = Clock::now() + time;
        do {
            read_until(end, ada);
        } while (Clock::now() < end);
    }

    /// Until Ada's screen is still. She is in every match.
    void settle() {
        for (host::Time end = Clock::now() + stillness; Clock::now() < end;) {
            end = read_until(end, ada) ? Clock::now() + stillness : end;
        }
    }

    test::Host host_{test::Host::Guests::real, {"--open", "--max-guests=3000"}};
    test::Folder scratch_;
    test::Crowd crowd_{host_};
    std::array<Seen, visitor_names.size()> seen_;
    Timings timings_;
};

double median_of(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

}  // namespace

void report_features(int guests) {
    const Timings usual = FeatureRun(guests).run();
    const Timings grown = FeatureRun(10 * guests).run();
    fmt::print("{:<48}{:>10}{:>10}\n", "Median milliseconds, with so many guests", guests,
               10 * guests);
    for (std::size_t row = 0; row < usual.size(); ++row) {
        const double before = median_of(usual[row].second);
        const double after = median_of(grown[row].second);
        fmt::print("{:<48}{:>10.1f}{:>10.1f}{:>8.1f} times\n", usual[row].first, before, after,
                   after / before);
    }
}

}  // namespace arcade::bench
