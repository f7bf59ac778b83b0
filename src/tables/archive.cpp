#include "tables/archive.hpp"

#include <utility>

#include "tables/libzip.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

/// At least the elements, attributes and runs of text that parsing would make.
std::size_t count_nodes(std::string_view xml) {
  std::size_t nodes = 0;
  for (std::size_t at = 1; at < xml.size(); ++at) {
    const char first = xml[at - 1];
    const bool starts = (first == '<' && xml[at] != '/') || (first == '>' && xml[at] != '<');
    nodes += starts || first == '=' ? 1 : 0;
  }
  return nodes;
}

}  // namespace

Archive::Archive(Source& source, std::string bytes)
    : source_(source), bytes_(std::move(bytes)), zip_(nullptr, libzip().discard) {
  zip_error_t error;
  libzip().error_init(&error);
  if (zip_source_t* buffer =
          libzip().source_buffer_create(bytes_.data(), bytes_.size(), 0, &error)) {
    zip_.reset(libzip().open_from_source(buffer, ZIP_RDONLY, &error));
    if (!zip_) libzip().source_free(buffer);  // Only an opened archive owns it.
  }
  if (!zip_) fail(&error);
  libzip().error_fini(&error);
}

bool Archive::has(const std::string& part) const {
  return zip_ && libzip().name_locate(zip_.get(), part.c_str(), 0) >= 0;
}

pugi::xml_node Archive::load(const std::string& part, pugi::xml_document& document) {
  if (source_.failure()) return {};
  zip_stat_t stat;
  if (libzip().stat(zip_.get(), part.c_str(), 0, &stat) != 0 || (stat.valid & ZIP_STAT_SIZE) == 0) {
    fail(part);
    return {};
  }
  if (stat.size > max_workbook_bytes - unpacked_) {
    source_.fail(workbook_too_large());
    return {};
  }
  unpacked_ += stat.size;
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      libzip().fopen_index(zip_.get(), stat.index, 0), libzip().fclose);
  if (!file) {
    fail(libzip().get_error(zip_.get()));
    return {};
  }
  // Asking for a byte more exposes a false size. The checksum is tested only by the read that
  // finds the end.
  std::string xml(stat.size + 1, '\0');
  std::size_t size = 0;
  zip_int64_t count = 0;
  while (size < xml.size() &&
         (count = libzip().fread(file.get(), &xml[size], xml.size() - size)) > 0) {
    size += static_cast<std::size_t>(count);
  }
  if (count < 0) fail(libzip().file_get_error(file.get()));
  if (size != stat.size) fail(part);
  nodes_ += count_nodes(xml);
  if (nodes_ > max_workbook_nodes) {
    source_.fail(message("The workbook has more than {} pieces of XML. Save it as CSV instead.",
                         "工作簿里的 XML 节点超过了 {} 个。请另存为 CSV。", max_workbook_nodes));
  }
  if (source_.failure()) return {};

  const auto parsed =
      document.load_buffer(xml.data(), size, pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!parsed)
    fail(part + ": " + parsed.description(), parsed.status == pugi::status_out_of_memory);
  return parsed ? document.document_element() : pugi::xml_node{};
}

void Archive::fail(zip_error_t* error) {
  fail(libzip().error_strerror(error), libzip().error_code_zip(error) == ZIP_ER_MEMORY);
}

void Archive::fail(std::string_view cause, bool out_of_memory) {
  source_.fail(out_of_memory
                   ? message("Out of memory.", "内存不足。")
                   : message("The workbook is damaged ({}). Save it again as xlsx or CSV.",
                             "工作簿已损坏（{}）。请重新另存为 xlsx 或 CSV。", excerpt(cause)),
               out_of_memory);
}

bool is_named(pugi::xml_node node, std::string_view name) {
  const std::string_view full = node.name();
  return full.substr(full.find(':') + 1) == name;
}

pugi::xml_node child(pugi::xml_node node, std::string_view name) {
  return node.find_child([&](pugi::xml_node each) { return is_named(each, name); });
}

Message workbook_too_large() {
  return message(
      "The workbook unpacks to more than {} MB. Save it as CSV, which has no such limit.",
      "工作簿解压后超过了 {} MB。请另存为 CSV，CSV 没有这个限制。", max_workbook_bytes >> 20);
}

}  // namespace make24
