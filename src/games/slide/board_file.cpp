#include "games/slide/board_file.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "base/file_kinds.hpp"
#include "base/importer.hpp"
#include "base/join.hpp"

namespace fruitdrop::slide {
namespace {

bool is_below(const std::string& word, std::size_t limit) {
    return to_number<std::size_t>(word).value_or(limit) < limit;
}

bool has_gap(const Fields& numbers) {
    return std::ranges::any_of(numbers, [](const std::string& word) { return is_below(word, 1); });
}

/// Returns a line's numbers without any label, with 0 for the gap. A blank that may be the gap stays.
Fields numbers_in(std::string_view text) {
    const std::string_view label = text.substr(0, text.rfind(':') + 1);
    if (has_letter(label) || words(label, kPadding).size() == 1) text.remove_prefix(label.size());
    // A 3x3 board needs no separators.
    const bool is_one_number = find_separator(text) == kNoSeparator && trim(text, kPadding).size() != 9;
    Fields numbers;
    // Some lists part a board's rows in one way and its tiles in another.
    for (const std::string& field : is_one_number ? cut_fields(text, ' ') : cut_fields(text)) {
        if (field.empty()) numbers.emplace_back();
        for (const std::string_view part : words(field, has_letter(field) ? " \t,;|" : " \t,;|/"))
            numbers.push_back(part.size() == 1 && has_any(part, "._-xX*") ? "0" : plain_number(part));
    }
    const auto is_name = [is_alone = numbers.size() == 1](const std::string& word) {
        return !is_alone && word.size() > 2 && is_title(word);
    };
    numbers.erase(numbers.begin(), std::ranges::find_if_not(numbers, is_name));
    while (!numbers.empty() && is_name(numbers.back())) numbers.pop_back();
    if (!numbers.empty() && (numbers.front().ends_with('.') || numbers.front().ends_with(')')))
        numbers.erase(numbers.begin());
    if (has_gap(numbers) || std::ranges::count(numbers, std::string()) > 1)
        std::erase(numbers, std::string());
    return numbers;
}

/// Returns the board that starts at `numbers[first]`, if there is one.
std::optional<Position> board_at(const Fields& numbers, std::size_t first, int side, Blank blank) {
    Position board{side, blank};
    for (std::size_t at = first; at < numbers.size() && std::ssize(board.tiles) < board.place_count(); ++at)
        board.tiles.push_back(to_number<int>(numbers[at]).value_or(-1));
    if (!std::ranges::is_permutation(board.tiles, solved(side, blank).tiles)) return std::nullopt;
    return board;
}

bool is_within_a_move(const Position& board) {
    const std::vector<int> goal = solved(board.side, board.blank).tiles;
    return std::inner_product(goal.begin(), goal.end(), board.tiles.begin(), 0, std::plus(),
                              std::not_equal_to()) <= 2;
}

/// Takes a file a line at a time. A board is one line, or a line for each of its rows.
class BoardReader final : public SquareImporter {
public:
    using Visit = std::function<void(int line, const Position&)>;

    BoardReader(Blank blank, Visit visit) : blank_(blank), visit_(std::move(visit)) {}

private:
    void take(const Line& written) override {
        const std::optional<Line> line = bare_row({written.number, without_link(written.text)});
        if (!line || is_blank(line->text) || is_ruling(line->text)) return;
        Fields numbers = numbers_in(line->text);
        const bool is_bare = std::ranges::count(numbers, std::string()) == 0 && !has_any(line->text, ":");
        if (numbers.empty() || (is_bare && take_number(join(numbers, " ")))) return;
        Block& rows = open_rows();
        // A blank field at the end of every row is no gap.
        if (rows.size() == 1 && rows[0].cells.back().empty() &&
            has_any(line->text.substr(line->text.find_last_not_of(' ')), kPadding))
            rows[0].cells.pop_back();
        const std::size_t width = rows.empty() ? 0 : rows[0].cells.size();
        if (width > 0 && numbers.size() == width + 1 && numbers.back().empty()) numbers.pop_back();
        // A line such as 1 2 3 0 is a board or a top row, and only the next line tells which.
        if (rows.size() == 1 && width >= 4 &&
            (numbers.size() != width || (has_gap(numbers) && has_gap(rows[0].cells))))
            end_board();
        // The game's own saved file says where the gap belongs.
        if (line->text.starts_with("start: last ")) blank_ = Blank::Last;
        if (line->text.starts_with("start: first ")) blank_ = Blank::First;
        add({line->number, numbers});
        if (numbers.size() > kLongestSide) end_board();
    }

    void take_board(const Block& rows) override {
        Fields numbers;
        for (const Row& row : rows) {
            for (const std::string& word : row.cells) {
                numbers.push_back(word.empty() ? "0" : word);
                if (rows.size() > 1 && !is_below(numbers.back(), rows.size() * rows.size()))
                    throw InputError(row.line, tr("{} is not a tile of this board", in_quotes(word)));
            }
        }
        visit_(rows[0].line, on_line(rows[0].line, [&] { return board_in(numbers); }));
        is_first_ = false;
    }

    /// Lists put a board's number before it, and its length and other figures after it.
    Position board_in(const Fields& numbers) {
        const auto count = static_cast<int>(numbers.size());
        const int side = std::clamp(static_cast<int>(std::sqrt(count)), kShortestSide, kLongestSide);
        const int spare = count - side * side;
        const bool all_differ = std::set(numbers.begin(), numbers.end()).size() == numbers.size();
        // An oblong board has no number past its count, and must not pass for a square with extras.
        const bool all_fit =
            std::ranges::all_of(numbers, [&](const auto& word) { return is_below(word, numbers.size()); });
        const bool is_oblong = spare > 1 && all_differ && all_fit;
        const auto plain = spare <= 1 ? board_at(numbers, 0, side, blank_) : std::nullopt;
        const auto numbered = spare <= side && !is_oblong ? board_at(numbers, 1, side, blank_) : std::nullopt;
        // A line that starts and ends with the same number reads both ways, so it is read as the lines before
        // it were. On the first line, 1 is the board's number unless it could be its length.
        if (!plain || !numbered) {
            is_numbered_ = numbered.has_value();
        } else if (is_first_) {
            is_numbered_ = is_below(numbers.front(), 2) && !is_within_a_move(*plain);
        }
        if (plain || numbered) return is_numbered_ ? *numbered : *plain;
        const bool is_long_row =
            count > kLongestSide && side < 4 && !all_fit && std::ranges::all_of(join(numbers, ""), is_digit);
        if (all_differ && (is_long_row || spare > 2 * kLongestSide))
            throw InputError(
                tr("the board is past the limit of {}x{}, unless this line is all of it, with a wrong tile",
                   kLongestSide, kLongestSide));
        return read_board(join(numbers, " "), blank_);
    }

    Blank blank_;
    Visit visit_;
    bool is_numbered_ = false;
    bool is_first_ = true;
};

}  // namespace

void for_each_board(std::FILE* stream, Blank blank, const std::function<void(const Position&)>& visit) {
    BoardReader(blank, [&](int /*line*/, const Position& board) { visit(board); }).read(stream);
}

std::pair<int, Position> read_first(std::string_view text, Blank blank) {
    std::pair<int, Position> first;
    BoardReader(blank, [&](int line, const Position& board) {
        if (first.first == 0) first = {line, board};
    }).read(read_lines(text), 1);
    return first;
}

}  // namespace fruitdrop::slide
