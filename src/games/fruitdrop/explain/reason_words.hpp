// Turns reasons into sentences.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/fruitdrop/explain/reasons.hpp"

namespace fruitdrop {

/// The kinds have names in these themes. In any other they are all called pieces.
enum class KindNames { Fruit, Vegetables, Sweets, Shapes, Pieces };

KindNames kind_names_in(std::string_view theme_id);

/// Returns a plural name such as "grapes".
std::string kind_name(Kind kind, KindNames names);

std::string sentence_of(const Reason& reason, KindNames names);

/// Returns the name that a reason's type has in the JSON of a review.
std::string_view name_of(Reason::Type type);

/// Chooses what to say, so that no sentence comes more than three times in a row.
class SentencePicker {
public:
    /// Chooses the first of `facts` that has not been repeated too often, or else the last of them.
    template <typename Fact>
    const Fact& choose(const std::vector<Fact>& facts, KindNames names) {
        const auto may_be_said = [&](const Fact& fact) {
            return times_ < kMostRunning || sentence_of(fact, names) != last_;
        };
        const Fact& chosen = *std::find_if(facts.begin(), facts.end() - 1, may_be_said);
        times_ = std::exchange(last_, sentence_of(chosen, names)) == last_ ? times_ + 1 : 1;
        return chosen;
    }

private:
    static constexpr int kMostRunning = 3;

    std::string last_;
    int times_ = 0;
};

}  // namespace fruitdrop
