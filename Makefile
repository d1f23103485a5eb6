PYTHON ?= python3
BIN := .venv/bin
INSTALL ?= $(BIN)/pip install
TORCH_VERSION := 2.13.0
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
PROTOC = $(BIN)/python -m grpc_tools.protoc -Iproto --python_out=$(1) --pyi_out=$(1)

.PHONY: run test lint proto redis

run: .venv/.installed redis
	$(BIN)/skyspot serve $(ARGS)

# Tests start many processes, which must not each compile what they import.
unexport PYTHONDONTWRITEBYTECODE

test: lint redis
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@fresh=$$(mktemp -d) && $(MAKE) -s proto OUT=$$fresh && \
	for file in $$(cd $$fresh && find . -type f); do \
		cmp $$fresh/$$file service/$$file || { echo "Run 'make proto'."; exit 1; }; \
	done && rm -r $$fresh

proto: OUT = service
proto: .venv/.installed-dev
	$(call PROTOC,$(OUT)) --grpc_python_out=$(OUT) proto/skyspot/v1/detection.proto
	$(call PROTOC,$(OUT)) $(shell find proto -name '*.proto')

# Without a GPU, torch's CPU build saves several gigabytes. If it cannot be had, PyPI's will do.
.venv/.installed: pyproject.toml
	@test -x $(BIN)/pip || $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo "skyspot needs Python 3.11 or later. Name one: make PYTHON=python3.12"; exit 1; }
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv || { command -v apt-get >/dev/null \
		&& echo "Installing python3-venv$(if $(SUDO), with sudo)." \
		&& $(SUDO) apt-get install -y -qq python3-venv && $(PYTHON) -m venv .venv; }
	command -v nvidia-smi >/dev/null \
		|| $(INSTALL) -q --no-deps --no-index torch==$(TORCH_VERSION) 2>/dev/null \
		|| $(INSTALL) -q --no-deps --index-url https://download.pytorch.org/whl/cpu \
			torch==$(TORCH_VERSION) \
		|| true
	$(INSTALL) -e . torch==$(TORCH_VERSION)
	touch $@

.venv/.installed-dev: .venv/.installed
	$(INSTALL) -q -e '.[dev]'
	touch $@

redis:
	@if command -v redis-server >/dev/null || command -v valkey-server >/dev/null; then exit 0; fi; \
	echo "Installing Redis with the system's package manager$(if $(SUDO), and sudo)."; \
	if command -v brew >/dev/null; then brew install redis; \
	elif command -v apt-get >/dev/null; then \
		$(SUDO) apt-get update -qq && $(SUDO) apt-get install -y -qq redis-server; \
	elif command -v dnf >/dev/null; then $(SUDO) dnf install -y valkey || $(SUDO) dnf install -y redis; \
	elif command -v pacman >/dev/null; then $(SUDO) pacman -S --noconfirm valkey; \
	else echo "Install redis-server, then run make again."; exit 1; fi
