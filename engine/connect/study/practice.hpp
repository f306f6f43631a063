#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/connect/opening/opening_progress.hpp"
#include "engine/connect/study/lesson.hpp"
#include "engine/connect/tutor/puzzle.hpp"
#include "engine/connect/tutor/review_text.hpp"

namespace arcade::connect {

/// All that there is to learn.
struct StudyMaterial {
    std::vector<Lesson> lessons;
    std::vector<Puzzle> puzzles;
    Repertoire openings;
    Repertoire defences;

    [[nodiscard]] const Repertoire& repertoire_of(Side side) const {
        return side == Side::o ? openings : defences;
    }
};

/// A sitting of practice asks for no more, however many are due.
inline constexpr int most_in_a_sitting = 30;

/// A puzzle's first move.
[[nodiscard]] Exercise puzzle_exercise(const Puzzle& puzzle);

/// Where the player left their repertoire, in a game that they had one side of from the start.
[[nodiscard]] std::optional<Departure> own_departure(const StudyMaterial& material,
                                                     const ReviewedGame& game);

/// When each position of the queue returns.
[[nodiscard]] Schedule practice_schedule(Preferences& preferences, Day today);

/// One player's queue: their own mistakes, the puzzles that they missed, the lessons and the
/// opening moves. It reads what is saved once, so make another to see what has changed since.
class Practice {
public:
    /// The material and the preferences outlive it.
    Practice(const StudyMaterial& material, Preferences& preferences, Day today);

    [[nodiscard]] const StudyMaterial& material() const { return *material_; }
    [[nodiscard]] Schedule& schedule() { return schedule_; }
    [[nodiscard]] OpeningProgress opening_progress(Side side) const {
        return {material_->repertoire_of(side), schedule_};
    }

    /// The next sitting, the most pressing first. It is empty if nothing is due.
    [[nodiscard]] ExerciseSet due();
    /// Of one that `due` gave.
    [[nodiscard]] Exercise mirror_image_of(const Exercise& exercise) const;
    /// `clean` is false for a wrong move or a hint.
    void answer(const Exercise& exercise, bool clean);

    /// Each of its exercises has been answered without help, in the lesson or since.
    [[nodiscard]] bool is_done(const Lesson& lesson) const;
    /// Each has been asked, so any that was missed is in the queue.
    [[nodiscard]] bool is_taken(const Lesson& lesson) const;

    /// From a complete review: the oversights, and the mistakes whose lesson the player has taken
    /// or has `reached`. The move that left the repertoire is one too, once they have begun that.
    void keep_mistakes(const ReviewedGame& game, const Review& review,
                       std::span<const std::string_view> reached);

    [[nodiscard]] bool has_begun_repertoire(Side side) const;

private:
    void add_if_new(const std::string& key);
    void take_in_missed_puzzles();
    [[nodiscard]] std::optional<Exercise> exercise_for(std::string_view key, bool mirror) const;

    const StudyMaterial* material_;
    Preferences* preferences_;
    Schedule schedule_;
};

}  // namespace arcade::connect
