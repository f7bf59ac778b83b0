#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <span>
#include <vector>

#include "engine/puzzle/idea_maker.hpp"
#include "engine/solver/chains.hpp"
#include "engine/solver/signs.hpp"
#include "engine/solver/wording.hpp"

namespace make24 {

/// How hard a form is to read. Each count has its own four bits, so costs add up, and the fewest
/// cards win, then the fewest fractions, divisions, multiplications, brackets and subtractions.
struct Cost {
  static constexpr std::uint32_t subtraction = 1U;
  static constexpr std::uint32_t bracket = 1U << 4U;
  static constexpr std::uint32_t multiplication = 1U << 8U;
  static constexpr std::uint32_t division = 1U << 12U;
  static constexpr std::uint32_t fraction = 1U << 16U;
  static constexpr std::uint32_t card = 1U << 20U;  ///< Counted only where cards may be spare.
};

/// One way to write a node, as a whole or as one part of a larger chain.
struct Form {
  [[no_unique_address]] Wording wording;  // Lets the next two use the wording's padding.
  Signs signs = either;
  std::uint32_t cost = 0;
  const Idea* idea = nullptr;

  /// The cheaper first, and then by wording. Forms of equal cost have equally many signs.
  bool operator<(const Form& other) const {
    return cost != other.cost ? cost < other.cost : wording.signs() < other.wording.signs();
  }
};

/// Lists the ideas behind the nodes of Chains. Where several forms are interchangeable inside a
/// larger expression, only the cheapest is kept. Open chains are interchangeable if they have the
/// same parts, and closed ones if they are the same idea. In a signed hand, they must also allow
/// the same signs.
class Forms {
 public:
  /// The roots are the nodes whose value is the target.
  Forms(const Groups& groups, const Chains& chains, std::span<const ChainNode* const> roots,
        unsigned threads, Watch& watch);
  Forms(const Forms&) = delete;
  Forms& operator=(const Forms&) = delete;
  ~Forms();

  /// The cheapest form of each idea, in no order. A form that only uses up spare cards has the same
  /// idea as a shorter one, which replaces it.
  std::span<const Form> solutions() const { return solutions_; }

 private:
  struct Lists;
  class Maker;

  void plan(const ChainNode& chain);
  void make_lists();
  void make_solutions(std::span<const ChainNode* const> roots);

  const Groups& groups_;
  Watch& watch_;
  std::pmr::vector<Lists> lists_;               // By node.
  std::pmr::vector<const ChainNode*> wanted_;   // Each node after those that it is made from.
  std::vector<std::unique_ptr<Maker>> makers_;  // One for each thread.
  std::span<const Form> solutions_;
};

}  // namespace make24
