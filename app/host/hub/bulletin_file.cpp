#include "app/host/hub/bulletin_file.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "app/host/hub/wake_pipe.hpp"
#include "app/host/system/guest_link.hpp"
#include "app/system/files.hpp"
#include "engine/core/text.hpp"

namespace arcade::hosted::bulletin_file {
namespace {

constexpr std::chrono::milliseconds announcement_life = std::chrono::hours(1);

std::int64_t time_of_day() {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

std::string path_in(const std::string& host_folder) {
    return host::bulletin_folder(host_folder) + "/current";
}

/// Calls `visit` with the word that starts a line, and the set that such lines make up.
void for_each_list(auto& bulletin, const auto& visit) {
    visit("game", bulletin.offer.games);
    visit("organiser", bulletin.organisers);
    visit("muted", bulletin.muted);
    visit("removed", bulletin.removed);
}

/// A line for each fact, with tabs between its fields. No name or announcement holds either.
std::string encode(const Bulletin& bulletin) {
    std::string text = fmt::format("chat\t{}\n", bulletin.offer.chat ? "yes" : "no");
    for_each_list(bulletin, [&](std::string_view word, const std::set<std::string>& names) {
        for (const std::string& name : names) {
            text += fmt::format("{}\t{}\n", word, printable(name));
        }
    });
    for (const Announcement& one : bulletin.announcements) {
        text += fmt::format("announcement\t{}\t{}\t{}\n", one.number, one.text, one.speaker);
    }
    return text;
}

Bulletin decode(std::string_view text) {
    Bulletin bulletin;
    for (const std::string_view line : split(text, "\n")) {
        std::vector<std::string_view> fields = split(line, "\t");
        fields.resize(4);
        if (fields[0] == "chat") {
            bulletin.offer.chat = fields[1] == "yes";
        }
        for_each_list(bulletin, [&](std::string_view word, std::set<std::string>& names) {
            if (fields[0] == word) {
                names.emplace(fields[1]);
            }
        });
        const std::int64_t number = parse_integer<std::int64_t>(fields[1]).value_or(0);
        if (fields[0] == "announcement" && number > time_of_day() - announcement_life.count()) {
            bulletin.announcements.push_back(
                {number, std::string(fields[3]), std::string(fields[2])});
        }
    }
    return bulletin;
}

std::string contents(const std::string& host_folder) {
    const Descriptor file(open(path_in(host_folder).c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 1024> bytes{};
    for (ssize_t count = 0; file && (count = ::read(file.get(), bytes.data(), bytes.size())) > 0;) {
        text.append(bytes.data(), count);
    }
    return text;
}

}  // namespace

std::int64_t next_number(const Bulletin& bulletin) {
    const std::vector<Announcement>& earlier = bulletin.announcements;
    return std::max(time_of_day(), earlier.empty() ? 0 : earlier.back().number + 1);
}

void publish(const std::string& host_folder, const Bulletin& bulletin) {
    const std::string text = encode(bulletin);
    if (text != contents(host_folder)) {
        mkdir(host::bulletin_folder(host_folder).c_str(), S_IRWXU);
        write_whole_file(path_in(host_folder), text, "The guests cannot be told");
        wake_every_guest(host_folder, Change::file);
    }
}

std::optional<Bulletin> read(const std::string& host_folder) {
    const std::string text = contents(host_folder);
    return text.empty() ? std::nullopt : std::optional(decode(text));
}

}  // namespace arcade::hosted::bulletin_file
