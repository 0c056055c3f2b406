# Tools that `make` installs go into a cache outside the checkout.
export TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/pegboard
export PATH := $(TOOLS)/bin:$(PATH)

INSTALL := scripts/install.sh
TARGET := $(or $(CARGO_TARGET_DIR),target)
WASM := --target wasm32-unknown-unknown
# Without the page, the relay builds in seconds.
NATIVE := --workspace --no-default-features --features shared/train

.PHONY: run build dev test lint test-rust test-browser bench dist weights

run: build
	$(TARGET)/release/relay serve

build:
	$(INSTALL) wasm
	cargo build --locked --release

dev:
	$(INSTALL) wasm trunk
	cargo build --no-default-features
	$(TARGET)/debug/relay serve --allow-origin http://127.0.0.1:8081 --allow-origin http://localhost:8081 & \
	relay=$$!; trap "kill $$relay" EXIT; trap exit INT TERM; trunk serve

test: lint test-rust test-browser

lint:
	$(INSTALL) wasm linters browser
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
	cargo clippy --locked $(WASM) -p frontend -p engine -p shared -- -D warnings
	npm run --prefix tests lint

test-rust:
	cargo test --locked $(NATIVE) --exclude frontend --exclude engine

test-browser: build
	$(INSTALL) browser trunk
	trunk build --release
	trunk build
	npm test --prefix tests

weights:
	cargo run -p shared --features train --example train > $(TARGET)/weights.bin
	mv $(TARGET)/weights.bin shared/src/battleship/strategy/weights.bin
