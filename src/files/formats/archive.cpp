#include "files/formats/archive.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>
#include <utility>

#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

/// An upper bound on the elements, attributes and runs of text that parsing would create.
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

Archive::Archive(Source& source, std::string start)
    : source_(source), bytes_(std::move(start)), zip_(nullptr, zip_discard) {
  while (source.read_into(bytes_)) {
    if (bytes_.size() > max_workbook_bytes) source.fail(workbook_too_large());
  }
  zip_error_t error;
  zip_error_init(&error);
  if (zip_source_t* buffer = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, &error)) {
    zip_.reset(zip_open_from_source(buffer, ZIP_RDONLY, &error));
    if (!zip_) zip_source_free(buffer);  // Only an opened archive owns it.
  }
  if (!zip_) fail(&error);
  zip_error_fini(&error);
  const zip_int64_t parts = zip_ ? zip_get_num_entries(zip_.get(), 0) : 0;
  for (zip_uint64_t place = 0; std::cmp_less(place, parts); ++place) {
    const char* name = zip_get_name(zip_.get(), place, 0);
    if (name != nullptr && !std::string_view(name).ends_with('/'))
      places_.emplace(plain_part_name(name), place);
  }
}

std::string Archive::unpack(const std::string& part) {
  if (source_.failure()) return {};
  zip_stat_t stat;
  if (!has(part) || zip_stat_index(zip_.get(), places_[part], 0, &stat) != 0 ||
      (stat.valid & ZIP_STAT_SIZE) == 0) {
    fail(part);
    return {};
  }
  if (stat.size > max_workbook_bytes - unpacked_) {
    source_.fail(workbook_too_large());
    return {};
  }
  const auto stated_size = static_cast<std::size_t>(stat.size);
  unpacked_ += stated_size;
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(zip_.get(), stat.index, 0), zip_fclose);
  if (!file) {
    fail(zip_get_error(zip_.get()));
    return {};
  }
  // Asking for a byte more exposes a false size. The checksum is tested only by the read that
  // finds the end.
  std::string xml(stated_size + 1, '\0');
  std::size_t size = 0;
  zip_int64_t count = 0;
  while (size < xml.size() && (count = zip_fread(file.get(), &xml[size], xml.size() - size)) > 0) {
    size += static_cast<std::size_t>(count);
  }
  if (count < 0) fail(zip_file_get_error(file.get()));
  if (size != stated_size) fail(part);
  xml.resize(source_.failure() ? 0 : size);
  return xml;
}

pugi::xml_node Archive::load(const std::string& part, pugi::xml_document& document) {
  const std::string xml = unpack(part);
  document.reset();
  if (xml.size() > max_workbook_nodes && count_nodes(xml) > max_workbook_nodes) {
    source_.fail(message("The workbook has more than {} pieces of XML. Save it as CSV instead.",
                         max_workbook_nodes));
  }
  if (source_.failure()) return {};
  const auto parsed = document.load_buffer(xml.data(), xml.size(),
                                           pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!parsed)
    fail(part + ": " + parsed.description(), parsed.status == pugi::status_out_of_memory);
  return parsed ? document.document_element() : pugi::xml_node{};
}

std::optional<std::string> Archive::only_part() const {
  const auto is_a_file = [](const std::string& name) {
    return !name.starts_with("__macosx/") && !name.ends_with(".ds_store");
  };
  auto files = places_ | std::views::keys | std::views::filter(is_a_file);
  return std::ranges::distance(files) == 1 ? std::optional(files.front()) : std::nullopt;
}

void Archive::fail(zip_error_t* error) {
  fail(zip_error_strerror(error), zip_error_code_zip(error) == ZIP_ER_MEMORY);
}

void Archive::fail(std::string_view cause, bool out_of_memory) {
  source_.fail(out_of_memory ? message("Out of memory.")
                             : message("The file is damaged ({}). Save it again as xlsx or CSV.",
                                       excerpt(cause)),
               out_of_memory);
}

std::string plain_part_name(std::string_view name) {
  std::string decoded;
  for (std::size_t at = 0; at < name.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = name.data() + at + 1;
    const bool is_escape = name[at] == '%' && at + 2 < name.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += is_escape ? static_cast<char>(byte) : name[at] == '\\' ? '/' : name[at];
    if (is_escape) at += 2;
  }
  std::string plain;
  for (std::string_view rest = decoded; !rest.empty();) {
    const std::string_view step = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(step.size() + 1, rest.size()));
    if (step == "..") {
      plain.resize(plain.contains('/') ? plain.rfind('/') : 0);
    } else if (!step.empty() && step != ".") {
      plain.append(plain.empty() ? "" : "/").append(step);
    }
  }
  return ascii_lowercase(plain);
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
      "The file unpacks to more than {} MB. Give it as plain CSV, which has no such limit.",
      max_workbook_bytes >> 20);
}

}  // namespace make24
