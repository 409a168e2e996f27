// What a review says of its moves.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/fruitdrop/explain/reason_words.hpp"
#include "games/fruitdrop/review/review.hpp"

namespace fruitdrop {

/// Returns the name that a verdict has in the JSON of a review.
std::string_view name_of(MoveVerdict verdict);

/// Lists the reasons for the first move of the evaluation's line, which must start where `game` stands.
std::vector<Reason> reasons_for_line(const FruitGame& game, const Evaluation& evaluation,
                                     std::span<const Goal> goals);

/// Gives, for each move, the reason for the best line before it. A review of goals may have no such line.
std::vector<std::optional<Reason>> reasons_in(FruitGame game, const Review& review,
                                              std::span<const Goal> goals, KindNames names);

std::string advice_on_leftovers();
std::string advice_on_looking_ahead();

/// Gives one piece of advice on a finished game, in which `kept` was the kind to keep.
std::string advice_on(const FruitGame& game, std::optional<Kind> kept, KindNames names);

}  // namespace fruitdrop
