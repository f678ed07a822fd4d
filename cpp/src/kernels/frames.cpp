// Moving batches of frames, which have one frame in each lane, from and to the other layouts.
#include "kernels/lane.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

// Calls put(i, column i) for the square whose row f is get(f), or zeros from row `count` on.
template <class T, class Get, class Put>
UNBRAID_INLINE void turn(Index count, const Get& get, Index kept, const Put& put) {
  constexpr Index width = Lane<T>::width;
  Lane<T> square[width];
  if (count >= width && kept >= width) {
    for (Index f = 0; f < width; ++f) square[f] = get(f);
    transpose(square);
    for (Index i = 0; i < width; ++i) put(i, square[i]);
  } else {
    for (Index f = 0; f < width; ++f) square[f] = f < count ? get(f) : T(0);
    transpose(square);
    for (Index i = 0; i < smaller(kept, width); ++i) put(i, square[i]);
  }
}

template <class T>
UNBRAID_FLATTEN void cut_frames(const T* signal, Index hop, Index count, const T* window,
                                Index size, T* frames) {
  constexpr Index width = Lane<T>::width;
  Index i = 0;
  for (; i + width <= size; i += width)
    turn<T>(
        count,
        [=](Index f) { return Lane<T>::load(signal + f * hop + i) * Lane<T>::load(window + i); },
        width, [=](Index k, Lane<T> samples) { as_lanes(frames)[i + k] = samples; });
  for (; i < size; ++i)
    for (Index f = 0; f < width; ++f)
      frames[i * width + f] = f < count ? signal[f * hop + i] * window[i] : 0;
}

template <class T>
UNBRAID_FLATTEN void overlap_add(const T* frames, const T* window, Index size, Index hop,
                                 Index count, T* signal) {
  constexpr Index width = Lane<T>::width;
  Index i = 0;
  for (; i + width <= size; i += width)
    turn<T>(
        width, [=](Index k) { return as_lanes(frames)[i + k]; }, count,
        [=](Index f, Lane<T> samples) {
          T* sum = signal + f * hop + i;
          (Lane<T>::load(sum) + samples * Lane<T>::load(window + i)).store(sum);
        });
  for (; i < size; ++i)
    for (Index f = 0; f < count; ++f) signal[f * hop + i] += frames[i * width + f] * window[i];
}

// Calls visit(first bin, part, offset from the first spectrum) for each square of the tiles.
template <class T, class Visit>
UNBRAID_INLINE void each_square(const T* first, Placement place, const Visit& visit) {
  constexpr Index width = Lane<T>::width;
  for (Index bin = 0, offset = 0; bin < place.bins; bin += width, offset += place.bin_step) {
    // Tiles are pages apart, which the processor's own prefetching does not follow.
    for (Index f = 0; f < place.count && bin + 2 * width < place.bins; ++f)
      prefetch(first + offset + 2 * place.bin_step + f * place.frame_step, 2 * width);
    for (Index part = 0; part < 2; ++part) visit(bin, part, offset + part * width);
  }
}

template <class T>
UNBRAID_FLATTEN void to_tiles(const T* spectra, Placement place, T* first) {
  each_square(first, place, [=](Index bin, Index part, Index offset) {
    turn<T>(
        place.bins - bin, [=](Index k) { return as_lanes(spectra)[2 * (bin + k) + part]; },
        place.count,
        [=](Index f, Lane<T> bins) { *as_lanes(first + offset + f * place.frame_step) = bins; });
  });
}

template <class T>
UNBRAID_FLATTEN void from_tiles(const T* first, Placement place, T* spectra) {
  each_square(first, place, [=](Index bin, Index part, Index offset) {
    turn<T>(
        place.count, [=](Index f) { return *as_lanes(first + offset + f * place.frame_step); },
        place.bins - bin,
        [=](Index k, Lane<T> frames) { as_lanes(spectra)[2 * (bin + k) + part] = frames; });
  });
}

template <class T>
void filter_tiles(const T* row, Index outputs, Index inputs, const T* first, Placement place,
                  T* spectra) {
  constexpr Index width = Lane<T>::width;
  const Complex<T>* gains = as_complex(row);
  for (Index bin = 0; bin < place.bins;
       bin += width, gains += outputs * inputs, first += place.bin_step) {
    Complex<T> filtered[width];
    for (Index f = 0; f < place.count; ++f) {
      const Complex<T>* x = as_complex(first) + f * inputs;
      prefetch(as_complex(first + place.bin_step) + f * inputs, inputs);
      filtered[f] = gains[0] * x[0];
      for (Index c = 1; c < inputs; ++c) filtered[f].add(gains[c * outputs], x[c]);
    }
    from_tiles(reinterpret_cast<const T*>(filtered),
               {smaller(width, place.bins - bin), place.count, 0, 2 * width},
               spectra + 2 * bin * width);
  }
}

// Rows this far on are fetched early, since each is in another page.
constexpr Index rows_ahead = 8;

template <class T>
void to_rows(const T* __restrict spectra, Placement place, T* __restrict row) {
  constexpr Index width = Lane<T>::width;
  for (Index bin = 0; bin < place.bins; ++bin, spectra += 2 * width, row += place.bin_step) {
    prefetch(row + rows_ahead * place.bin_step, 3 * width);
    const auto copy = [&](Index count, Index step) {
      for (Index f = 0; f < count; ++f)
        row[f * step] = spectra[f], row[f * step + 1] = spectra[width + f];
    };
    place.count == width&& place.frame_step == 2 ? copy(width, 2)
                                                 : copy(place.count, place.frame_step);
  }
}

template <class T>
void from_rows(const T* __restrict row, Placement place, T* __restrict spectra) {
  constexpr Index width = Lane<T>::width;
  for (Index bin = 0; bin < place.bins; ++bin, spectra += 2 * width, row += place.bin_step) {
    prefetch(row + rows_ahead * place.bin_step, 3 * width);
    const auto copy = [&](Index count, Index step) {
      for (Index f = 0; f < count; ++f)
        spectra[f] = row[f * step], spectra[width + f] = row[f * step + 1];
    };
    if (place.count == width && place.frame_step == 2) {
      copy(width, 2);
    } else {
      *as_complex(spectra) = Complex<T>::real(T(0));
      copy(place.count, place.frame_step);
    }
  }
}

}  // namespace

template <class T>
void add_frames(Kernels<T>& table) {
  table.cut_frames = cut_frames<T>;
  table.overlap_add = overlap_add<T>;
  table.to_tiles = to_tiles<T>;
  table.from_tiles = from_tiles<T>;
  table.filter_tiles = filter_tiles<T>;
  table.to_rows = to_rows<T>;
  table.from_rows = from_rows<T>;
}

template void add_frames(Kernels<float>&);
template void add_frames(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
