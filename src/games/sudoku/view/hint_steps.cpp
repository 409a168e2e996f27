#include "games/sudoku/view/hint_steps.hpp"

#include <set>

#include "base/join.hpp"

namespace fruitdrop::sudoku {
namespace {

std::string unit_name(std::size_t unit) {
    const std::size_t number = unit % kSide + 1;
    if (unit < kSide) return tr("row {}", number);
    return unit < 2 * kSide ? tr("column {}", number) : tr("box {}", number);
}

/// As players write them: r4c7.
std::string names_of(std::vector<Index> cells) {
    std::ranges::sort(cells);
    std::vector<std::string> names;
    names.reserve(cells.size());
    for (const Index cell : cells)
        names.push_back(fmt::format("r{}c{}", row_of(cell) + 1, column_of(cell) + 1));
    return join(names, ", ");
}

/// The units in which the hint is to be found.
std::set<std::size_t> units_of(const Hint& hint) {
    const Deduction& deduction = hint.deduction;
    if (hint.type != Hint::Type::Deduction || deduction.technique == Technique::NakedSingle)
        return {2 * kSide + box_of(hint.cell)};
    if (deduction.technique < Technique::XWing) return {deduction.unit};
    std::set<std::size_t> rows;
    for (const Index cell : deduction.reasons) rows.insert(row_of(cell));
    return rows;
}

std::string place_of(const Hint& hint) {
    std::vector<std::string> names;
    for (const std::size_t unit : units_of(hint)) names.push_back(unit_name(unit));
    return join(names, ", ");
}

struct TechniqueWords {
    std::string name;
    std::string idea;
};

TechniqueWords words_for(Technique technique) {
    switch (technique) {
        case Technique::HiddenSingle: return {tr("Hidden single"), tr("one digit has only one cell left.")};
        case Technique::NakedSingle: return {tr("Naked single"), tr("one cell has only one digit left.")};
        case Technique::LockedCandidates:
            return {tr("Locked candidates"), tr("a digit fits only where a box and a line cross.")};
        case Technique::NakedPair: return {tr("Naked pair"), tr("two cells have the same two candidates.")};
        case Technique::HiddenPair: return {tr("Hidden pair"), tr("two digits fit only the same two cells.")};
        case Technique::NakedTriple:
            return {tr("Naked triple"), tr("three cells share just three candidates.")};
        case Technique::HiddenTriple:
            return {tr("Hidden triple"), tr("three digits fit only the same three cells.")};
        case Technique::XWing:
            return {tr("X-wing"), tr("in two lines, a digit fits only the corners of a rectangle.")};
        default: return {tr("XY-wing"), tr("a cell with two candidates sees two more that share a third.")};
    }
}

std::string answer_of(const Deduction& deduction) {
    const std::string digits = join(listed(deduction.digits), ", ");
    const std::string unit = unit_name(deduction.unit);
    const std::string reasons = names_of(deduction.reasons);
    std::vector<Index> cells;
    Digits gone = 0;
    for (const Strike& strike : deduction.strikes) {
        cells.push_back(strike.cell);
        gone |= strike.digits;
    }
    const std::string so = " " + tr("Take {} out of {}.", join(listed(gone), ", "), names_of(cells));
    switch (deduction.technique) {
        case Technique::HiddenSingle:
            return tr("{} is {}, which fits no other cell of {}.", names_of({*deduction.fills}), digits,
                      unit);
        case Technique::NakedSingle:
            return tr("{} is {}: it sees or has lost every other digit.", names_of({*deduction.fills}),
                      digits);
        case Technique::NakedPair:
        case Technique::NakedTriple: return tr("{} use up {}.", reasons, digits) + so;
        case Technique::HiddenPair:
        case Technique::HiddenTriple: return tr("{} fit only {}.", digits, reasons) + so;
        case Technique::XWing: return tr("{} takes two opposite corners of {}.", digits, reasons) + so;
        case Technique::LockedCandidates:
            return tr("The {} of {} is in one of {}.", digits, unit, reasons) + so;
        default:
            return tr("Whatever {} is, one of {} is {}.", names_of({deduction.reasons.back()}),
                      names_of({deduction.reasons.at(0), deduction.reasons.at(1)}), digits) +
                   so;
    }
}

std::string answer_of(const Hint& hint) {
    const std::string cell = names_of({hint.cell});
    switch (hint.type) {
        case Hint::Type::WrongDigit: return tr("The digit in {} is wrong.", cell);
        case Hint::Type::WrongStrike:
            return tr("{} has been struck out of {}, where it belongs.", hint.edits.front().digit, cell);
        case Hint::Type::Reveal:
            return tr("No technique that the hints know applies here. {} is {}.", cell,
                      hint.edits.front().digit);
        default: return answer_of(hint.deduction);
    }
}

}  // namespace

std::string explain(const Hint& hint, HintStep step) {
    if (step == HintStep::Answer) return answer_of(hint);
    if (hint.type == Hint::Type::Reveal)
        return tr("No technique that the hints know applies here. The answer reveals a cell.");
    if (hint.type != Hint::Type::Deduction) return tr("There is a mistake in {}.", place_of(hint));
    if (step == HintStep::Where) return tr("Look at {}.", place_of(hint));
    const auto [name, idea] = words_for(hint.deduction.technique);
    return tr("{} in {}: {}", name, place_of(hint), idea);
}

void show_on(Sheet& sheet, const Hint& hint, HintStep step) {
    const Deduction& deduction = hint.deduction;
    // Where the reasoning rests on candidates, they show whatever the player has pencilled.
    const bool needs_candidates = !deduction.strikes.empty() || hint.candidates != candidates_of(sheet.grid);
    if (hint.type == Hint::Type::Deduction && step != HintStep::Where && needs_candidates)
        sheet.marks = hint.candidates;
    if (step != HintStep::Answer) {
        if (hint.type == Hint::Type::Reveal) return;
        for (const std::size_t unit : units_of(hint))
            std::ranges::copy(kUnits[unit], std::back_inserter(sheet.reasons));
        return;
    }
    sheet.reasons = deduction.reasons;
    sheet.targets = {hint.cell};
    if (hint.type == Hint::Type::WrongDigit || hint.type == Hint::Type::WrongStrike)
        sheet.mistake = hint.cell;
    for (const auto [cell, digits] : deduction.strikes) {
        sheet.targets.push_back(cell);
        sheet.doomed[cell] = digits;
    }
}

}  // namespace fruitdrop::sudoku
