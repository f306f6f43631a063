#include "app/commands/index_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/saved_data.hpp"
#include "app/commands/status_line.hpp"
#include "engine/blackjack/counting/index_text.hpp"

namespace arcade::app {

std::vector<Option> with_indices_options(std::vector<Option> options, std::string_view usual_top) {
    options.insert(
        options.end(),
        {{"--count", "COUNT",
          fmt::format("The count: {}; hi-lo by default", blackjack::system_choices())},
         {"--top", "N",
          fmt::format("Only the N most valuable indices, or all; {} by default", usual_top)},
         {"--data-dir", "DIR", "Remember the indices in the saved data here"}});
    return options;
}

blackjack::CountingSystem system_from(const Arguments& arguments) {
    return require(blackjack::parse_system(arguments.text("--count").value_or("hi-lo")), "--count");
}

blackjack::Indices indices_for(const Arguments& arguments, const Streams& streams,
                               const blackjack::Rules& rules,
                               const blackjack::CountingSystem& system, int usual_top) {
    const std::optional<std::string> given = arguments.text("--top");
    const int top = given ? require(blackjack::parse_top(*given), "--top") : usual_top;
    // Saved data that cannot be read or written costs only the time to work them out again.
    store::Store store = open_store(arguments, streams, store::Purpose::reading);
    if (const auto kept = blackjack::Indices::recall(store, rules, system)) {
        return kept->top(top);
    }
    StatusLine status(streams);
    const blackjack::Indices indices =
        blackjack::Indices::compute(rules, system, {}, all_cores(), [&](double share) {
            status.show(fmt::format("Working out the indices: {:.0f}%", 100 * share));
        }).value();
    indices.remember(store);
    return indices.top(top);
}

std::string indices_as_json(const blackjack::Indices& indices) {
    std::vector<std::string> objects;
    for (const blackjack::Index& index : indices.list()) {
        objects.push_back(fmt::format(
            R"(  {{"hand": "{}", "up": "{}", "index": {}, "play": "{}", "below": "{}", "worth": {:.8f}}})",
            hand_name(index), up_card_of(index), index.count, play_name(index, index.play),
            play_name(index, index.below), index.worth));
    }
    const blackjack::CountingSystem& system = indices.system();
    return fmt::format("\"count\": \"{}\", \"balanced\": {}, \"start\": {}, \"indices\": [\n{}\n]",
                       system.name(), system.balanced(),
                       system.start(indices.chart().rules().decks) / 2.0,
                       fmt::join(objects, ",\n"));
}

}  // namespace arcade::app
