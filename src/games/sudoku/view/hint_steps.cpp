#include "games/sudoku/view/hint_steps.hpp"

#include <set>

#include "base/join.hpp"
#include "games/sudoku/view/place_words.hpp"

namespace fruitdrop::sudoku {
namespace {

/// Joins one or more numbers into text such as "1, 4 and 7".
template <typename Number>
std::string in_a_list(std::vector<Number> numbers) {
    const Number last = numbers.back();
    numbers.pop_back();
    return numbers.empty() ? std::to_string(last) : tr("{} and {}", join(numbers, ", "), last);
}

/// Returns the rows, columns and boxes in which the hint is to be found.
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
    const std::set<std::size_t> units = units_of(hint);
    if (units.size() == 1) return in_unit(*units.begin());
    std::vector<std::size_t> rows;
    rows.reserve(units.size());
    for (const std::size_t row : units) rows.push_back(row + 1);
    return tr("in rows {}", in_a_list(rows));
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

/// Says why a deduction strikes candidates out. The cells that force it are blue, and those it changes green.
std::string reason_of(const Deduction& deduction) {
    const std::string digits = in_a_list(listed(deduction.digits));
    switch (deduction.technique) {
        case Technique::NakedPair:
        case Technique::NakedTriple: return tr("The blue cells use up {}.", digits);
        case Technique::HiddenPair:
        case Technique::HiddenTriple:
            return tr("{} fit only the lit cells {}.", digits, in_unit(deduction.unit));
        case Technique::XWing: return tr("{} takes two opposite blue corners.", digits);
        case Technique::LockedCandidates:
            return tr("The {} {} must be in a blue cell.", digits, in_unit(deduction.unit));
        default:
            return tr("Whatever is in {}, one of the other blue cells is {}.",
                      cell_in_words(deduction.reasons.back()), digits);
    }
}

std::string answer_of(const Deduction& deduction) {
    if (deduction.technique == Technique::HiddenSingle)
        return tr("The green cell ({}) takes the {}, which fits nowhere else {}.",
                  cell_in_words(*deduction.fills), lowest(deduction.digits), in_unit(deduction.unit));
    if (deduction.technique == Technique::NakedSingle)
        return tr("The green cell ({}) takes the {}: every other digit is ruled out.",
                  cell_in_words(*deduction.fills), lowest(deduction.digits));
    Digits gone = 0;
    for (const Strike& strike : deduction.strikes) gone |= strike.digits;
    const std::string digits = in_a_list(listed(gone));
    return reason_of(deduction) + " " +
           (deduction.strikes.size() == 1 ? tr("Take {} out of the green cell.", digits)
                                          : tr("Take {} out of the green cells.", digits));
}

std::string answer_of(const Hint& hint) {
    const std::string cell = cell_in_words(hint.cell);
    const Digit digit = hint.edits.front().digit;
    switch (hint.type) {
        case Hint::Type::WrongDigit: return tr("The red digit ({}) is wrong.", cell);
        case Hint::Type::LostCandidate:
            return tr("The red cell ({}) needs its candidate {} back.", cell, digit);
        case Hint::Type::Reveal: return tr("The green cell ({}) takes the {}.", cell, digit);
        default: return answer_of(hint.deduction);
    }
}

}  // namespace

std::string explain(const Hint& hint, HintStep step) {
    if (step == HintStep::Answer) return answer_of(hint);
    if (hint.type == Hint::Type::Reveal)
        return tr("No technique that the hints know applies here. The answer reveals a cell.");
    if (hint.type == Hint::Type::WrongDigit) return tr("A digit is wrong {}.", place_of(hint));
    if (hint.type == Hint::Type::LostCandidate)
        return tr("A true candidate was erased or left out {}.", place_of(hint));
    if (step == HintStep::Where) return tr("Look {}.", place_of(hint));
    const auto [name, idea] = words_for(hint.deduction.technique);
    return tr("{} {}: {}", name, place_of(hint), idea);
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
    if (hint.type == Hint::Type::WrongDigit || hint.type == Hint::Type::LostCandidate)
        sheet.mistakes = {hint.cell};
    if (hint.type == Hint::Type::LostCandidate) {
        sheet.doomed[hint.cell] = only(hint.edits.front().digit);
        sheet.marks[hint.cell] |= sheet.doomed[hint.cell];
    }
    for (const auto [cell, digits] : deduction.strikes) {
        sheet.targets.push_back(cell);
        sheet.doomed[cell] = digits;
    }
}

}  // namespace fruitdrop::sudoku
