// The player's record on a game's daily boards, and what the screens make of it.
#pragma once

#include "engine/daily.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

class GameScreen;

/// The painting behind a daily board and its calendar.
inline constexpr const char* kDailyPlace = "sunrise";

struct DailyRecord {
    /// Holds each day's best result in one variant.
    store::DailyResults bests;
    /// Holds the days on which any variant was played, which make the streak.
    store::DailyResults days;
};

DailyRecord read_daily_record(const GameScreen& screen, const Variant& variant);

/// Makes the panel of a daily board an occasion, with its date, that day's best and the streak.
void dress_as_daily(Panel& panel, const GameScreen& screen, const DailyRecord& record);

}  // namespace fruitdrop
