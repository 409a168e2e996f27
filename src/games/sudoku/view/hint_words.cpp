#include "games/sudoku/view/hint_words.hpp"

#include "base/join.hpp"

namespace fruitdrop::sudoku {
namespace {

std::string unit_name(std::size_t unit) {
    const std::size_t number = unit % kSide + 1;
    if (unit < kSide) return tr("row {}", number);
    return unit < 2 * kSide ? tr("column {}", number) : tr("box {}", number);
}

std::string explain(const Deduction& deduction) {
    const std::string digits = join(listed(deduction.digits), ", ");
    const std::string unit = unit_name(deduction.unit);
    const auto naked = [&](const std::string& name) {
        return name + ": " + tr("the blue cells use up {} in {}.", digits, unit);
    };
    const auto hidden = [&](const std::string& name) {
        return name + ": " + tr("{} fit only the lit cells of {}, so nothing else does.", digits, unit);
    };
    switch (deduction.technique) {
        case Technique::HiddenSingle: return tr("Hidden single: {} fits only one cell of {}.", digits, unit);
        case Technique::NakedSingle: return tr("Naked single: only {} is left for this cell.", digits);
        case Technique::LockedCandidates:
            return tr("Locked candidates: the {} of {} is in a blue cell, so not in one that sees them all.",
                      digits, unit);
        case Technique::NakedPair: return naked(tr("Naked pair"));
        case Technique::NakedTriple: return naked(tr("Naked triple"));
        case Technique::HiddenPair: return hidden(tr("Hidden pair"));
        case Technique::HiddenTriple: return hidden(tr("Hidden triple"));
        case Technique::XWing:
            return tr("X-wing: {} takes two opposite blue corners, so no other cell in their lines has it.",
                      digits);
        default:
            return tr("XY-wing: whichever digit the middle blue cell takes, one of the other two is {}.",
                      digits);
    }
}

}  // namespace

std::string explain(const Hint& hint) {
    switch (hint.type) {
        case Hint::Type::WrongDigit: return tr("Mistake: the red digit is wrong.");
        case Hint::Type::WrongStrike: return tr("Mistake: the red cell's own digit has been struck out.");
        case Hint::Type::Reveal:
            return tr("No technique that the hints know applies here. The green cell is {}.",
                      hint.edits.front().digit);
        default: return explain(hint.deduction);
    }
}

}  // namespace fruitdrop::sudoku
