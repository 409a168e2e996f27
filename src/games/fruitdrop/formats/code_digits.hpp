// The digits that all codes are made of. docs/developer/codes.md gives the formats.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "fruitdrop/core/deal.hpp"

namespace fruitdrop {

inline constexpr unsigned kCodeBase = 32;

using CodeDigits = std::vector<unsigned>;

char letter_of_digit(unsigned digit);
std::string letters_of(std::span<const unsigned> digits);
/// Reads a digit in either letter case. A look-alike, such as O for 0, counts as the digit.
std::optional<unsigned> digit_of_letter(char letter);

/// Appends at least `least` digits, most significant first.
void append_number(CodeDigits& digits, std::uint64_t number, int least = 1);
/// Encodes all of a deal's options but its seed.
CodeDigits option_digits(const DealOptions& options);

InputError mistyped_code();
InputError code_from_the_future();

/// A code names a rule set, a style or a method by its place in their table.
template <typename Entry>
unsigned index_in(std::span<const Entry> table, const Entry& entry) {
    return static_cast<unsigned>(std::ranges::find(table, entry) - table.begin());
}

template <typename Entry>
Entry entry_at(std::span<const Entry> table, std::uint64_t index) {
    if (index >= table.size()) throw code_from_the_future();
    return table[static_cast<std::size_t>(index)];
}

/// Takes fields off the front of a code. Throws an InputError for one that is cut short or unknown.
class CodeReader {
public:
    explicit CodeReader(std::span<const unsigned> digits) : rest_(digits) {}

    DealOptions options();
    std::uint64_t number(std::size_t length);
    [[nodiscard]] std::span<const unsigned> rest() const { return rest_; }

private:
    std::span<const unsigned> rest_;
};

}  // namespace fruitdrop
