#include "games/fruitdrop/rules/grid.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"
#include "games/fruitdrop/rules/moves.hpp"

namespace fruitdrop {
namespace {

constexpr std::string_view kEmptyMark = ".";
constexpr std::string_view kZeroBasedEmptyMark = "-1";

/// Blank records above the fruit are empty rows. Fruit cannot rest on an empty row, so others are spacing.
void drop_blank_records(Block& rows, bool starts_with_spacer) {
    if (starts_with_spacer) rows.erase(rows.begin());
    const auto top = std::ranges::find_if_not(rows, &Row::is_blank);
    if (top == rows.end()) return rows.clear();
    std::erase_if(rows, [line = top->line, width = top->cells.size()](const Row& row) {
        return row.is_blank() && (row.line > line || row.cells.size() != width);
    });
}

/// Refuses a title such as "Ruby", which would otherwise be read as a row above "rgby".
void refuse_word_as_row(std::span<const Row> rows) {
    const std::string top = join(rows.front().cells, "");
    std::string below;
    for (const Row& row : rows.subspan(1)) below += join(row.cells, "");
    if (mixes_case(top) && !mixes_case(below) && !trim(to_lower(top), to_lower(below) + ".").empty())
        throw InputError(rows.front().line,
                         tr("{} could be a title or a row; start a title with #", in_quotes(top)));
}

Piece piece_of(const std::string& cell) {
    const auto rule = std::ranges::find(kPieceRules, cell.front(), &PieceRule::symbol);
    return cell.size() == 1 && cell.front() != 0 && rule != kPieceRules.end() ? rule->piece : Piece::None;
}

Size measure(std::span<const Row> rows) {
    const Size size{static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size())};
    if (is_allowed(size)) return size;
    throw InputError(rows[size.height > kLongestSide ? kLongestSide : 0].line,
                     tr("the grid is {}x{}, but its sides must be from {} to {}", size.width, size.height,
                        kShortestSide, kLongestSide));
}

/// The marks that one grid uses, and the kind that each stands for.
class Marks {
public:
    void add(const std::string& cell) {
        if (cell == kEmptyMark || piece_of(cell) != Piece::None) return;
        if (cell == kZeroBasedEmptyMark) {
            has_minus_one_ = true;
        } else if (cell.size() == 1 && is_digit(cell[0])) {
            digits_.insert(cell[0]);
        } else if (cell.size() == 1 && is_letter(cell[0])) {
            letters_.insert(to_lower(cell[0]));
        } else {
            throw InputError(tr("{} is not a cell; write 1 to 9, a letter, or . for empty", in_quotes(cell)));
        }
        if (!letters_.empty() && (!digits_.empty() || has_minus_one_)) {
            throw InputError(
                tr("{} is not a cell here: a grid is all digits or all letters", in_quotes(cell)));
        }
        if (letters_.size() > kMostKinds || (zero_based() && digits_.contains('9'))) {
            throw InputError(tr("more than the limit of {} kinds of fruit", kMostKinds));
        }
    }

    /// In a grid that writes -1 for an empty cell, a zero must be a kind of fruit.
    [[nodiscard]] bool zero_could_be_empty() const { return digits_.contains('0') && !has_minus_one_; }

    [[nodiscard]] Kind kind_of(const std::string& cell) const {
        if (cell == kEmptyMark || cell == kZeroBasedEmptyMark || piece_of(cell) != Piece::None) return kEmpty;
        if (is_digit(cell[0])) return static_cast<Kind>(cell[0] - '0' + (zero_based() ? 1 : 0));
        return static_cast<Kind>(std::distance(letters_.begin(), letters_.find(to_lower(cell[0]))) + 1);
    }

private:
    [[nodiscard]] bool zero_based() const { return has_minus_one_ || digits_.contains('0'); }

    std::set<char> digits_;
    std::set<char> letters_;
    bool has_minus_one_ = false;
};

/// Refuses a grid whose zeros could equally be fruit or empty cells.
void refuse_doubtful_zeros(std::span<const Row> rows, const Rules& rules) {
    Fields bottom = rows.back().cells;
    if (rules.closing_side == Side::Right) std::ranges::reverse(bottom);
    const auto is_fruit = [](const std::string& cell) { return cell != "0" && cell != kEmptyMark; };
    if (std::any_of(std::ranges::find(bottom, std::string("0")), bottom.end(), is_fruit)) return;
    for (std::size_t y = 1; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].cells.size(); ++x) {
            const std::string& above = rows[y - 1].cells[x];
            if (rows[y].cells[x] == "0" && is_fruit(above)) return;
        }
    }
    const auto has_zero = [](const Row& row) { return std::ranges::count(row.cells, std::string("0")) > 0; };
    throw InputError(
        std::ranges::find_if(rows, has_zero)->line,
        tr("0 could be a kind or an empty cell here; write . for empty, and number kinds from 1"));
}

}  // namespace

std::vector<Block> import_grids(std::span<const Line> lines) {
    return import_blocks(lines, kDigits, drop_blank_records);
}

FruitPosition read_grid(Block rows, const Rules& rules) {
    // If gaps close to the right, the last column cannot be empty, so its blanks are trailing separators.
    const bool has_final_separators =
        rules.closing_side == Side::Right &&
        std::ranges::all_of(rows, [](const Row& row) { return row.cells.back().empty(); });
    for (Row& row : rows) {
        if (has_final_separators) row.cells.pop_back();
        std::ranges::replace(row.cells, std::string(), std::string(kEmptyMark));
    }
    FruitPosition position({Board(measure(rows))});
    Marks marks;
    for (const Row& row : rows) {
        on_line(row.line, [&] {
            for (const std::string& cell : row.cells) marks.add(cell);
        });
    }
    refuse_word_as_row(rows);
    if (marks.zero_could_be_empty()) refuse_doubtful_zeros(rows, rules);

    for (int y = position.board.height(); const Row& row : rows) {
        --y;
        for (int x = 0; const std::string& cell : row.cells)
            position.put({{x++, y}, marks.kind_of(cell), piece_of(cell)});
    }
    return position;
}

std::string describe(const Unrest& unrest, const Rules& rules, const Style& style) {
    const std::string cell = cell_name(unrest.cell);
    if (unrest.cause == Unrest::Cause::Floating) return tr("not at rest: the fruit at {} is floating", cell);
    const char* cause =
        rules.closing_side == Side::Left
            ? translatable("not at rest: a gap left of {}, which {} rules in {} style would close")
            : translatable("not at rest: a gap right of {}, which {} rules in {} style would close");
    return tr(cause, cell, rules.name, style.name);
}

std::vector<std::string> write_grid(const FruitPosition& position) {
    const Board& board = position.board;
    std::vector<std::string> rows;
    for (int y = board.height() - 1; y >= 0; --y) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < board.width(); ++x) {
            const Thing thing = position.at({x, y});
            const char symbol = thing.piece == Piece::None ? kEmptyMark[0] : rule_of(thing.piece).symbol;
            row += thing.kind == kEmpty ? symbol : static_cast<char>('0' + thing.kind);
        }
    }
    return rows;
}

}  // namespace fruitdrop
