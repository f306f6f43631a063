#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/host/accounts/guest_list.hpp"
#include "app/host/door/limits.hpp"
#include "app/host/door/messages.hpp"
#include "app/host/door/throttle.hpp"

namespace arcade::host {

/// One connection. Later ones have higher numbers.
enum class VisitorId : long {};

/// Decides who gets in, and counts everyone who is connected. It knows nothing of SSH.
class Door {
public:
    using Log = GuestFile::Log;
    /// Hears of each failure to use the list of guests.
    using Failed = std::function<void(const GuestFileError&)>;

    /// An open door asks newcomers nothing.
    Door(GuestList& guests, const Limits& limits, bool open, Log log, Failed failed);

    struct Arrival {
        VisitorId visitor;
        /// The oldest unfinished login, if it has to give way.
        std::optional<VisitorId> displaced;
    };

    /// Nothing if so many are being refused already that this one cannot be told why.
    std::optional<Arrival> arrive(const Address& address);
    Reply answer(VisitorId id, const Request& request, Time now);
    /// The owner needs no code or ticket, and may have any name that is not banned. A new one is an
    /// organiser's. Throws GuestFileError.
    Result<VisitorId> admit_owner(std::string_view typed);
    void leave(VisitorId id);

    /// Nothing until they are playing.
    [[nodiscard]] std::optional<std::string> player_of(VisitorId id) const;
    [[nodiscard]] bool is_owner(VisitorId id) const { return visitors_.at(id).is_owner; }
    [[nodiscard]] bool has_owner_called(const std::string& player) const;
    /// How many different players are playing, the owner aside.
    [[nodiscard]] int guest_count() const;
    /// Those who are in as a player of whom it is true. Any who are not yet playing never will.
    std::vector<VisitorId> expel(const std::function<bool(const std::string&)>& is_unwanted,
                                 std::string_view reason);
    /// Writes who is connected, where that could not be done before. Throws GuestFileError.
    void note_connections();

private:
    enum class Stage { arrived, named, admitted, greeted, playing, refused };

    struct Visitor {
        Address address;
        Stage stage = Stage::arrived;
        /// As they typed it.
        std::optional<Name> name;
        /// Whose key or ticket they had, or else the name that they have claimed.
        std::string player;
        /// The first unknown key that they proved to be theirs. It is added once they are in.
        std::optional<PublicKey> new_key;
        bool is_new = false;
        bool is_owner = false;
        /// What they are told at the start, or why they are refused.
        std::string message;
        int wrong_answers = 0;

        [[nodiscard]] bool is_in() const {
            return stage >= Stage::admitted && stage <= Stage::playing;
        }
    };

    // Who gets in: admission.cpp.
    Reply take_step(Visitor& visitor, const Request& request, Time now);
    Reply take_name(Visitor& visitor, std::string_view typed);
    Reply take_key(Visitor& visitor, const Request& request, Time now);
    Reply take_answer(Visitor& visitor, std::string_view typed, Time now);
    Reply admit_newcomer(Visitor& visitor, Time now);
    Reply admit_with_ticket(Visitor& visitor, const std::string& player);
    Reply admit(Visitor& visitor, const std::string& player);
    Reply greet(Visitor& visitor, std::string_view command, Time now);
    Reply withdraw(Visitor& visitor);
    Reply start(Visitor& visitor);
    [[nodiscard]] bool needs_no_answer(const Visitor& visitor) const;
    [[nodiscard]] std::optional<std::string> obstacle_to_new_name(const Visitor& visitor,
                                                                  Time now) const;

    [[nodiscard]] int count(const std::function<bool(const Visitor&)>& counts) const;
    [[nodiscard]] bool is_exempt(const Address& address) const;
    void note_connections_of(const std::string& player);

    GuestList& guests_;
    Limits limits_;
    bool open_;
    Log log_;
    Failed failed_;
    Throttle wrong_answers_;
    Throttle new_names_;
    std::map<VisitorId, Visitor> visitors_;
    /// The players whose number of connections has yet to be written.
    std::set<std::string> unnoted_;
    long arrivals_ = 0;
};

}  // namespace arcade::host
