// Holds the full screen and line mode to each other. features.txt says how.

#include <algorithm>
#include <deque>
#include <set>

#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/e2e/harness/folder.hpp"
#include "tests/parity/arcade.hpp"

namespace arcade::test {
namespace {

using Words = std::vector<std::string>;
using Keys = std::vector<kit::Key>;

Words pieces(std::string_view text, char separator) {
    Words all;
    for (const std::string_view piece : split(text, {&separator, 1})) {
        all.emplace_back(trim(piece));
    }
    std::erase(all, "");
    return all;
}

struct Row {
    /// Each is "page: what the help says of a key".
    Words features;
    Words typed;
    std::string reply;
};

struct Scene {
    std::string title;
    std::map<std::string, std::string, std::less<>> settings;
    std::vector<Row> rows;

    [[nodiscard]] std::string operator[](std::string_view name) const {
        return lookup(settings, name);
    }
    [[nodiscard]] Words way() const { return pieces((*this)["way"], ','); }

    [[nodiscard]] std::unique_ptr<Arcade> set_up() const {
        auto arcade = std::make_unique<Arcade>((*this)["hosted"] == "yes");
        for (const std::string& sitting : pieces((*this)["first"], ';')) {
            const Words parts = pieces(sitting, ':');
            arcade->type(parts.size() > 1 ? parts.front() : "ada", pieces(parts.back(), ','));
        }
        return arcade;
    }

    /// What line mode says once it has been led here.
    [[nodiscard]] std::string reply_to(const Words& typed) const {
        Words lines = way();
        lines.insert(lines.end(), typed.begin(), typed.end());
        return set_up()->type("ada", lines, way().size());
    }
};

std::vector<Scene> read_scenes() {
    std::vector<Scene> scenes;
    for (const std::string& line : pieces(read_file("tests/parity/features.txt"), '\n')) {
        if (line.starts_with('[')) {
            scenes.push_back({line});
        } else if (line.starts_with('@')) {
            const std::size_t space = line.find(' ');
            scenes.back().settings[line.substr(1, space - 1)] = line.substr(space + 1);
        } else if (!line.starts_with('#')) {
            const Words cells = pieces(line, '|');
            Row row;
            for (const std::string& feature : pieces(cells.at(0), '&')) {
                row.features.push_back(scenes.back()["page"] + ": " + feature);
            }
            if (cells.size() > 1) {
                row.typed = pieces(cells.at(1), ',');
                row.reply = cells.at(2);
            }
            scenes.back().rows.push_back(row);
        }
    }
    return scenes;
}

/// A scene's screen, after some keys.
class Screens {
public:
    Screens(const Scene& scene, const Keys& route)
        : arcade_(scene.set_up()),
          works_(scene["work"] == "yes"),
          stack_(arcade_->open(scene["screen"]), arcade_->settings, size) {
        settle();
        std::ranges::for_each(route, [this](kit::Key pressed) { press(pressed); });
    }

    void press(kit::Key pressed) {
        stack_.handle(pressed, 0, kit::Stack::Arrival::deliberate);
        settle();
    }

    [[nodiscard]] std::vector<kit::Binding> bindings() const { return stack_.bindings(); }

    [[nodiscard]] std::string feature(const kit::Binding& binding) const {
        return std::string(stack_.help_page()) + ": " + binding.description;
    }

    /// Tells one selected row of a list from the next.
    [[nodiscard]] std::string picture() const {
        const kit::Look look = arcade_->settings.look({kit::Colours::none, kit::Glyphs::unicode});
        kit::Canvas canvas(size, look);
        stack_.draw(canvas);
        const kit::Point cursor = canvas.cursor().value_or(kit::Point{});
        return std::to_string(cursor.x) + " " + std::to_string(cursor.y) + canvas.picture();
    }

private:
    static constexpr kit::Size size{80, 24};

    void settle() {
        do {
            stack_.advance(0);
        } while (works_ && arcade_->worker.run_one());
    }

    std::unique_ptr<Arcade> arcade_;
    bool works_;
    kit::Stack stack_;
};

/// Presses each key of each screen once, and goes through every row of each list, menu and form.
class Explorer {
public:
    void explore(const Scene& scene) {
        // What a menu offers depends on the game under it.
        std::erase_if(pressed_, [](const auto& key) { return key.second == "menu"; });
        for (routes_ = {{}}; !routes_.empty(); routes_.pop_front()) {
            Screens screens(scene, routes_.front());
            go_through_rows(screens, routes_.front());
        }
    }

