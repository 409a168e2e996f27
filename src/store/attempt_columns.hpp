// The columns that hold an AttemptInfo, which the tables of games and of results both have.
#pragma once

#include <fmt/format.h>

#include "base/join.hpp"
#include "base/strings.hpp"
#include "store/database.hpp"
#include "store/rows.hpp"

namespace fruitdrop::store {

inline constexpr std::string_view kAttemptInfo =
    "used_undo, played_before, daily, played_on, milliseconds, used_hint, puzzle, par, assisted, own, "
    "one_star, two_stars, three_stars, challenge, to_beat, given_moves";

inline std::optional<StarMarks> read_star_marks(Row& row) {
    const std::array marks{row.integer_or_null(), row.integer_or_null(), row.integer_or_null()};
    if (!marks[0] || !marks[1] || !marks[2]) return std::nullopt;
    return StarMarks{*marks[0], *marks[1], *marks[2]};
}

// The items of a braced list are evaluated in order, which is the order of the columns.
inline AttemptInfo read_attempt_info(Row& row) {
    return {row.flag(),
            row.flag(),
            row.text(),
            row.text(),
            row.number(),
            row.flag(),
            row.integer(),
            row.integer_or_null(),
            row.flag(),
            row.flag_or_null(),
            read_star_marks(row),
            row.text(),
            row.integer_or_null(),
            row.integer()};
}

/// Writes a row of `table` that has `info`, and `values` in the other `columns`.
template <typename... Values>
void replace_attempt(Database& database, std::string_view table, const AttemptInfo& info,
                     std::string_view columns, const Values&... values) {
    const auto mark = [&](std::size_t star) {
        return info.star_marks ? std::optional(info.star_marks->at(star)) : std::nullopt;
    };
    const std::string all = fmt::format("{}, {}", kAttemptInfo, columns);
    const std::vector<std::string> places(split(all, ",").size(), "?");
    database.run(fmt::format("REPLACE INTO {} ({}) VALUES ({})", table, all, join(places, ", ")),
                 info.used_undo, info.played_before, info.daily, info.played_on, info.milliseconds,
                 info.used_hint, info.level, info.par, info.assisted, info.own, mark(0), mark(1), mark(2),
                 info.challenge, info.to_beat, info.given_moves, values...);
}

}  // namespace fruitdrop::store
