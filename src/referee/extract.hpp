#pragma once

#include <string_view>

namespace make24 {

/// The answer in free text, in time linear in its length: the last `<answer>…</answer>`, else the
/// last line that starts with `Answer:` or `答案：`, else the last `\boxed{…}`, else the last line
/// that is not blank. Markdown round the label or the answer is left out.
std::string_view extract_answer(std::string_view text);

}  // namespace make24
