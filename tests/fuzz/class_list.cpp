#include "school/book/class_list.hpp"

#include "fuzz.hpp"
#include "school/book/name_matcher.hpp"
#include "school/book/pupils.hpp"

using namespace make24;

// A pasted list is refused safely, or its pupils are plain text and are told apart.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const auto list = read_class_list(as_text(bytes, size));
  if (!list) {
    require_safe(list.error());
    return 0;
  }
  SchoolClass group;
  Occasion occasion;
  require(add_pupils(group, *list, occasion) == list->size());
  const NameMatcher matcher(group);
  for (std::size_t at = 0; at < group.pupils.size(); ++at) {
    const ListedPupil& pupil = group.pupils[at];
    require_safe(verbatim(pupil.name + pupil.number));
    require(matcher.match({pupil.name, "", pupil.number}).sure.value_or(at) == at);
  }
  return 0;
}
