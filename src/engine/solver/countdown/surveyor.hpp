#pragma once

#include <cstdint>
#include <memory>

#include "make24/reach.hpp"

namespace make24 {

/// `reach` for one hand after another, which is quicker where they have cards in common. It keeps
/// at most 64 MB between hands, and no more than the budget. For one thread.
class Surveyor {
 public:
  Surveyor();
  Surveyor(const Surveyor&) = delete;
  Surveyor& operator=(const Surveyor&) = delete;
  ~Surveyor();

  Result<Reach> reach(const Puzzle& puzzle, std::int64_t from, std::int64_t to,
                      const Budget& budget = {});

 private:
  struct Kept;

  std::unique_ptr<Kept> kept_;
};

}  // namespace make24
