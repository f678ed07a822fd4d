from itertools import combinations

import numpy as np


def normal(vectors):
    minors = [
        (-1) ** row * np.linalg.det(np.delete(vectors, row, 0)) for row in range(len(vectors))
    ]
    return minors / np.linalg.norm(minors)


def subset_l1(mixing, x):
    m, n = mixing.shape
    solutions = []
    for members in map(list, combinations(range(n), m)):
        solutions.append(np.zeros((n, x.shape[1]), np.result_type(x, float)))
        solutions[-1][members] = np.linalg.solve(mixing[:, members], x)
    best = abs(np.array(solutions)).sum(axis=1).argmin(axis=0)
    return np.array(solutions)[best, :, np.arange(x.shape[1])].T
