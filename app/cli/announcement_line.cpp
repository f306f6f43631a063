#include "app/cli/announcement_line.hpp"

#include <algorithm>

#include "ui/kit/screen.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::app {

void AnnouncementLine::add(const std::vector<std::string>& announcements) {
    // A flood must not keep the row for hours.
    constexpr std::size_t most_waiting = 10;
    waiting_.insert(waiting_.end(), announcements.begin(), announcements.end());
    while (waiting_.size() > most_waiting) {
        waiting_.erase(waiting_.begin() + 1);
    }
}

std::string AnnouncementLine::piece_at(kit::Millis now, int width) {
    // The row's margins, and the mark that there is more.
    const int room = std::max(width, kit::Screen::compact_size.width) - 4;
    for (; !waiting_.empty(); waiting_.pop_front(), since_.reset()) {
        const std::vector<std::string> pieces = kit::wrap(waiting_.front(), room);
        since_ = since_.value_or(now);
        const kit::Millis shown_for = now - *since_;
        const auto step = static_cast<std::size_t>(shown_for / time_for_a_piece);
        const kit::Millis round_began =
            shown_for - shown_for % (std::ssize(pieces) * time_for_a_piece);
        const bool is_done =
            waiting_.size() > 1 ? step >= pieces.size() : round_began >= least_time;
        if (!is_done) {
            const std::size_t index = step % pieces.size();
            return pieces[index] + (index + 1 < pieces.size() ? " …" : "");
        }
    }
    return {};
}

}  // namespace arcade::app
