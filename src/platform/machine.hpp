#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace make24::platform {

/// The value of the first of these environment variables that is set and not empty.
std::string variable(std::initializer_list<const char*> names);

/// Where programs keep this user's data, and their settings.
std::filesystem::path data_folder();
std::filesystem::path settings_folder();

/// The languages that the user asks for, like `zh_CN.UTF-8`, the most wanted first.
std::vector<std::string> wanted_languages();

std::chrono::year_month_day local_date(std::chrono::sys_seconds time);

/// Whether a window or a browser could be shown.
bool has_display();

bool is_ip_address(const std::string& text);
/// This computer's IPv4 addresses other than loopback. The likeliest to lead to a class is first.
std::vector<std::string> network_addresses();

/// Whether a server that starts again gets its port back only if it asks to reuse it.
bool must_ask_to_reuse_ports();

/// Tries to raise the limit on open files and sockets to `wanted`, and returns the resulting limit.
std::size_t allow_open_files(std::size_t wanted);

}  // namespace make24::platform
