// Converts Fruit Drop's options between the core's DealOptions and the engine's Variant.
#pragma once

#include "engine/variant.hpp"
#include "fruitdrop/core/deal.hpp"

namespace fruitdrop {

const std::vector<Option>& fruit_options();
/// Returns the presets Easy, Normal and Hard.
const std::vector<Preset>& fruit_presets();

Variant variant_of(const DealOptions& options);
DealOptions deal_options_of(const Variant& wanted, std::uint64_t seed = 0);

/// Changing the rules selects their usual board, and the size is kept in step with the width and height.
void adjust_fruit_options(Variant& variant, const Option& changed);

// Each reader takes either letter case, and throws an InputError that names the choices or the limit.
Rules read_rules(std::string_view text);
Style read_style(std::string_view text);
Method read_method(std::string_view text);
int read_kinds(std::string_view text, int fewest);

/// Lists the values of the option with this key, as "a, b, c".
std::string choices_for(std::string_view key);

}  // namespace fruitdrop
