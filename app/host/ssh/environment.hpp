#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::host {

/// A guest's environment, built afresh. Apart from a checked TERM, nothing that the client sent
/// is copied into it: the client only chooses among values of ours.
class Environment {
public:
    void set_terminal(std::string_view type);
    /// Whether it is one of the few variables that have a say.
    bool offer(std::string_view name, std::string_view value);

    /// "NAME=value" for each.
    [[nodiscard]] std::vector<std::string> variables() const;

private:
    [[nodiscard]] std::string offered(std::string_view name) const;
    [[nodiscard]] bool reads_utf8() const;

    std::optional<std::string> terminal_;
    std::map<std::string, std::string, std::less<>> offered_;
};

}  // namespace arcade::host
