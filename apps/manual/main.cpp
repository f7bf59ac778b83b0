#include <filesystem>
#include <utility>

#include "cli/output.hpp"
#include "manual/manual.hpp"
#include "native/store/save_file.hpp"

namespace make24::cli {

std::string escaped(std::string_view text, std::string_view special, std::string_view escape) {
  std::string result;
  for (const char letter : text) {
    if (special.contains(letter)) result += escape;
    result += letter;
  }
  return result;
}

}  // namespace make24::cli

/// Writes the man pages and the completions under the current folder, laid out as under /usr/share.
int main() {
  using namespace make24;
  using namespace make24::cli;
  for (const auto& [path, content] :
       {std::pair{"man/man1/make24.1", man_page(Language::english)},
        std::pair{"man/zh_CN/man1/make24.1", man_page(Language::chinese)},
        std::pair{"bash-completion/completions/make24", bash_completion()},
        std::pair{"zsh/vendor-completions/_make24", zsh_completion()},
        std::pair{"fish/vendor_completions.d/make24.fish", fish_completion()}}) {
    std::error_code ignored;  // Saving reports a missing folder.
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
    if (const auto saved = save_file(path, content); !saved) {
      write_error(saved.error().english() + '\n');
      return 1;
    }
  }
}
