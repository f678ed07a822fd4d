"""Short float64 NumPy oracles for the kernels. They favour plainness over speed."""
