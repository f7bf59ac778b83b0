#include "native/server/static_files.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace make24 {
namespace {

/// The oldest browsers allow WebAssembly only together with `eval`.
std::string policy_for(std::span<const StaticFile> files) {
  const auto is_module = [](const StaticFile& file) { return file.path.ends_with(".wasm"); };
  return std::string("default-src 'self'; script-src 'self'") +
         (std::ranges::any_of(files, is_module) ? " 'unsafe-eval'" : "") +
         "; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; "
         "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
}

std::string type_of(std::string_view path) {
  static constexpr auto types = std::to_array<std::pair<std::string_view, const char*>>({
      {".html", "text/html; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".js", "text/javascript"},
      {".css", "text/css"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".woff2", "font/woff2"},
      {".wasm", "application/wasm"},
      {".webmanifest", "application/manifest+json"},
  });
  for (const auto& [ending, type] : types) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

}  // namespace

WebResponse serve_file(std::span<const StaticFile> files, const WebRequest& request) {
  const std::string path = request.path + (request.path.ends_with('/') ? "index.html" : "");
  const auto file = std::ranges::find(files, path, &StaticFile::path);
  if (file == files.end()) return {.status = WebStatus::not_found};
  // The name of an asset changes with its content.
  const bool is_asset = path.contains("/assets/");
  return {.headers = {{"Content-Type", type_of(path)},
                      {"Cache-Control", is_asset ? "max-age=31536000, immutable" : "no-cache"},
                      {"Content-Security-Policy", policy_for(files)},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Referrer-Policy", "no-referrer"}},
          .body = file->content};
}

}  // namespace make24
