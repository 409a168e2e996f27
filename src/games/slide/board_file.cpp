#include "games/slide/board_file.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/fields.hpp"
#include "base/file_kinds.hpp"
#include "base/join.hpp"

namespace fruitdrop::slide {
namespace {

bool has_gap(const Fields& numbers) {
    return std::ranges::any_of(numbers, [](const std::string& word) { return to_number<int>(word) == kGap; });
}

/// The numbers of a line, less any label, with 0 for the gap. A blank field is kept if it could be the gap.
Fields numbers_in(Line line) {
    if (const std::size_t colon = line.text.rfind(':'); colon != std::string::npos)
        line.text.erase(0, colon + 1);
    const char separator = find_separator({&line, 1});
    // A 3x3 board needs no separators.
    if (separator == kNoSeparator && cut_fields(line).size() == 9) line.text = join(cut_fields(line), " ");
    Fields numbers;
    // Some lists part a board's rows in one way and its tiles in another.
    for (const std::string& field : cut_fields(line.text, separator == kNoSeparator ? ' ' : separator)) {
        const Fields parts = cut_fields(join(words(field, " \t,;|/"), " "), ' ');
        if (parts.empty()) numbers.emplace_back();
        for (const std::string& part : parts)
            numbers.push_back(part.size() == 1 && has_any(part, "._-xX*") ? "0" : part);
    }
    const auto is_name = [](const std::string& word) { return word.size() > 2 && is_title(word); };
    numbers.erase(numbers.begin(), std::ranges::find_if_not(numbers, is_name));
    while (!numbers.empty() && is_name(numbers.back())) numbers.pop_back();
    if (!numbers.empty() && (numbers.front().ends_with('.') || numbers.front().ends_with(')')))
        numbers.erase(numbers.begin());
    if (has_gap(numbers) || std::ranges::count(numbers, std::string()) > 1)
        std::erase(numbers, std::string());
    return numbers;
}

/// The board that starts at `numbers[first]`, if there is one.
std::optional<Position> board_at(const Fields& numbers, std::size_t first, int side, Blank blank) {
    Position board{side, blank};
    for (std::size_t at = first; at < numbers.size() && std::ssize(board.tiles) < board.place_count(); ++at)
        board.tiles.push_back(to_number<int>(numbers[at]).value_or(-1));
    if (!std::ranges::is_permutation(board.tiles, solved(side, blank).tiles)) return std::nullopt;
    return board;
}

bool is_within_a_move(const Position& board) {
    return std::ranges::any_of(std::array{Blank::First, Blank::Last}, [&](Blank blank) {
        return std::inner_product(board.tiles.begin(), board.tiles.end(),
                                  solved(board.side, blank).tiles.begin(), 0, std::plus(),
                                  std::not_equal_to()) <= 2;
    });
}

/// Takes a file a line at a time. A board is one line, or a line for each of its rows.
class BoardReader {
public:
    using Visit = std::function<void(int line, const Position&)>;

    BoardReader(Blank blank, Visit visit) : blank_(blank), visit_(std::move(visit)) {}

    void take(const Line& written) {
        const Line line{written.number, bare_text(without_link(written.text))};
        if (is_blank(line) || is_ruling(line.text)) return;
        if (is_title(line.text)) {
            title_ = line;
            return end_board();
        }
        // The game's own saved file says where the gap belongs.
        if (line.text.starts_with("start: last ")) blank_ = Blank::Last;
        if (line.text.starts_with("start: first ")) blank_ = Blank::First;
        Fields numbers = numbers_in(line);
        // A blank field at the end of every row is no gap.
        if (rows_ == 1 && numbers_.back().empty() &&
            has_any(line.text.substr(line.text.find_last_not_of(' ')), kPadding))
            numbers_.resize(--width_);
        if (rows_ > 0 && numbers.size() == width_ + 1 && numbers.back().empty()) numbers.pop_back();
        // A line such as 1 2 3 0 is a board or a top row, and only the next line tells which.
        if (rows_ == 1 && width_ >= 4 &&
            (numbers.size() != width_ || (has_gap(numbers) && has_gap(numbers_))))
            end_board();
        if (rows_ == 0 && is_size(numbers)) return;
        if (rows_ > 0 && numbers.size() != width_)
            throw InputError(line.number,
                             tr("this row has {} cells, and should have {}", numbers.size(), width_));
        if (rows_++ == 0) first_line_ = line.number;
        width_ = numbers.size();
        numbers_.insert(numbers_.end(), numbers.begin(), numbers.end());
        if (rows_ >= width_ || width_ > kLongestSide) end_board();
    }

