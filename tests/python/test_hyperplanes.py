import numpy as np
import pytest

import unbraid
from benchmarks.data_sets import A1, A2, sparse_sources, taking_turns, with_noise
from benchmarks.hyperplanes import mixing_from_intervals
from reference.sparse import normal
from scenes import VOICES
from unbraid import sparse
from unbraid.metrics import mixing_error, si_sdr

PAPER_NORMALS = np.array(
    [
        [0.5857, -0.8005, 0.1275],
        [0.6105, 0.2197, 0.7610],
        [0.5653, 0.6112, 0.5539],
        [0.8012, 0.1672, -0.5746],
        [0.3655, 0.5837, 0.7250],
        [0.0999, -0.8806, 0.4632],
    ]
)
SEEDS = range(5)


@pytest.mark.parametrize("m", [2, 3, 4, 7])
def test_normals_are_the_signed_minors(m):
    stack = np.random.default_rng(m).standard_normal((2, 3, m, m - 1))
    expected = [[normal(vectors) for vectors in row] for row in stack]
    np.testing.assert_allclose(sparse.hyperplane_normal(stack), expected, atol=1e-12)


def test_dependent_vectors_have_no_normal():
    assert not sparse.hyperplane_normal([[1, 2], [2, 4], [3, 6]]).any()


def test_the_normals_of_a1_are_those_that_the_paper_prints():
    pairs = [A1[:, pair] for pair in np.transpose(np.triu_indices(4, 1))]
    assert mixing_error(sparse.hyperplane_normal(pairs).T, PAPER_NORMALS.T) < 2e-7
    x = A1 @ sparse_sources(4, 2, 2000, seed=0)
    planes = sparse.find_hyperplanes(x)
    assert mixing_error(planes.normals.T, PAPER_NORMALS.T) < 2e-7
    assert planes.support.sum() == 2000
    np.testing.assert_array_equal(planes.support, sparse.count_support(planes.normals, x))
    assert mixing_error(sparse.intersect_planes(planes.normals), A1) < 1e-20
    assert mixing_error(sparse.intersect_planes(PAPER_NORMALS, 4), A1) < 1e-6


