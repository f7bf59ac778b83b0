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
    {"idle_step", -0.639},
    {"cancel_to_zero", 0.644},
    {"cancel_to_one", -0.803},
    {"addition", -0.542},
    {"addend_size", 0.284},
    {"adding_twins", -0.946},
    {"division", 0.514},
    {"one_more_or_less", -0.899},
    {"fraction", 1.752},
    {"result_size", 0.452},
    {"result_is_factor", -0.324},
    {"change_of_kind", 0.462},
    {"quotient_in_sum", -1.195},
    {"product_in_sum", -0.823},
    {"counting_in_factors", -0.699},
    {"sum_in_inner_product", -0.394},
    {"last_factor_is_card", -0.341},
    {"larger_factor_is_card", -0.148},
    {"ends_in_small_factor", -0.237},
    {"sums_only", -2.630},
    {"sums_largest_card", 1.466},
    {"sums_first_miss", 0.750},
    {"sums_of_factors", -0.275},
    {"opens_by_subtracting", -0.792},
    {"opens_with_lowest_card", 0.308},
    {"result_repeats_card", 0.257},
    {"repeated_cards", -0.680},
    {"cards_that_are_factors", 0.274},
    {"smallest_card", -0.372},
    {"spread_of_cards", -0.390},
    {"only_small_cards", -0.544},
});

}  // namespace make24
