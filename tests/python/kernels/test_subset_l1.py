import numpy as np
import pytest
from scipy.optimize import linprog

from reference.sparse import subset_l1
from unbraid import sparse


@pytest.mark.parametrize(("m", "n"), [(2, 3), (3, 4), (4, 7), (5, 8), (5, 12), (8, 24)])
@pytest.mark.parametrize("active", [None, 2])
def test_real_solutions_agree_with_linear_programming(m, n, active):
    random = np.random.default_rng(n)
    mixing, s = random.standard_normal((m, n)), random.standard_normal((n, 37))
    x = mixing @ (s * (random.random(s.shape).argsort(axis=0) < (active or n)))
    solution = sparse.solve_l1(mixing, x)
    for t in range(37):
        best = linprog(np.ones(2 * n), A_eq=np.hstack([mixing, -mixing]), b_eq=x[:, t]).x
        np.testing.assert_allclose(solution[:, t], best[:n] - best[n:], atol=1e-7)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.complex64, np.complex128])
@pytest.mark.parametrize(("m", "n"), [(2, 4), (3, 5), (5, 7)])
@pytest.mark.parametrize("level", [1e-25, 1, 1e25])
def test_every_type_matches_the_oracle(dtype, m, n, level):
    random = np.random.default_rng(m)
    mixing, x = random.standard_normal((m, n)), random.standard_normal((m, 1001, 2)) @ [1, 1j]
    x = x if np.dtype(dtype).kind == "c" else x.real
    solution = sparse.solve_l1(mixing, np.asfortranarray((x * level).astype(dtype)))
    assert solution.dtype == dtype
    np.testing.assert_allclose(
        solution / level, subset_l1(mixing, x), atol=300 * np.finfo(dtype).eps
    )


def test_dependent_columns_and_tall_matrices():
    x = np.random.default_rng(0).standard_normal((2, 50))
    repeated = np.array([[1.0, 1, 0, 0.6], [0, 0, 1, 0.8]])
    np.testing.assert_allclose(repeated @ sparse.solve_l1(repeated, x), x, atol=1e-12)
    tall = np.array([[1.0, 2], [0, 1], [3, 1]])
    np.testing.assert_allclose(sparse.solve_l1(tall, tall @ x), x, atol=1e-12)


def test_refusals():
    with pytest.raises(ValueError, match="past the limit"):
        sparse.solve_l1(np.random.default_rng(0).random((10, 40)), np.ones((10, 5), complex))
    with pytest.raises(ValueError, match="channel 1 at sample 2"):
        sparse.solve_l1(np.eye(2, 3), [[0, 0, 0], [0, 0, np.nan]])
    with pytest.raises(ValueError, match="2 rows and the data 3"):
        sparse.solve_l1(np.eye(2, 3), np.ones((3, 5)))
