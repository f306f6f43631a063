#include "app/bots/bot.hpp"

#include <atomic>
#include <mutex>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using connect::Board;
using connect::Choice;

/// A process has this much more for its first answer, to start an interpreter or read its files.
constexpr Seconds start_up_time{5};
/// For an agent's file to be loaded, which is as long as Kaggle allows.
constexpr Seconds loading_time{60};
/// A shell needs a few milliseconds to find that there is no such command.
constexpr Seconds time_to_fail{0.1};
/// For a bot to save what it has learnt, once its input has ended.
constexpr Seconds time_to_leave{1};

/// The open column that is the last word of the line, or else why the bot forfeits.
Result<Choice> read_reply(std::string_view reply, const Board& board) {
    const std::string_view word = reply.substr(reply.find_last_of(" \t") + 1);
    const Result<connect::Column> column = parse_column(word, board.shape());
    if (!column) {
        return Error{fmt::format("answered {}, which is not a column from 1 to {}", quote(word),
                                 board.shape().columns)};
    }
    if (!board.landing(*column)) {
        return Error{fmt::format("played in column {}, which is full", column->number())};
    }
    return Choice{*column};
}

/// A program, and those of its processes that are not in a game.
class Bot {
public:
    Bot(std::string name, BotProgram program)
        : name_(std::move(name)), program_(std::move(program)) {}
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    ~Bot() {
        for (const auto& process : idle_) {
            process->close_input();
        }
        const auto start = std::chrono::steady_clock::now();
        for (const auto& process : idle_) {
            process->wait_for_end(time_to_leave - (std::chrono::steady_clock::now() - start));
        }
    }

    /// Throws unless it starts.
    void try_starting() {
        std::unique_ptr<BotProcess> process = take_process();
        if (is_agent()) {
            if (const Status loaded = begin_game(*process, Seed{}, {}); !loaded) {
                refuse("it " + loaded.error().message);
            }
        } else {
            process->wait_for_end(time_to_fail);
            check_started(*process);
        }
        give_back(std::move(process));
    }

    [[nodiscard]] std::unique_ptr<BotProcess> take_process() {
        if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
            std::unique_ptr<BotProcess> process = std::move(idle_.back());
            idle_.pop_back();
            return process;
        }
        return std::make_unique<BotProcess>(program_.command, program_.variables,
                                            program_.on_error_line);
    }

    void give_back(std::unique_ptr<BotProcess> process) {
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(process));
    }

    /// As on Kaggle, an agent's file is run afresh for each game.
    Status begin_game(BotProcess& process, Seed seed, const std::stop_token& stop) {
        if (!is_agent()) {
            return {};
        }
        const Result<std::string> ready = ask(
            process, fmt::format("game {}", static_cast<std::uint64_t>(seed)), loading_time, stop);
        return ready ? Status{} : ready.error();
    }

    Result<Choice> move(BotProcess& process, const Board& board, bool is_first,
                        const std::stop_token& stop) {
        // Agents often import what they need inside their function.
        const bool starts = is_agent() ? is_first : !process.has_answered();
        const Seconds limit = program_.move_time + (starts ? start_up_time : Seconds{});
        const Result<std::string> reply = ask(process, format_position(board), limit, stop);
        return reply ? read_reply(*reply, board) : reply.error();
    }

private:
    [[nodiscard]] bool is_agent() const { return program_.kind == BotProgram::Kind::kaggle_agent; }

    Result<std::string> ask(BotProcess& process, std::string_view question, Seconds limit,
                            const std::stop_token& stop) {
        Result<std::string> reply = process.ask(question, limit, stop);
        if (reply) {
            has_answered_ = true;
        }
        check_started(process);
        if (reply && is_agent() && reply->starts_with('!')) {
            return Error{printable(reply->substr(1))};
        }
        return reply;
    }

    void check_started(const BotProcess& process) const {
        if (const std::optional<std::string> cause = process.failure_to_start();
            cause && !has_answered_) {
            refuse(*cause);
        }
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        throw std::runtime_error(fmt::format("{} cannot be started: {}", name_, cause));
    }

    std::string name_;
    BotProgram program_;
    /// By any of its processes. From then on, no failure is one to start.
    std::atomic<bool> has_answered_ = false;
    std::mutex mutex_;
    std::vector<std::unique_ptr<BotProcess>> idle_;
};

class BotPlayer final : public connect::Player {
public:
    BotPlayer(std::shared_ptr<Bot> bot, Seed seed) : bot_(std::move(bot)), seed_(seed) {}
    BotPlayer(const BotPlayer&) = delete;
    BotPlayer& operator=(const BotPlayer&) = delete;

    ~BotPlayer() override {
        if (process_) {
            bot_->give_back(std::move(process_));
        }
    }

    Result<Choice> choose(const Board& board, const std::stop_token& stop) override {
        // Only a process that answers well is kept. One that was stopped still owes an answer.
        std::unique_ptr<BotProcess> process = std::move(process_);
        const bool is_first = !process;
        if (is_first) {
            process = bot_->take_process();
            if (const Status begun = bot_->begin_game(*process, seed_, stop); !begun) {
                return begun.error();
            }
        }
        Result<Choice> choice = bot_->move(*process, board, is_first, stop);
        if (choice && !stop.stop_requested()) {
            process_ = std::move(process);
        }
        return choice;
    }

private:
    std::shared_ptr<Bot> bot_;
    Seed seed_;
    std::unique_ptr<BotProcess> process_;
};

}  // namespace

connect::Entrant bot_entrant(std::string name, BotProgram program) {
    const auto bot = std::make_shared<Bot>(name, std::move(program));
    bot->try_starting();
    return {std::move(name), [bot](connect::Computer&, Seed seed) {
                return std::make_shared<BotPlayer>(bot, seed);
            }};
}

}  // namespace arcade::app
