# Each target sets up what it needs in .venv and build/.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
export PATH := $(BIN):$(PATH)
export CMAKE_CXX_COMPILER_LAUNCHER ?= $(shell command -v ccache)

# One incremental build gives the Python package and the C++ tests.
# It is verbose, so that the compiler's progress shows.
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check $(if $(CI),--quiet,--verbose) \
	--no-build-isolation --config-settings=build-dir=build/dev \
	--config-settings=cmake.define.UNBRAID_TESTS=ON \
	--config-settings=cmake.define.UNBRAID_WERROR=$(if $(CI),ON,OFF)
CPP := $(shell find cpp tests benchmarks tools -name '*.cpp' -o -name '*.hpp')

.PHONY: demo test lint format bench weights wheel clean

demo: .venv/ready
	@echo "Compiling unbraid. The first time, this takes a few minutes."
	$(INSTALL) .
	$(BIN)/unbraid demo

test: .venv/ready
	$(INSTALL) '.[test]'
	$(BIN)/ctest --test-dir build/dev --output-on-failure
	UNBRAID_ISA=baseline $(BIN)/pytest -q tests/python/kernels
	UNBRAID_ISA=avx2 $(BIN)/pytest -q tests/python/kernels
	$(BIN)/pytest -q -n auto

lint: .venv/linters
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@$(BIN)/clang-format --dry-run --Werror $(CPP)

format: .venv/linters
	$(BIN)/ruff check --fix --select I .
	$(BIN)/ruff format .
	@$(BIN)/clang-format -i $(CPP)

# For example: make bench ARGS="quality path/to/corpus"
bench: .venv/ready
	$(INSTALL) '.[bench]'
	$(BIN)/python -m benchmarks $(or $(ARGS),speed)

# For example: make weights ARGS=path/to/speech
weights: .venv/ready
	$(INSTALL) '.[bench]'
	$(BIN)/python -m tools.fit_counting $(ARGS)

# The wheel is built from the sdist, so that it shows the sdist to be whole.
wheel: .venv/ready
	$(PIP) build auditwheel patchelf
	rm -rf build/unrepaired dist
	$(BIN)/python -m build --outdir build/unrepaired
	$(BIN)/auditwheel repair --wheel-dir dist build/unrepaired/*.whl
	cp build/unrepaired/*.tar.gz dist/

clean:
	rm -rf .venv build dist

.venv/ready:
	@echo "Setting up .venv."
	$(PYTHON) -m venv .venv
	$(PIP) --upgrade pip scikit-build-core pybind11 cmake ninja
	touch $@

.venv/linters: .venv/ready Makefile
	$(PIP) 'ruff==0.17.*' 'mypy==2.5.*' 'clang-format==23.1.*' types-tqdm numpy av matplotlib distributed
	touch $@
