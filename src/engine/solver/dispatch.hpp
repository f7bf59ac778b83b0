#pragma once

#include <array>
#include <cstdint>
#include <type_traits>
#include <utility>

// Highway compiles the vector code for each instruction set below, and this file chooses one.
// Highway's own dispatch is in a shared library that spends 4 ms timing the clock when it loads,
// which would dominate the time for one hand. Include this before Highway.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

namespace make24 {

/// The baseline is whatever the build assumes: plain code on x86, NEON on Arm.
enum class InstructionSet : std::uint8_t { baseline, sse4, avx2 };

/// The best that this processor runs. Tests lower it.
inline InstructionSet& instruction_set() {
  static InstructionSet best = [] {
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
        __builtin_cpu_supports("aes")) {
      const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("fma");
      return avx2 ? InstructionSet::avx2 : InstructionSet::sse4;
    }
#endif
    return InstructionSet::baseline;
  }();
  return best;
}

/// A version is null if it was not compiled because the baseline already covers it.
template <class Function>
Function* best_version(Function* baseline, std::type_identity_t<Function*> sse4,
                       std::type_identity_t<Function*> avx2) {
  const std::array versions{baseline, sse4, avx2};
  Function* best = versions[std::to_underlying(instruction_set())];
  return best != nullptr ? best : baseline;
}

}  // namespace make24

#define MAKE24_DISPATCH(function) \
  best_version(&HWY_STATIC_DISPATCH(function), HWY_CHOOSE_SSE4(function), HWY_CHOOSE_AVX2(function))
