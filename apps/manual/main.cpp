#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "cli/output.hpp"
#include "manual/manual.hpp"
#include "native/store/save_file.hpp"

namespace make24::cli {
namespace {

/// Like `pt_BR`. Empty for English, which needs no mark.
std::string locale_of(Language language) {
  std::string locale(language == Language::english ? "" : code_of(language));
  std::ranges::replace(locale, '-', '_');
  return locale;
}

std::string desktop_entry() {
  std::string entry =
      "[Desktop Entry]\nType=Application\nExec=make24 play\nIcon=make24\nTerminal=false\n"
      "StartupWMClass=make24\nCategories=Game;CardGame;KidsGame;\n";
  for (const auto& [key, text] : {std::pair{"Name", phrase_in("name", "make24")},
                                  {"Comment", phrase("Make 24 from four cards")},
                                  {"Keywords", phrase("24;arithmetic;maths;cards;puzzle;")}}) {
    for (const Language language : languages()) {
      const std::string mark = language == Language::english ? "" : '[' + locale_of(language) + ']';
      entry += fmt::format("{}{}={}\n", key, mark, text.in(language));
    }
  }
  return entry;
}

}  // namespace

std::string escaped(std::string_view text, std::string_view special, std::string_view escape) {
  std::string result;
  for (const char letter : text) {
    if (special.contains(letter)) result += escape;
    result += letter;
  }
  return result;
}

}  // namespace make24::cli

/// Writes the man pages, the completions and the menu's entry under the current folder, laid out as
/// under /usr/share.
int main() {
  using namespace make24;
  using namespace make24::cli;
  std::map<std::string, std::string> files{
      {"applications/make24.desktop", desktop_entry()},
      {"bash-completion/completions/make24", bash_completion()},
      {"zsh/vendor-completions/_make24", zsh_completion()},
      {"fish/vendor_completions.d/make24.fish", fish_completion()}};
  for (const Language language : languages()) {
    files["man/" + locale_of(language) + "/man1/make24.1"] = man_page(language);
  }
  for (const auto& [path, content] : files) {
    std::error_code ignored;  // Saving reports a missing folder.
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
    if (const auto saved = save_file(path, content); !saved) {
      write_error(saved.error().english() + '\n');
      return 1;
    }
  }
}
