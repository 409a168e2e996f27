#include "games/fruitdrop/rules/piece_keys.hpp"

#include "base/cell_names.hpp"
#include "base/join.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "pieces/settle.hpp"

namespace fruitdrop {
namespace {

void put_ice(FruitPosition& start, std::string_view name) {
    const std::optional<Cell> cell = find_cell(name);
    if (!cell || !start.board.contains(*cell))
        throw InputError(tr("the ice is at {}, which is not a cell of this board", in_quotes(name)));
    if (start.board.at(*cell) == kEmpty)
        throw InputError(tr("the ice at {} is not on an ordinary fruit", cell_name(*cell)));
    start.put({*cell, start.board.at(*cell), Piece::Ice});
}

int read_group_for_pod(std::string_view text) {
    constexpr int kMost = kLongestSide * kLongestSide;
    const std::optional<int> size = to_number<int>(text);
    if (size >= 0 && size <= kMost) return *size;
    throw InputError(
        tr("{} needs a number from {} to {}, not {}", in_quotes("pods"), 0, kMost, in_quotes(text)));
}

}  // namespace

void read_piece_keys(const KeyedText& keys, FruitPosition& start) {
    for (const Line& line : keys.values("ice")) {
        for (const std::string_view name : words(line.text, kPadding))
            on_line(line.number, [&] { put_ice(start, name); });
    }
    start.group_for_pod = keys.read("pods", read_group_for_pod).value_or(0);
}

std::string write_piece_keys(const FruitPosition& start) {
    return keyed_line("pods", start.group_for_pod > 0 ? std::to_string(start.group_for_pod) : "") +
           keyed_line("ice", join(cell_names(start.cells_with(Piece::Ice)), " "));
}

void check_start(const FruitPosition& start, const Rules& rules, const Style& style, const Block& rows) {
    const auto refuse = [&](Cell cell, const std::string& cause) {
        throw InputError(rows.rbegin()[cell.y].line, cause);
    };
    const auto refuse_unrest = [&](const Unrest& unrest) {
        refuse(unrest.cell, describe(unrest, rules, style));
    };
    if (start.is_plain()) {
        if (const std::optional<Unrest> unrest = find_unrest(start.board, rules, style))
            refuse_unrest(*unrest);
        return;
    }
    if (style != all_styles().front())
        throw InputError(rows.front().line, tr("pieces need the standard style, not {}", style.name));
    FruitPosition settled = start;
    MoveEvents events;
    settle(settled, rules.closing_side, &events);
    if (events.empty()) return;
    if (const auto* slid = std::get_if<Slid>(&events.front()))
        refuse_unrest({slid->shifts.front().from, Unrest::Cause::Gap});
    if (const auto* left = std::get_if<WalkedOff>(&events.front())) {
        const Thing& walker = left->walkers.front();
        refuse(walker.cell, tr("not at rest: the {} at {} is in the bottom row, and would walk off",
                               rule_of(walker.piece).name, cell_name(walker.cell)));
    }
    const Thing thing = start.at(std::get<Fell>(events.front()).shifts.front().from);
    if (thing.kind != kEmpty) refuse_unrest({thing.cell, Unrest::Cause::Floating});
    refuse(thing.cell,
           tr("not at rest: the {} at {} is floating", rule_of(thing.piece).name, cell_name(thing.cell)));
}

}  // namespace fruitdrop
