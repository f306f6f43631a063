#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/host/door/limits.hpp"
#include "app/host/door/messages.hpp"
#include "app/host/door/throttle.hpp"
#include "app/host/guests/guest_list.hpp"

namespace arcade::host {

/// One connection. Later ones have higher numbers.
enum class VisitorId : long {};

/// Decides who gets in, and counts everyone who is connected. It knows nothing of SSH.
class Door {
public:
    /// Takes a line for the owner, which never holds a secret.
    using Log = std::function<void(std::string_view)>;

    /// An open door asks newcomers nothing.
    Door(GuestList& guests, const Limits& limits, bool open, Log log);

    struct Arrival {
        VisitorId visitor;
        /// The oldest unfinished login, if it has to give way.
        std::optional<VisitorId> displaced;
    };

    /// Nothing if so many are being refused already that this one cannot be told why.
    std::optional<Arrival> arrive(const Address& address);
    Reply answer(VisitorId id, const Request& request, Time now);
    void leave(VisitorId id);

    /// Those who are in, under a name that has since been banned.
    [[nodiscard]] std::vector<VisitorId> banned_visitors() const;
    /// Those who are in under the name that has this Name::key.
    [[nodiscard]] std::vector<VisitorId> visitors_called(std::string_view key) const;

private:
    enum class Stage { arrived, named, admitted, greeted, playing, refused };

    struct Visitor {
        Address address;
        Stage stage = Stage::arrived;
        std::optional<Name> name;
        /// The first unknown key that they proved to be theirs. It is added once they are in.
        std::optional<PublicKey> new_key;
        /// For a newcomer, the ticket that they are about to be shown.
        std::string new_ticket;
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
    Reply admit_with_ticket(Visitor& visitor);
    Reply admit(Visitor& visitor);
    Reply greet(Visitor& visitor, std::string_view command);
    Reply start(Visitor& visitor, Time now);
    [[nodiscard]] bool needs_no_answer(const Visitor& visitor) const;
    [[nodiscard]] std::optional<std::string> obstacle_to_new_name(const Visitor& visitor,
                                                                  Time now) const;

    [[nodiscard]] int count(const std::function<bool(const Visitor&)>& counts) const;
    [[nodiscard]] bool is_exempt(const Address& address) const;
    void note_connections(const Name& name);

    GuestList& guests_;
    Limits limits_;
    bool open_;
    Log log_;
    Throttle wrong_answers_;
    Throttle new_names_;
    std::map<VisitorId, Visitor> visitors_;
    long arrivals_ = 0;
};

}  // namespace arcade::host
