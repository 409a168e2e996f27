// Cuts foreign text into titles and blocks of cells, for every game. What a cell means is left to the game.
// A line that might be a row is never dropped as a title, and a second board is never joined to the first.
// docs/player/game-file.md gives the rules.
#pragma once

#include <optional>
#include <span>

#include "base/errors.hpp"
#include "base/fields.hpp"
#include "base/lines.hpp"

namespace fruitdrop {

inline constexpr std::string_view kDigits = "0123456789";

struct Row {
    int line = 0;
    Fields cells;

    [[nodiscard]] bool is_blank() const;
};

using Block = std::vector<Row>;

/// Returns whether the line is words, and not mostly cells. `marks` are the characters that are cells.
bool is_title(std::string_view text, std::string_view marks = kDigits);

/// Returns the boards of a whole file: at least one, each with rows of one width. Only a game knows which
/// blank fields are cells, so `drop_margin` takes the others out. `starts_with_spacer` tells it that the top
/// row is a spreadsheet's blank record just under text, which may be only a blank line.
std::vector<Block> import_blocks(std::span<const Line> lines, std::string_view marks,
                                 void (*drop_margin)(Block& rows, bool starts_with_spacer));

/// Returns the error for a reader that takes one board and has found `rows` as a second.
InputError second_board(const Block& rows);

/// Reads a list of square boards a line at a time, and gives the game each as soon as it is whole.
class SquareImporter {
public:
    virtual ~SquareImporter() = default;

    /// Reads a stream of any length, without holding all of it in memory.
    void read(std::FILE* stream);
    /// Reads the lines, and stops after `most` boards.
    void read(std::span<const Line> lines, std::size_t most);

protected:
    /// Cuts the line into cells, and adds them if they are a row or a board.
    virtual void take(const Line& line) = 0;
    /// Receives each whole board. A board that stands on one line comes as a single row.
    virtual void take_board(const Block& rows) = 0;

    /// Returns the line as bare_text() gives it, or nothing for a title or an empty line.
    std::optional<Line> bare_row(const Line& line);
    /// Takes a count of boards, a board's number or its size as a title, and says whether `text` was one.
    bool take_number(std::string_view text);
    void add(Row row);
    /// Adds a line that holds a whole board.
    void add_whole(Row row);
    void end_board();

    /// Returns the rows so far of the board that is being read.
    Block& open_rows() { return rows_; }

private:
    void end_if_whole_before(int line);
    void finish();

    Block rows_;
    Block fillers_above_;
    Line title_;
    std::size_t visited_ = 0;
};

}  // namespace fruitdrop
