#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/record.hpp"
#include "engine/core/result.hpp"

namespace arcade::hosted {

/// Who sits at a shared table. A guest keeps one Seat for the life of the table, even while they
/// have left it; their chair is where they sit now.
class Seating {
public:
    /// How many different guests one table may see.
    static constexpr int most_guests = 200;

    explicit Seating(int chairs) : chairs_(chairs) {}
    /// For one table among several, whose seats are those of the whole room.
    Seating(int chairs, std::vector<std::string> names)
        : names_(std::move(names)), chairs_(chairs) {}

    /// The seat is `seat_for` that name. They take the first free chair.
    Status sit(Seat seat, const std::string& name);
    /// For a seat that has a name, and a chair of its own.
    void sit_in(std::size_t chair, Seat seat) { chairs_.at(chair) = seat; }
    void leave(Seat seat);

    /// Their own, or else the next.
    [[nodiscard]] Seat seat_for(std::string_view name) const;
    [[nodiscard]] bool is_seated(Seat seat) const;
    [[nodiscard]] const std::string& name(Seat seat) const {
        return names_.at(static_cast<std::size_t>(seat));
    }

    /// By seat, including those who have left.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] const std::vector<std::optional<Seat>>& chairs() const { return chairs_; }
    /// In the order of their chairs.
    [[nodiscard]] std::vector<Seat> seated() const;
    [[nodiscard]] int free_chairs() const;
    /// The last to leave closes the table.
    [[nodiscard]] bool is_closed() const { return !names_.empty() && seated().empty(); }

private:
    std::vector<std::string> names_;
    std::vector<std::optional<Seat>> chairs_;
};

}  // namespace arcade::hosted
