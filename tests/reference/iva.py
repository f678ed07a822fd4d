"""Estimates y are (bins, sources, frames). A rule returns the step that multiplies them."""

import numpy as np


def hermitian(a):
    return a.conj().swapaxes(-1, -2)


def whiten(x):
    values, vectors = np.linalg.eigh(x @ hermitian(x) / x.shape[-1])
    return (vectors / np.sqrt(values)[:, None]) @ hermitian(vectors)


def contrast(y, model):
    """G, G' and G'' for each source and frame."""
    bins, r = len(y), (abs(y) ** 2).sum(axis=0)
    if model == "gauss":
        return bins * (1 + np.log(r / bins)), bins / r, -bins / r**2
    return 2 * np.sqrt(bins * r), np.sqrt(bins / r), -0.5 * np.sqrt(bins / r) / r


def cost(y, w, model):
    return contrast(y, model)[0].mean(axis=-1).sum() - 2 * np.linalg.slogdet(w)[1].sum()


def derivatives(y, n, model):
    """g, a and b of row n, each (bins, sources)."""
    _, first, second = (term[n] for term in contrast(y, model))
    product, own = y * y[:, n, None].conj(), np.eye(y.shape[1])[n]
    g = (first * product).mean(axis=-1) - own
    a = ((first + second * abs(y[:, n, None]) ** 2) * abs(y) ** 2).mean(axis=-1)
    return g, a, (second * product**2).mean(axis=-1) + own


def identity(y):
    return np.tile(np.eye(y.shape[1], dtype=complex), (len(y), 1, 1))


def decoupled(y, model):
    step = identity(y)
    for n in range(y.shape[1]):
        now = step @ y
        g, a, b = derivatives(now, n, model)
        usual = (contrast(now, model)[1][n] * abs(now) ** 2).mean(axis=-1)
        a = np.maximum(a, abs(b) + np.maximum(abs(g), 1e-3 * usual))
        u = -(a * g.conj() - b.conj() * g) / (a**2 - abs(b) ** 2)
        u[:, n] = 1
        step[:, n] = np.einsum("kj,kjc->kc", u / np.sqrt(usual[:, n, None]), step)
    return step


def covariances(y, model):
    """(sources, bins, sources, sources)."""
    return np.einsum("nt,kit,kjt->nkij", contrast(y, model)[1], y, y.conj()) / y.shape[-1]


def newton(y, model):
    v = covariances(y, model)
    scale = np.einsum("nknn->kn", v).real ** -0.5
    v = v * scale[:, :, None] * scale[:, None]
    step = identity(y)
    for n, j in zip(*np.triu_indices(y.shape[1], 1), strict=True):
        a = np.stack([v[n, :, j, j].real, v[j, :, n, n].real], axis=-1)
        g = np.stack([v[n, :, n, j], v[j, :, n, j]], axis=-1)  # conj(g_nj) and g_jn
        c = np.sqrt(a.prod(axis=-1, keepdims=True))
        damped = np.maximum(c, 1.001) + np.sqrt((abs(g) ** 2 * c / a).sum(axis=-1, keepdims=True))
        hessian = (a * damped / c)[:, None] * np.eye(2) + [[0, 1], [1, 0]]
        u = -np.linalg.solve(hessian, g[..., None])[..., 0]
        step[:, n, j], step[:, j, n] = u[:, 0], u[:, 1].conj()
    return step * scale[:, None]


def ip(y, model):
    step = identity(y)
    for n, v in enumerate(covariances(y, model)):
        w = np.linalg.inv(step @ v)[:, :, n, None]
        step[:, n] = hermitian(w / np.sqrt((hermitian(w) @ v @ w).real))[:, 0]
    return step


def iss(y, model):
    step, weights = identity(y), contrast(y, model)[1]
    for k in range(y.shape[1]):
        now = step @ y
        power = (weights * abs(now[:, k, None]) ** 2).mean(axis=-1)
        shares = (weights * now * now[:, k, None].conj()).mean(axis=-1) / power
        shares[:, k] = 1 - power[:, k] ** -0.5
        step = step - shares[:, :, None] * step[:, k, None]
    return step


def scaled_to_first_channel(w):
    return np.linalg.inv(w)[:, 0, :, None] * w
