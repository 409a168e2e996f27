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

/// The date's digits.
std::uint64_t daily_seed(Date date);
/// The variant of the daily board for someone who plays `played`.
Variant daily_variant(const GameType& type, const Variant& played);
/// The date whose daily board `game` is, as text. It is empty for any other board, and for a day that has
/// not yet begun anywhere.
std::string daily_board_date(const GameType& type, const Game& game, Date today);

/// How many days in a row had their board played on the day. Today counts once it is played, and does not
/// break the streak until it is over.
int streak(const store::DailyResults& days, Date today);

int longest_streak(const store::DailyResults& days);

}  // namespace fruitdrop
