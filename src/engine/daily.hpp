// One board a day, the same for everyone, worked out from the date alone.
#pragma once

#include <chrono>
#include <map>
#include <string>

#include "base/date.hpp"
#include "engine/variant.hpp"
#include "store/rows.hpp"

namespace fruitdrop {

class Game;
class GameType;

inline constexpr int kDaysInWeek = 7;

Date days_after(Date date, int days);
/// Reads YYYY-MM-DD. Throws an InputError for any other text, and for a day that does not exist.
Date read_date(std::string_view text);
/// Reads a date whose digits are one number, such as 20260310.
Date date_of_digits(int digits);

/// Returns the seed of a day's board, which is the date's digits read as one number.
std::uint64_t daily_seed(Date date);
/// Returns the variant of the daily board for someone who usually plays the variant `played`.
Variant daily_variant(const GameType& type, const Variant& played);
/// Returns, as text, the date whose daily board `game` is. The text is empty for any other board, and for a
/// day that has not yet begun in any time zone.
std::string daily_board_date(const GameType& type, const Game& game, Date today);

/// How many days in a row had their board played on the day. Today counts once it is played, and does not
/// break the streak until it is over.
int streak(const store::DailyResults& days, Date today);

int longest_streak(const store::DailyResults& days);

}  // namespace fruitdrop