@pytest.mark.parametrize("level", [1, 1e-200, 1e200])
def test_support_and_merging_over_many_samples(level):
    random = np.random.default_rng(0)
    directions = random.standard_normal((3, 700))
    directions /= np.linalg.norm(directions, axis=0)
    picks = random.integers(700, size=40_003)
    gains = random.standard_normal(len(picks)) * (np.arange(len(picks)) // 3000 % 3 > 0)
    x, counts = directions[:, picks] * gains * level, np.bincount(picks[gains != 0])

    units = PAPER_NORMALS / np.linalg.norm(PAPER_NORMALS, axis=1, keepdims=True)
    expected = (abs(units @ directions) <= 0.1) @ counts
    np.testing.assert_array_equal(sparse.count_support(PAPER_NORMALS, x, 0.1), expected)
    merged = sparse.merge_directions(x)
    np.testing.assert_array_equal(merged.support, np.sort(counts)[::-1])
    np.testing.assert_array_equal(
        merged.support, counts[abs(merged.vectors @ directions).argmax(1)]
    )


def test_a_short_burst_in_long_silence_is_searched_whole():
    x = np.pad(A1 @ sparse_sources(4, 2, 2000, seed=0), ((0, 0), (300_000, 200_000)))
    assert mixing_error(sparse.estimate_mixing(x), A1) < 1e-20


def test_merging_and_clustering_ignore_sign():
    merged = sparse.merge_directions([[1, -2, 0, 3, 0], [1, -2, 0, 3, 5]])
    np.testing.assert_allclose(merged.vectors, [[0.5**0.5] * 2, [0, 1]])
    assert merged.support.tolist() == [3, 1]
    random = np.random.default_rng(0)
    noisy = np.repeat(PAPER_NORMALS, 50, 0) + 2e-3 * random.standard_normal((300, 3))
    clusters = sparse.cluster_normals(noisy * random.choice([-1, 1], (300, 1)))
    assert mixing_error(clusters.vectors.T, PAPER_NORMALS.T) < 1e-5


@pytest.mark.parametrize("seed", SEEDS)
def test_exactly_sparse_sources_are_recovered_exactly(seed):
    sources = sparse_sources(4, 2, 2000, seed)
    mixing = sparse.estimate_mixing(A1 @ sources)
    assert mixing_error(mixing, A1) < 1e-20
    assert si_sdr(sparse.recover(mixing, A1 @ sources), sources).min() > 228


@pytest.mark.parametrize("seed", SEEDS)
def test_thresholds_follow_the_noise(seed):
    clean = A1 @ sparse_sources(4, 2, 2000, seed)
    x = with_noise(clean, 30, seed)
    assert mixing_error(sparse.estimate_mixing(x), A1) < 5e-5
    assert sparse.find_hyperplanes(x, 6).noise == pytest.approx((x - clean).std(), rel=0.3)


@pytest.mark.parametrize("seed", SEEDS)
def test_other_sizes_and_densities(seed):
    random = np.random.default_rng(seed)
    dense = random.standard_normal((5, 10_000)) * (random.random((5, 10_000)) > 0.4)
    assert mixing_error(sparse.estimate_mixing(A2 @ dense), A2) < 1e-20
    for m, n in [(2, 4), (3, 3), (3, 5), (4, 6)]:
        mixing = random.standard_normal((m, n))
        x = mixing @ sparse_sources(n, m - 1, 10_000, seed)
        assert mixing_error(sparse.estimate_mixing(x), mixing) < 1e-16


def test_fewer_sources_than_channels_and_complex_data():
    tall = np.random.default_rng(0).standard_normal((5, 2))
    assert mixing_error(sparse.estimate_mixing(tall @ sparse_sources(2, 1, 500, 0)), tall) < 1e-20
    sources = sparse_sources(4, 2, 1000, 0) * np.exp(1j * np.arange(4000).reshape(4, -1))
    assert mixing_error(sparse.estimate_mixing(A1 @ sources), A1) < 1e-20
    np.testing.assert_allclose(sparse.recover(A1, A1 @ sources), sources, atol=1e-12)


def test_recover_uses_l1_off_the_planes():
    x = np.random.default_rng(0).standard_normal((3, 3000))
    np.testing.assert_array_equal(sparse.recover(A1, x), sparse.solve_l1(A1, x))


@pytest.mark.parametrize(("snr", "slack"), [(np.inf, 0), (50, 6)])
def test_intervals_have_the_right_edges(snr, slack):
    turns = [[1, 0, 0, 0], [1, 1, 0, 0], [0, 1, 1, 0], [1, 1, 1, 1], [0, 0, 0, 0], [0, 0, 1, 0]]
    sources = np.repeat(np.transpose(turns), 333, 1) * np.random.default_rng(0).standard_normal(
        (4, 1998)
    )
    x = with_noise(A1 @ sources, snr, 0)
    np.testing.assert_allclose(
        sparse.find_intervals(x, active=1), [[0, 333], [1665, 1998]], atol=slack
    )
    np.testing.assert_allclose(
        sparse.find_intervals(x, active=2), [[333, 666], [666, 999]], atol=slack
    )


def test_a_talker_who_never_speaks_alone_is_found_from_the_planes():
    x = A1 @ taking_turns(VOICES)
    assert mixing_error(mixing_from_intervals(x), A1) < 2.5e-5
    assert mixing_error(sparse.estimate_mixing(x), A1) < 2.5e-5


def test_single_source_patches_hold_one_source():
    powers = abs(unbraid.stft(VOICES, 1024)) ** 2
    patches = sparse.find_patches(unbraid.stft(A1 @ VOICES, 1024), 1)
    shares = np.array([powers[:, a:b, c:d].sum(axis=(1, 2)) for a, b, c, d in patches])
    assert len(patches) > 100
    assert np.median(shares.max(axis=1) / shares.sum(axis=1)) > 0.99


def test_it_says_so_rather_than_guess():
    x, noise = A1 @ sparse_sources(4, 2, 2000, 0), np.random.default_rng(0).laplace(size=(4, 5000))
    for call, message in [
        (lambda: sparse.estimate_mixing(x, 5), "hold 4 sources, not 5"),
        (lambda: sparse.estimate_mixing(x, 3), "hold 4 sources, not 3"),
        (lambda: sparse.estimate_mixing(A1 @ noise), "do not determine"),
        (lambda: sparse.find_hyperplanes(x, 10), "6 hyperplanes, not 10"),
        (
            lambda: sparse.find_hyperplanes(np.random.default_rng(0).normal(size=(3, 999))),
            "no hyperplanes",
        ),
        (lambda: sparse.estimate_mixing(x.T), "transposed"),
        (lambda: sparse.estimate_mixing(0 * x), "all zeros"),
    ]:
        with pytest.raises(ValueError, match=message):
            call()


@pytest.mark.parametrize(("m", "n", "snr_db"), [(3, 5, 20), (4, 6, 25), (4, 5, 30)])
def test_columns_are_found_in_strong_noise(m, n, snr_db):
    mixing = np.random.default_rng(n).standard_normal((m, n))
    mixing /= np.linalg.norm(mixing, axis=0)
    found = sparse.estimate_mixing(
        with_noise(mixing @ sparse_sources(n, m - 1, 10_000, 0), snr_db, 0), n
    )
    assert abs(mixing.T @ found).max(axis=1).min() > np.cos(np.radians(2))


@pytest.mark.parametrize("scale", [5, 30])
def test_rounding_to_whole_numbers_adds_no_source(scale):
    mixing = np.random.default_rng(1).standard_normal((3, 4))
    x = np.round(scale * mixing @ sparse_sources(4, 2, 10_000, 0))
    assert sparse.estimate_mixing(x).shape == (3, 4)


def test_l1_names_a_matrix_without_full_row_rank():
    with pytest.raises(ValueError, match="rank 1, not its full row rank of 2"):
        sparse.solve_l1([[1, 2, 3], [2, 4, 6]], [[1.0], [0.0]])