    std::set<std::string> features;

private:
    void go_through_rows(Screens& screens, Keys route) {
        std::set<std::string> rows_seen;
        // Enter has one description for all the rows of a list, and leads somewhere else from each.
        bool is_new_list = false;
        for (;;) {
            std::string row;
            std::optional<kit::Key> next_row;
            std::optional<kit::Key> opens;
            const std::vector<kit::Binding> bindings = screens.bindings();
            for (const kit::Binding& binding : bindings) {
                row += binding.description;
                const auto has = [&](kit::Key key) {
                    return std::ranges::count(binding.keys, key) > 0;
                };
                if (binding.action == "choose") {
                    next_row = has(kit::Key::tab) ? kit::Key::tab : binding.keys.back();
                } else if (note(screens, binding, bindings.back().description, route) &&
                           has(kit::Key::enter)) {
                    is_new_list = is_new_list || binding.description.starts_with("Open ") ||
                                  binding.action == "open";
                }
                opens = has(kit::Key::enter) ? kit::Key::enter : opens;
            }
            if (!next_row || !rows_seen.insert(is_new_list ? screens.picture() : row).second) {
                return;
            }
            if (is_new_list && opens && rows_seen.size() > 1) {
                queue(route, *opens);
            }
            route.push_back(*next_row);
            screens.press(*next_row);
        }
    }

    /// Whether it is new.
    bool note(const Screens& screens, const kit::Binding& binding, const std::string& way_out,
              const Keys& route) {
        // Line mode has these at every question: typing, "?" and "quit".
        const bool is_everywhere =
            binding.keys.empty() || binding.description.empty() ||
            (binding.description.starts_with("Type: ") && binding.label == "0-9") ||
            binding.action == "help" || binding.action == "scroll" ||
            binding.description == kit::back_binding().description;
        if (is_everywhere) {
            return false;
        }
        features.insert(screens.feature(binding));
        // A question's choice may be named as the menu item that led to it. Their ways out differ.
        const bool is_new =
            pressed_.emplace(screens.feature(binding), binding.action == "menu" ? "menu" : way_out)
                .second;
        if (is_new && binding.keys.front() != kit::Key::any_character) {
            queue(route, binding.keys.front());
        }
        return is_new;
    }

    void queue(Keys route, kit::Key pressed) {
        route.push_back(pressed);
        routes_.push_back(std::move(route));
    }

    std::deque<Keys> routes_;
    std::set<std::pair<std::string, std::string>> pressed_;
};

TEST(Parity, EveryKeyOfEveryScreenHasItsRow) {
    Explorer explorer;
    std::set<std::string> listed;
    std::set<std::string> unseen;
    for (const Scene& scene : read_scenes()) {
        if (!scene["screen"].empty()) {
            explorer.explore(scene);
        }
        for (const Row& row : scene.rows) {
            listed.insert(row.features.begin(), row.features.end());
            if (scene["rare"] != "yes") {
                unseen.insert(row.features.begin(), row.features.end());
            }
        }
    }
    for (const std::string& feature : explorer.features) {
        const std::string on_any_page = "any" + feature.substr(feature.find(':'));
        EXPECT_TRUE(listed.contains(feature) || listed.contains(on_any_page))
            << "features.txt lacks " << feature;
        unseen.erase(feature);
        unseen.erase(on_any_page);
    }
    for (const std::string& feature : unseen) {
        ADD_FAILURE() << "No screen has " << feature;
    }
}

TEST(Parity, LineModeDoesWhatEachRowSays) {
    for (const Scene& scene : read_scenes()) {
        for (const Row& row : scene.rows) {
            if (!row.typed.empty()) {
                const std::string reply = scene.reply_to(row.typed);
                EXPECT_NE(reply.find(row.reply), std::string::npos)
                    << row.features.front() << " did not say \"" << row.reply << "\", but:\n"
                    << reply;
            }
        }
    }
}

/// The commands that "commands" lists or, at a menu, the letters that its hint does.
Words words_offered(const Scene& scene) {
    Words words;
    const std::string reply = scene.reply_to({"commands"});
    const bool at_menu = reply.find(">> ") != std::string::npos;
    for (const std::string& line : pieces(reply, '\n')) {
        const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-");
        if (end > 0 && end != std::string::npos && line[end] == ':') {
            words.push_back(line.substr(0, end));
        } else if (at_menu && line.starts_with("Type ")) {
            for (const std::string_view word : split(line, " ,.")) {
                // B is Back.
                if (word.size() == 1 && !is_digit(word[0]) && word != "B") {
                    words.push_back(lower_case(word));
                }
            }
        }
    }
    return words;
}

TEST(Parity, EveryWordOfLineModeHasItsRow) {
    for (const Scene& scene : read_scenes()) {
        Words typed = pieces(scene["shown"], ',');
        for (const Row& row : scene.rows) {
            for (const std::string& line : row.typed) {
                typed.push_back(line.substr(0, line.find(' ')));
            }
        }
        // Of the scenes at the main menu, only the home screen's answers for its letters.
        if (scene.way().empty() && scene["screen"] != "home") {
            continue;
        }
        for (const std::string& word : words_offered(scene)) {
            EXPECT_GT(std::ranges::count(typed, word), 0) << scene.title << " lacks " << word;
        }
    }
}

}  // namespace
}  // namespace arcade::test
