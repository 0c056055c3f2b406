#!/usr/bin/env bash
# `pack.sh TARGET_DIR TRIPLE` puts that build, the docs and the examples into an archive in TARGET_DIR/dist.
set -euo pipefail

name=pegboard-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-$2
binary=$1/$2/release/relay
[[ $2 != *windows* ]] || binary+=.exe
mkdir -p "$1/dist/$name"
cp -R "$binary" README.md CHANGELOG.md docs examples "$1/dist/$name"
cd "$1/dist"
if [[ $2 == *windows* ]]; then zip -qr "$name.zip" "$name"; else tar -czf "$name.tar.gz" "$name"; fi
