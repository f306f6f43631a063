#pragma once

#include <functional>
#include <initializer_list>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/record.hpp"
#include "engine/core/result.hpp"
#include "ui/control/setting.hpp"

namespace arcade::app {

enum class ExitStatus { success = 0, failure = 1, bad_usage = 2 };

/// A mistake on the command line. It is reported with a pointer to --help, and status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The value, or its error as a UsageError about that option.
template <class T>
T require(Result<T> result, std::string_view option) {
    if (!result) {
        throw UsageError(std::string(option) + ": " + result.error().message);
    }
    return *std::move(result);
}

/// Parsing, --help, the manual page and the shell completions all come from these.
struct Option {
    /// "--level", or "FILE" for a positional argument, or "PLAYER..." for any number of them.
    std::string name;
    /// What it takes: a placeholder such as "N", or its choices as "red|black". Empty for a flag.
    std::string value;
    std::string help;
    /// In lower case: what it takes besides its choices, which the help does not list. One that
    /// ends in a colon stands for any text that starts so, which is kept as it was typed.
    std::vector<std::string> aliases;

    [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
    [[nodiscard]] bool is_list() const { return name.ends_with("..."); }
    [[nodiscard]] bool has_choices() const { return value.find('|') != std::string::npos; }
};

/// The option of a setting that has one. Its help ends with the setting's value, as the default.
[[nodiscard]] Option option_of(const control::Setting& setting);

/// The options that were given. One with choices holds one of them, in lower case.
class Arguments {
public:
    /// Between the words of a list, none of which can hold it.
    static constexpr char list_separator = '\0';

    explicit Arguments(Fields given = {}) : given_(std::move(given)) {}

    [[nodiscard]] bool has(std::string_view option) const { return given_.contains(option); }
    [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
    [[nodiscard]] std::vector<std::string> list(std::string_view option) const;

    // These throw UsageError.
    [[nodiscard]] std::string required(std::string_view option) const;
    [[nodiscard]] std::optional<int> integer(std::string_view option, int least, int most) const;
    [[nodiscard]] std::optional<double> seconds(std::string_view option, double least,
                                                double most) const;
    /// Sets those of the settings whose options were given.
    void apply(const control::Settings& settings) const;
    /// --seed, or else a fresh one.
    [[nodiscard]] Seed seed() const;
    /// Refuses the option together with any of the others.
    void forbid(std::string_view option, std::initializer_list<std::string_view> others) const;

private:
    Fields given_;
};

/// How many threads can run at once.
[[nodiscard]] int all_cores();

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// Whether `err` is a terminal, where progress can be shown.
    bool err_is_terminal = false;
};

/// One `arcade NAME`. Any exception but a UsageError is reported as a failure, with status 1.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::function<ExitStatus(const Arguments&, const Streams&)> run;
};

}  // namespace arcade::app
