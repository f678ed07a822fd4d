"""x is (bins, frames, channels), shapes (bins, sources, m, m), fields (bins, frames, sources)."""

import numpy as np
from scipy.signal import convolve


def normalised(shapes, spread):
    m = shapes.shape[-1]
    trace = np.trace(shapes, axis1=-2, axis2=-1).real[..., None, None]
    return (1 - spread) * m * shapes / trace + spread * np.eye(m)


def weighted_shapes(x, weights):
    return normalised(np.einsum("fts,fti,ftj->fsij", weights, x, x.conj()), 1e-4)


def cluster_round(x, shapes, priors):
    distance = np.einsum("fti,fsij,ftj->fts", x.conj(), np.linalg.inv(shapes), x).real
    masks = priors / np.linalg.det(shapes).real[:, None] / distance ** x.shape[-1]
    masks /= masks.sum(axis=-1, keepdims=True)
    return weighted_shapes(x, masks / distance), masks


def precision(shapes, variances):
    return np.linalg.inv(np.einsum("fts,fsij->ftij", variances, shapes))


def wiener(x, shapes, variances):
    """(bins, frames, sources, channels)."""
    return np.einsum("fts,fsij,ftjk,ftk->ftsi", variances, shapes, precision(shapes, variances), x)


def fit(x, shapes, variances):
    """The powers, the claims and the next shapes."""
    inverse, images = precision(shapes, variances), wiener(x, shapes, variances)
    powers = np.einsum("ftsi,fsij,ftsj->fts", images.conj(), np.linalg.inv(shapes), images).real
    claims = np.einsum("fts,fsij,ftji->fts", variances, shapes, inverse).real
    z = np.einsum("ftij,ftj->fti", inverse, x)
    observed = np.einsum("fts,fti,ftj->fsij", variances, z, z.conj())
    expected = np.einsum("fts,ftij->fsij", variances, inverse)
    due, seen = (np.einsum("fsij,fsji->fs", shapes, sums).real for sums in (expected, observed))
    observed *= (due / seen)[..., None, None]
    move = np.linalg.solve(observed + expected, observed)
    return powers, claims, normalised(move @ shapes @ move.conj().swapaxes(-1, -2), 5e-4)


def activity(x, masks):
    level = (abs(x) ** 2).mean(axis=-1, keepdims=True)
    audible = level / (level + 0.02)
    mean = (masks * audible).sum(axis=1, keepdims=True) / audible.sum(axis=1, keepdims=True)
    swings = (masks - mean) * audible
    return swings / np.linalg.norm(swings, axis=1, keepdims=True)


def blur(field, next_bin, second_bin, next_frame):
    taps = np.outer([second_bin, next_bin, 1, next_bin, second_bin], [next_frame, 1, next_frame])
    return convolve(field, taps[:, :, None] / taps.sum(), "same")


def nmf_round(power, patterns, gains):
    """Patterns are (bins, sources, components) and gains (frames, sources, components)."""

    def ratio(along, other):
        variance = np.einsum("fsc,tsc->fts", patterns, gains)
        return np.einsum(along, power / variance**2, other) / np.einsum(along, 1 / variance, other)

    patterns = patterns * np.sqrt(ratio("fts,tsc->fsc", gains))
    return patterns, gains * np.sqrt(ratio("fts,fsc->tsc", patterns))
