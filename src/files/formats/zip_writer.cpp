#include "files/formats/zip_writer.hpp"

#include <zip.h>

#include <memory>
#include <new>
#include <tuple>
#include <utility>

namespace make24 {
namespace {

using OwnedSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

/// Nothing here touches a disk, so any failure means that memory ran out.
void expect_memory(bool succeeded) {
  if (!succeeded) throw std::bad_alloc();
}

OwnedSource source_of(const std::string& bytes) {
  OwnedSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                     zip_source_free);
  expect_memory(source != nullptr);
  return source;
}

}  // namespace

std::string zipped(const Parts& parts, Packing packing) {
  const std::string nothing;
  const OwnedSource file = source_of(nothing);
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
      zip_open_from_source(file.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  expect_memory(zip != nullptr);
  zip_source_keep(file.get());  // The archive frees it too.
  for (const auto& [name, content] : parts) {
    OwnedSource part = source_of(content);
    const zip_int64_t place = zip_file_add(zip.get(), name.c_str(), part.get(), 0);
    expect_memory(place >= 0);
    std::ignore = part.release();
    // A fixed date, 2 January 1980, so that the same parts always give the same bytes.
    expect_memory(zip_file_set_dostime(zip.get(), place, 0, 1U << 5U | 2U, 0) == 0);
    expect_memory(zip_set_file_compression(
                      zip.get(), static_cast<zip_uint64_t>(place),
                      packing == Packing::stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0) == 0);
  }
  expect_memory(zip_close(zip.get()) == 0);
  std::ignore = zip.release();

  zip_stat_t stat;
  expect_memory(zip_source_stat(file.get(), &stat) == 0 && zip_source_open(file.get()) == 0);
  std::string bytes(static_cast<std::size_t>(stat.size), '\0');
  expect_memory(
      std::cmp_equal(zip_source_read(file.get(), bytes.data(), bytes.size()), bytes.size()));
  zip_source_close(file.get());
  return bytes;
}

}  // namespace make24
