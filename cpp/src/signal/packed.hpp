// Moving a batch of frames in and out of RealFft's layout, which has one frame in each lane.
#pragma once

#include <Eigen/Core>
#include <complex>

#include "runtime/tiles.hpp"
#include "signal/fft.hpp"

namespace unbraid {

/// A square of numbers whose columns are single vector registers, and so quick to transpose.
template <class T>
using Square = Eigen::Array<T, RealFft<T>::batch, RealFft<T>::batch>;
template <class T>
using Column = Eigen::Array<T, RealFft<T>::batch, 1>;

/// Windows the batch of frames that start `hop` apart in `signal`.
template <class T>
void interleave_frames(const T* signal, Index hop, const T* window, Index size, T* frames) {
  constexpr Index batch = RealFft<T>::batch;
  Index i = 0;
  for (Square<T> square; i + batch <= size; i += batch) {
    for (Index f = 0; f < batch; ++f)
      square.col(f) = Column<T>::Map(signal + f * hop + i) * Column<T>::Map(window + i);
    square.transposeInPlace();
    Square<T>::Map(frames + i * batch) = square;
  }
  for (; i < size; ++i)
    for (Index f = 0; f < batch; ++f) frames[i * batch + f] = signal[f * hop + i] * window[i];
}

/// Windows a batch of frames and adds them to `signal`, `hop` apart.
template <class T>
void add_frames(const T* frames, const T* window, Index size, Index hop, T* signal) {
  constexpr Index batch = RealFft<T>::batch;
  Index i = 0;
  for (Square<T> square; i + batch <= size; i += batch) {
    square = Square<T>::Map(frames + i * batch);
    square.transposeInPlace();
    for (Index f = 0; f < batch; ++f)
      Column<T>::Map(signal + f * hop + i) += square.col(f) * Column<T>::Map(window + i);
  }
  for (; i < size; ++i)
    for (Index f = 0; f < batch; ++f) signal[f * hop + i] += frames[i * batch + f] * window[i];
}

/// Where the real (part 0) or imaginary (part 1) values of a bin are in packed spectra.
/// It is negative for those that are always zero.
inline Index packed_place(Index bin, Index part, Index size) {
  if (bin == 0) return -part;
  return 2 * bin - 1 + part < size ? 2 * bin - 1 + part : -1;
}

/// Calls visit(first bin, offset from `row`, whole) for each four bins, where
/// `whole` is a type that says that they are all ordinary bins and the batch is full.
template <class Visit>
void for_each_quartet(const Tiles<float>& tiles, const float* row, Index step, Index count,
                      const Visit& visit) {
  constexpr Index ahead = 4;
  const Index lanes = tiles.lanes(), tile_size = tiles.tile_size();
  for (Index i = 0; i < tiles.count(); ++i) {
    // Tiles are pages apart, which the processor's own prefetching does not follow.
    for (Index f = 0; f < count && i + ahead < tiles.count(); ++f)
      for (Index part = 0; part < 2; ++part)
        Eigen::internal::prefetch(row + (i + ahead) * tile_size + f * step + part * lanes);
    for (Index bin = i * lanes, offset = i * tile_size; bin < (i + 1) * lanes;
         bin += 4, offset += 4)
      if (count == 4 && bin > 0 && bin + 4 < tiles.bins())
        visit(bin, offset, std::true_type{});
      else
        visit(bin, offset, std::false_type{});
  }
}

/// Writes `count` spectra into `tiles`: the first at `row` of tile 0, and each next `step` on.
inline void unpack_to_tiles(const float* packed, Index size, Index count, const Tiles<float>& tiles,
                            float* row, Index step) {
  const Index lanes = tiles.lanes();
  for_each_quartet(tiles, row, step, count, [&, lanes, step](Index bin, Index offset, auto whole) {
    for (Index part = 0; part < 2; ++part) {
      Square<float> square;
      for (Index k = 0; k < 4; ++k) {
        const Index place = whole ? 2 * (bin + k) - 1 + part : packed_place(bin + k, part, size);
        if (!whole && (place < 0 || bin + k >= tiles.bins()))
          square.col(k).setZero();
        else
          square.col(k) = Column<float>::Map(packed + 4 * place);
      }
      square.transposeInPlace();
      for (Index f = 0; f < 4; ++f)
        if (whole || f < count)
          Column<float>::Map(row + offset + part * lanes + f * step) = square.col(f);
    }
  });
}

inline void pack_from_tiles(const Tiles<float>& tiles, const float* row, Index step, Index count,
                            Index size, float* packed) {
  const Index lanes = tiles.lanes();
  std::fill(packed + 4 * std::min(size, 2 * tiles.bins() - 1), packed + 4 * size, 0.f);
  for_each_quartet(tiles, row, step, count, [&, lanes, step](Index bin, Index offset, auto whole) {
    for (Index part = 0; part < 2; ++part) {
      Square<float> square = Square<float>::Zero();
      for (Index f = 0; f < 4; ++f)
        if (whole || f < count)
          square.col(f) = Column<float>::Map(row + offset + part * lanes + f * step);
      square.transposeInPlace();
      for (Index k = 0; k < 4; ++k)
        if (const Index place =
                whole ? 2 * (bin + k) - 1 + part : packed_place(bin + k, part, size);
            whole || (place >= 0 && bin + k < tiles.bins()))
          Column<float>::Map(packed + 4 * place) = square.col(k);
    }
  });
}

/// Writes `count` spectra side by side into rows of bins that are `bin_step` apart.
template <class T>
void unpack_to_rows(const T* packed, Index size, Index count, std::complex<T>* rows,
                    Index bin_step) {
  constexpr Index batch = RealFft<T>::batch;
  for (Index bin = 0; bin <= size / 2; ++bin, rows += bin_step) {
    const T* re = packed + packed_place(bin, 0, size) * batch;
    const bool real = packed_place(bin, 1, size) < 0;
    if (count == batch && !real) {
      T pairs[2 * batch];
      for (Index f = 0; f < batch; ++f) pairs[2 * f] = re[f], pairs[2 * f + 1] = re[batch + f];
      std::copy_n(pairs, 2 * batch, reinterpret_cast<T*>(rows));
    } else {
      for (Index f = 0; f < count; ++f) rows[f] = {re[f], real ? T(0) : re[batch + f]};
    }
  }
}

template <class T>
void pack_from_rows(const std::complex<T>* rows, Index bin_step, Index frame_step, Index count,
                    Index size, T* packed) {
  constexpr Index batch = RealFft<T>::batch;
  for (Index bin = 0; bin <= size / 2; ++bin, rows += bin_step) {
    T* re = packed + packed_place(bin, 0, size) * batch;
    const bool real = packed_place(bin, 1, size) < 0;
    if (count == batch && !real && frame_step == 1) {
      T pairs[2 * batch];
      std::copy_n(reinterpret_cast<const T*>(rows), 2 * batch, pairs);
      for (Index f = 0; f < batch; ++f) re[f] = pairs[2 * f], re[batch + f] = pairs[2 * f + 1];
    } else {
      for (Index f = 0; f < count; ++f) {
        re[f] = rows[f * frame_step].real();
        if (!real) re[batch + f] = rows[f * frame_step].imag();
      }
    }
  }
}

}  // namespace unbraid
