// The linker routes the library's allocations and locks through the counters here.
#include <pthread.h>

#include <cstdlib>

#include "check.hpp"

namespace {
long calls = 0;
}

#define COUNTED(Result, name, parameters, arguments) \
  extern "C" Result __real_##name parameters;        \
  extern "C" Result __wrap_##name parameters { return ++calls, __real_##name arguments; }

COUNTED(void*, malloc, (size_t size), (size))
COUNTED(void*, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
COUNTED(int, posix_memalign, (void** memory, size_t alignment, size_t size),
        (memory, alignment, size))
COUNTED(int, pthread_mutex_lock, (pthread_mutex_t * mutex), (mutex))

void* operator new(size_t size) { return __wrap_malloc(size); }
void* operator new(size_t size, std::align_val_t alignment) {
  const auto step = static_cast<size_t>(alignment);
  return __wrap_aligned_alloc(step, (size / step + 1) * step);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }

int main() {
  using namespace unbraid;
  for (int channels : {2, 3, 5})
    for (double latency : {0.032, 0.1, 0.16}) {
      const Scene scene = make_scene(channels, 2, channels == 2 ? 10 : 1, true);
      const Index length = scene.audio.cols();
      const long at_start = calls;
      Stream stream(channels, rate, {latency});
      CHECK(calls > at_start);
      Audio tracks({channels, length}), tail({channels, stream.latency()});

      const long before = calls;
      for (Index start = 0, size = 1; start < length; start += size, size = size * 7 % 997)
        stream.process(scene.audio.view().middle_cols(start, std::min(size, length - start)),
                       &tracks(0, start), length, 1);
      stream.flush(tail.data());
      stream.reset();
      CHECK(calls == before);

      Audio in_place = scene.audio;
      stream.process(in_place, in_place.data());
      CHECK(same(in_place, tracks));

      Stream fewer(channels, rate, {latency, 8, 0, 1});
      const long made = calls;
      fewer.process(scene.audio, tracks.data());
      CHECK(calls == made);
    }
  return failures > 0;
}