    void finish() {
        end_board();
        if (!any_) throw no_grid(title_);
    }

private:
    /// A line that gives the side of the board under it, or the count of boards in the file.
    [[nodiscard]] bool is_size(const Fields& numbers) const {
        constexpr int kMostListed = 100'000;
        if (numbers.empty() || numbers.size() > 2 || numbers.front() != numbers.back()) return false;
        const int number = to_number<int>(numbers.front()).value_or(0);
        return (number >= kShortestSide && number <= kLongestSide) ||
               (number > 0 && number <= kMostListed && !any_);
    }

    void end_board() {
        if (rows_ == 0) return;
        if (rows_ > 1 && rows_ < width_)
            throw InputError(first_line_, tr("the board ends after {} of its {} rows", rows_, width_));
        visit_(first_line_, on_line(first_line_, [&] { return board(); }));
        numbers_.clear();
        rows_ = 0;
        any_ = true;
    }

    /// Lists put a board's number before it, and its length and other figures after it.
    Position board() {
        std::ranges::replace(numbers_, std::string(), std::string("0"));
        int side = kShortestSide;
        while (side < kLongestSide && std::cmp_less_equal((side + 1) * (side + 1), numbers_.size())) ++side;
        const auto spare = std::ssize(numbers_) - std::ptrdiff_t{side} * side;
        const auto plain = spare <= 1 ? board_at(numbers_, 0, side, blank_) : std::nullopt;
        // An oblong board has no number past its count, and must not pass for a square with extras.
        const bool is_oblong = spare > 1 &&
                               std::set(numbers_.begin(), numbers_.end()).size() == numbers_.size() &&
                               std::ranges::all_of(numbers_, [&](const std::string& word) {
                                   return to_number<std::size_t>(word) < numbers_.size();
                               });
        const auto numbered =
            spare <= side && !is_oblong ? board_at(numbers_, 1, side, blank_) : std::nullopt;
        // A line that starts and ends with the same number reads both ways, so it goes as the list has gone.
        // At the top, 1 is the board's number unless it could be its length.
        if (!plain || !numbered) {
            is_numbered_ = numbered.has_value();
        } else if (!any_) {
            is_numbered_ = to_number<int>(numbers_.front()) <= 1 && !is_within_a_move(*plain);
        }
        const std::optional<Position>& found = is_numbered_ ? numbered : plain;
        return found ? *found : read_board(join(numbers_, " "), blank_);
    }

    Blank blank_;
    Visit visit_;
    Fields numbers_;
    Line title_;
    std::size_t rows_ = 0;
    std::size_t width_ = 0;
    int first_line_ = 0;
    bool is_numbered_ = false;
    bool any_ = false;
};

}  // namespace

void for_each_board(std::FILE* stream, Blank blank, const std::function<void(const Position&)>& visit) {
    BoardReader reader(blank, [&](int /*line*/, const Position& board) { visit(board); });
    read_by_line(
        stream, [&](const Line& line) { reader.take(line); }, [&] { reader.finish(); });
}

std::pair<int, Position> read_first(std::string_view text, Blank blank) {
    std::vector<std::pair<int, Position>> boards;
    BoardReader reader(blank, [&](int line, const Position& board) { boards.emplace_back(line, board); });
    for (const Line& line : read_lines(text)) {
        if (boards.empty()) reader.take(line);
    }
    if (boards.empty()) reader.finish();
    return boards.front();
}

}  // namespace fruitdrop::slide
