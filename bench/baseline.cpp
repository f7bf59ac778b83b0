// The plain baseline: take any two numbers, combine them in six ways, recurse, all in doubles.
// That is how most solvers are written, and it is quick but not exact. For each line of the file,
// like `1 5 5 5 = 24`, it prints `yes` or `none`.

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

namespace {

using Numbers = std::array<double, 10>;

/// Works in place, and puts the numbers back as they were.
bool reaches(Numbers& numbers, std::size_t count, double target) {
  for (std::size_t second = 1; second < count; ++second) {
    const double b = numbers[second];
    numbers[second] = numbers[count - 1];
    for (std::size_t first = 0; first < second; ++first) {
      const double a = numbers[first];
      for (const double joined : {a + b, a * b, a - b, b - a, a / b, b / a}) {
        numbers[first] = joined;
        if (count == 2 && std::abs(joined - target) < 1e-7) return true;
        if (count > 2 && std::isfinite(joined) && reaches(numbers, count - 1, target)) return true;
      }
      numbers[first] = a;
    }
    numbers[second] = b;
  }
  return false;
}

}  // namespace

int main(int count, char** arguments) {
  std::ifstream file(count == 2 ? arguments[1] : "");
  if (!file) {
    std::fputs("Usage: baseline FILE\n", stderr);
    return 2;
  }
  for (std::string line; std::getline(file, line);) {
    Numbers numbers{};
    std::size_t size = 0;
    char* at = line.data();
    const char* equals = line.data() + line.find(" =");
    while (at < equals) numbers.at(size++) = static_cast<double>(std::strtol(at, &at, 10));
    const auto target = static_cast<double>(std::strtol(equals + 2, nullptr, 10));
    std::puts(reaches(numbers, size, target) ? "yes" : "none");
  }
}
