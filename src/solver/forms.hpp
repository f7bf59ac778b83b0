#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "puzzle/idea_pool.hpp"
#include "solver/derivations.hpp"
#include "solver/formula.hpp"

namespace make24 {

/// How hard a form is to read. Each count has its own four bits, so costs add up, and the fewest
/// fractions win, then the fewest divisions, multiplications, brackets and subtractions.
struct Cost {
  static constexpr std::uint32_t subtraction = 1U;
  static constexpr std::uint32_t bracket = 1U << 4U;
  static constexpr std::uint32_t multiplication = 1U << 8U;
  static constexpr std::uint32_t division = 1U << 12U;
  static constexpr std::uint32_t fraction = 1U << 16U;
};

/// One way to write a node.
struct Form {
  Formula formula = Formula::of_number(0);
  const Idea* idea = nullptr;
  std::uint32_t cost = 0;
};

/// Lists the ideas behind nodes that were derived as chains. Of the forms that agree in all that a
/// larger expression can see, only the cheapest goes on: that is the parts while a chain may still
/// grow, and the idea once it is closed.
class Forms {
 public:
  Forms(const Groups& groups, std::size_t node_count, Watch& watch);

  /// The cheapest form of each idea, in no particular order.
  std::pmr::vector<Form> solutions(std::span<const Node* const> roots);

 private:
  using List = std::span<const Form>;

  /// Each is empty until it is made.
  struct Lists {
    List open;
    List closed;
  };

  /// Where an idea was last put.
  struct Place {
    std::uint32_t list = 0;
    std::uint32_t index = 0;
  };

  List open_chains(const Node& node);
  List as_part(const Node& node);
  List rests_of(const Node& chain, const Node& rest);
  void prepare(const Node& node);
  template <class Take>
  void build_chains(const Node& node, const Take& take);
  template <class Take>
  void build_drafts(const Node& node, const Take& take);
  Form closed(Form chain);
  void offer(const Form& form);
  List finish_list();

  const Groups& groups_;
  Watch& watch_;
  IdeaPool ideas_;
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::vector<Lists> lists_;   // By node.
  std::pmr::vector<Place> places_;  // By idea.
  std::pmr::vector<Form> list_;     // The one being made.
  std::uint32_t list_number_ = 1;
  std::uint32_t offers_ = 0;
};

}  // namespace make24
