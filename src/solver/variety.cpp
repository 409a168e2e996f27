#include "solver/variety.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "solver/problem.hpp"

namespace fruitdrop::solver {
namespace {

/// A rating loses this much for each doubling of the nodes that share a column.
constexpr Rating kCostOfSharing = Rating{150} * kRatingAPoint;
constexpr std::size_t kMarks = std::size_t{1} << 16U;

}  // namespace

void Variety::narrow(std::vector<Word*>& nodes, std::size_t count) {
    if (nodes.size() <= count) return;
    entries_.clear();
    for (Word* words : nodes) {
        const Node node = node_at(words);
        entries_.push_back({node.rating, node.hash, words, nodes.size() - entries_.size()});
    }
    if (!std::ranges::is_sorted(entries_, kBetter)) std::ranges::sort(entries_, kBetter);

    uses_.assign(std::min(kMarks, std::bit_ceil(nodes.size() * kNetworkSide)), 0);
    for (Entry& entry : entries_) {
        std::array<std::uint16_t, kNetworkSide> marks{};
        const int columns = kernel_.mark_columns(entry.words, marks.data());
        std::uint16_t fewest = std::numeric_limits<std::uint16_t>::max();
        for (const std::uint16_t mark : std::span(marks).first(static_cast<std::size_t>(columns)))
            fewest = std::min(fewest, uses_[mark & (uses_.size() - 1)]++);
        entry.rating -= kCostOfSharing * static_cast<Rating>(std::bit_width(fewest));
    }
    const auto last = entries_.begin() + static_cast<std::ptrdiff_t>(count);
    std::nth_element(entries_.begin(), last, entries_.end(), kBetter);
    std::sort(entries_.begin(), last, kBetter);
    nodes.resize(count);
    std::transform(entries_.begin(), last, nodes.begin(), [](const Entry& entry) { return entry.words; });
}

}  // namespace fruitdrop::solver
