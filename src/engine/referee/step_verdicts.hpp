#pragma once

#include <vector>

#include "engine/referee/answers.hpp"
#include "engine/referee/offer.hpp"

namespace make24 {

/// What `Judgement::steps` holds. `answer` is the one in the offer that decided the verdict.
std::vector<StepVerdict> judge_steps(const Puzzle& puzzle, const Passage& passage,
                                     const OfferedAnswer& offer, const WholeAnswer& answer,
                                     const CheckOptions& options);

}  // namespace make24
