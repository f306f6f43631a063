#include "ui/connect/online/hosting.hpp"

#include "engine/connect/online/match_text.hpp"
#include "engine/connect/shape_format.hpp"
#include "ui/connect/board/scene.hpp"

namespace arcade::connect {

online::Terms usual_terms() {
    return {std::string(Match::kind), encode_shape({})};
}

online::SharedGameDescription shared_description(const MatchContext& context) {
    return {.kind = std::string(Match::kind),
            .name =
                [](const Fields& rules) {
                    const Result<Shape> shape = decode_shape(rules);
                    return board_name(shape ? *shape : Shape{});
                },
            .starts = {challenge_activity(context.online, "")},
            .screen =
                [context](GameId id, const kit::Services& services) {
                    return MatchRoom::enter(context.online.hub, id).map([&](MatchRoom room) {
                        return match_screen(std::move(room), context, services);
                    });
                },
            .dialogue = [context](GameId id, const plain::Services& services) -> Status {
                Result<MatchRoom> room = MatchRoom::enter(context.online.hub, id);
                if (!room) {
                    return room.error();
                }
                match_dialogue(*std::move(room), context, services);
                return {};
            },
            .picture = draw_picture};
}

}  // namespace arcade::connect
