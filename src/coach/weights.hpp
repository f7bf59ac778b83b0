#pragma once

#include <array>
#include <string_view>

namespace make24 {

struct Weight {
  std::string_view name;
  double value = 0;
};

/// The effort that one unit of each feature adds; features.cpp says what each one measures.
/// scripts/fit_difficulty.py rewrites the values. They were fitted to the solving times of players
/// at 4nums.com, as published in princeton-nlp/tree-of-thought-llm (MIT, © 2023 Shunyu Yao).
inline constexpr auto weights = std::to_array<Weight>({
    {"idle_step", 0.000},
    {"cancel_to_zero", 0.000},
    {"cancel_to_one", 0.000},
    {"addition", 0.000},
    {"addend_size", 0.000},
    {"adding_twins", 0.000},
    {"division", 0.000},
    {"one_more_or_less", 0.000},
    {"fraction", 0.000},
    {"result_size", 0.000},
    {"result_is_factor", 0.000},
    {"change_of_kind", 0.000},
    {"quotient_in_sum", 0.000},
    {"product_in_sum", 0.000},
    {"counting_in_factors", 0.000},
    {"sum_in_inner_product", 0.000},
    {"last_factor_is_card", 0.000},
    {"larger_factor_is_card", 0.000},
    {"ends_in_small_factor", 0.000},
    {"sums_only", 0.000},
    {"sums_largest_card", 0.000},
    {"sums_first_miss", 0.000},
    {"sums_of_factors", 0.000},
    {"opens_by_subtracting", 0.000},
    {"opens_with_lowest_card", 0.000},
    {"result_repeats_card", 0.000},
    {"repeated_cards", 0.000},
    {"cards_that_are_factors", 0.000},
    {"smallest_card", 0.000},
    {"spread_of_cards", 0.000},
    {"only_small_cards", 0.000},
});

}  // namespace make24
