#include "base/cell_names.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace fruitdrop {

constexpr int kLetters = 26;

std::string cell_name(Cell cell) {
    std::string letters;
    for (int column = cell.x + 1; column > 0; column = (column - 1) / kLetters) {
        letters.insert(letters.begin(), static_cast<char>('a' + (column - 1) % kLetters));
    }
    return letters + std::to_string(cell.y + 1);
}

std::vector<std::string> cell_names(std::span<const Cell> cells) {
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), cell_name);
    return names;
}

std::optional<Cell> find_cell(std::string_view name) {
    constexpr std::size_t kMostLetters = 2;
    const auto letter_count =
        static_cast<std::size_t>(std::ranges::find_if_not(name, is_letter) - name.begin());
    const auto row = to_number<std::uint16_t>(name.substr(letter_count));
    if (letter_count == 0 || letter_count > kMostLetters || !row) return std::nullopt;

    int column = 0;
    for (const char letter : name.substr(0, letter_count))
        column = column * kLetters + to_lower(letter) - 'a' + 1;
    return Cell{column - 1, *row - 1};
}

}  // namespace fruitdrop
