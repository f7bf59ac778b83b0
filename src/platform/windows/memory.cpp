#include "platform/memory.hpp"

#include <pthread.h>

#include <limits>
#include <memory>

namespace make24::platform {

std::uint64_t most_address_bytes() { return std::numeric_limits<std::uint64_t>::max(); }

/// Windows gives them only to a user with a special right.
void prefer_large_pages(void* /*block*/, std::size_t /*bytes*/) {}

namespace {

/// How to destroy one of a thread's `thread_local` objects, and the one made before it.
struct Ending {
  void (*destroy)(void*);
  void* object;
  std::unique_ptr<Ending> earlier;

  ~Ending() { destroy(object); }
};

pthread_key_t endings;

/// Keys are cleaned up in the order of their making, and this one is made before the compiler's
/// own.
[[gnu::constructor(101)]] void make_key() {
  pthread_key_create(&endings, [](void* latest) { delete static_cast<Ending*>(latest); });
}

}  // namespace

/// Replaces MinGW's, which frees a thread's objects before it destroys them (GCC's bug 80816).
// NOLINTNEXTLINE(bugprone-reserved-identifier): the compiler calls it by this name.
extern "C" int __cxa_thread_atexit(void (*destroy)(void*), void* object, void* /*library*/) {
  std::unique_ptr<Ending> earlier(static_cast<Ending*>(pthread_getspecific(endings)));
  return pthread_setspecific(endings, new Ending{destroy, object, std::move(earlier)});
}

}  // namespace make24::platform
