#include "games/fruitdrop/rules/options.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"
#include "base/values.hpp"

namespace fruitdrop {
namespace {

/// The index of each option in a variant.
enum OptionPlace : std::size_t { kRulesAt, kStyleAt, kMethodAt, kKindsAt, kSizeAt, kWidthAt, kHeightAt };

constexpr const char* kCustomSize = "custom";

template <typename Entry, typename Name>
Option names_option(std::string key, std::span<const Entry> table, Name name) {
    Option option{std::move(key)};
    for (const Entry& entry : table) option.values.emplace_back(std::invoke(name, entry));
    option.usual = option.values.front();
    return option;
}

Option numbers_option(std::string key, int least, int most, int usual) {
    Option option{std::move(key), {}, std::to_string(usual)};
    for (int number = least; number <= most; ++number) option.values.push_back(std::to_string(number));
    return option;
}

}  // namespace

const std::vector<Option>& fruit_options() {
    static const std::vector<Option> options{
        names_option("rules", all_rules(), &Rules::name),
        names_option("style", all_styles(), &Style::name),
        names_option("method", all_methods(), method_name),
        numbers_option("fruits", kFewestDealtKinds, kMostKinds, DealOptions().kinds),
        {"size", {"8x8", "12x12", "15x15", "20x15", kCustomSize}, "12x12"},
        numbers_option("width", kShortestSide, kLongestSide, DealOptions().size.width),
        numbers_option("height", kShortestSide, kLongestSide, DealOptions().size.height)};
    return options;
}

const std::vector<Preset>& fruit_presets() {
    static const std::vector<Preset> presets{
        {"easy", variant_of({.size = {8, 8}, .kinds = 4, .method = Method::Clearable}),
         translatable("Can always be cleared")},
        {"normal", variant_of({}), translatable("The classic board")},
        {"hard", variant_of({.size = {15, 15}, .kinds = 6}), translatable("Larger, with six fruits")}};
    return presets;
}

Variant variant_of(const DealOptions& options) {
    const std::string size = fmt::format("{}x{}", options.size.width, options.size.height);
    const bool is_listed = std::ranges::count(fruit_options()[kSizeAt].values, size) > 0;
    return {std::string(options.rules.name),          std::string(options.style.name),
            std::string(method_name(options.method)), std::to_string(options.kinds),
            is_listed ? size : kCustomSize,           std::to_string(options.size.width),
            std::to_string(options.size.height)};
}

DealOptions deal_options_of(const Variant& wanted, std::uint64_t seed) {
    const Variant variant = canonical_variant(wanted, fruit_options());
    return {read_rules(variant[kRulesAt]),
            read_style(variant[kStyleAt]),
            read_size(variant[kWidthAt] + "x" + variant[kHeightAt]),
            read_kinds(variant[kKindsAt], kFewestDealtKinds),
            read_method(variant[kMethodAt]),
            seed};
}

void adjust_fruit_options(Variant& variant, const Option& changed) {
    if (changed.key == "size" && variant[kSizeAt] == kCustomSize) return;
    DealOptions options = deal_options_of(variant);
    if (changed.key == "size") options.size = read_size(variant[kSizeAt]);
    if (changed.key == "rules")
        options = {.rules = options.rules, .style = options.style, .method = options.method};
    variant = variant_of(options);
}

std::string choices_for(std::string_view key) {
    return join(std::ranges::find(fruit_options(), key, &Option::key)->values, ", ");
}

Rules read_rules(std::string_view text) {
    if (const auto rules = find_rules(to_lower(text))) return *rules;
    throw InputError(tr("unknown rules {}; choose from {}", in_quotes(text), choices_for("rules")));
}

Style read_style(std::string_view text) {
    if (const auto style = find_style(to_lower(text))) return *style;
    throw InputError(tr("unknown style {}; choose from {}", in_quotes(text), choices_for("style")));
}

Method read_method(std::string_view text) {
    if (const auto method = find_method(to_lower(text))) return *method;
    throw InputError(tr("unknown method {}; choose from {}", in_quotes(text), choices_for("method")));
}

int read_kinds(std::string_view text, int fewest) {
    const int kinds = to_number<int>(text).value_or(0);
    if (kinds >= fewest && kinds <= kMostKinds) return kinds;
    throw InputError(
        tr("the kinds of fruit must be from {} to {}, not {}", fewest, kMostKinds, in_quotes(text)));
}

}  // namespace fruitdrop
