#include "games/fruitdrop/formats/long_code.hpp"

#include "base/strings.hpp"

namespace fruitdrop {
namespace {

constexpr int kCheckDigits = 4;
/// The code of the longest game that can be dealt has fewer digits than this, and so has that of any level.
constexpr std::size_t kMostDigits = 16'000;

/// The checksum is a polynomial in the digits, modulo the largest prime that fits in four digits.
class CheckSum {
public:
    void add(unsigned digit) { sum_ = (sum_ * kFactor + digit) % kPrime; }
    [[nodiscard]] std::uint64_t value() const { return sum_; }

private:
    static constexpr std::uint64_t kFactor = 1021;
    static constexpr std::uint64_t kPrime = 1'048'573;
    std::uint64_t sum_ = 1;
};

bool is_in_word(std::string_view text, std::size_t place) {
    return place < text.size() && (is_letter(text[place]) || is_digit(text[place]));
}

/// Finds the next word that starts with `prefix`. Both texts must be in lower case.
std::size_t find_prefix(std::string_view text, std::string_view prefix, std::size_t from) {
    std::size_t place = text.find(prefix, from);
    while (place != std::string_view::npos && place > 0 && is_in_word(text, place - 1))
        place = text.find(prefix, place + 1);
    return place;
}

/// A chat may wrap or quote a code, so words are joined until their digits end in a valid checksum.
std::optional<CodeDigits> checked_digits_at_start_of(std::string_view text) {
    CodeDigits digits;
    CheckSum check;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (!is_in_word(text, place)) continue;
        const std::optional<unsigned> digit = digit_of_letter(text[place]);
        if (!digit || digits.size() == kMostDigits) break;
        digits.push_back(*digit);
        if (digits.size() <= kCheckDigits) continue;
        const auto tail = std::span(digits).last(kCheckDigits + 1);
        check.add(tail.front());
        if (!is_in_word(text, place + 1) && CodeReader(tail.subspan(1)).number(kCheckDigits) == check.value())
            return CodeDigits(digits.begin(), digits.end() - kCheckDigits);
    }
    return std::nullopt;
}

}  // namespace

std::string write_long_code(std::string_view prefix, CodeDigits digits) {
    CheckSum check;
    for (const unsigned digit : digits) check.add(digit);
    append_number(digits, check.value(), kCheckDigits);
    return fmt::format("{}-{}", prefix, letters_of(digits));
}

bool mentions_code(std::string_view text, std::string_view prefix) {
    return find_prefix(to_lower(text), to_lower(prefix), 0) != std::string_view::npos;
}

std::optional<CodeDigits> find_long_code(std::string_view text, std::string_view prefix) {
    constexpr int kMostMentions = 16;
    const std::string lowered = to_lower(text);
    const std::string wanted = to_lower(prefix);
    std::optional<CodeDigits> found;
    int mentions = 0;
    for (std::size_t place = find_prefix(lowered, wanted, 0);
         place != std::string::npos && ++mentions <= kMostMentions;
         place = find_prefix(lowered, wanted, place + 1)) {
        const auto digits =
            checked_digits_at_start_of(std::string_view(lowered).substr(place + prefix.size()));
        if (digits && found && digits != found)
            throw InputError(tr("there is more than one code; give one at a time"));
        if (digits) found = digits;
    }
    return found;
}

}  // namespace fruitdrop
