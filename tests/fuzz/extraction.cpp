#include <string>

#include "fuzz.hpp"
#include "referee/extract.hpp"

using namespace make24;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = as_text(bytes, size);
  const std::string_view answer = extract_answer(text);
  require(text.contains(answer) && answer == trim(answer));
  require(extract_answer(std::string(text) + "<answer>4*6</answer>") == "4*6");
  return 0;
}
