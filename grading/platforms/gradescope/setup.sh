#!/usr/bin/env bash
# Runs once, when Gradescope builds the image.
set -euo pipefail

NODE_VERSION=v24.21.0
SHA256_X64=6e1db87ef58b8819e5d5402eff1536491b18edd8eb7bee5ef7897876e88dc5ff
SHA256_ARM64=724282c3b43aec998aa9527380465b45d229e021b58035f5f4f63095eabfe5d5
NODE_MIRROR=${NODE_MIRROR:-https://nodejs.org/dist}

source=$(cd "$(dirname "$0")" && pwd)
# Outside source/, which the sandbox's user cannot enter.
runtime=$(dirname "$source")/node

install_node() {
  local arch sha256 archive
  case $(uname -m) in
    x86_64) arch=x64 sha256=$SHA256_X64 ;;
    aarch64) arch=arm64 sha256=$SHA256_ARM64 ;;
    *) echo "No Node is pinned for $(uname -m). Install Node 20.19 or later in the image." >&2 && exit 1 ;;
  esac
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  archive=$(mktemp)
  curl --fail --silent --show-error --location --retry 3 --output "$archive" \
    "$NODE_MIRROR/$NODE_VERSION/node-$NODE_VERSION-linux-$arch.tar.gz"
  if ! echo "$sha256  $archive" | sha256sum --check --status; then
    echo "The Node download does not match its checksum, so it was not installed. Build again." >&2
    exit 1
  fi
  tar --extract --gzip --no-same-owner --strip-components 1 --file "$archive" --directory "$runtime"
  rm "$archive"
}

rm -rf "$runtime"
mkdir -p "$runtime/bin"
if command -v npm >/dev/null && node "$source/harness/grading/bin/node-version.js" 2>/dev/null; then
  ln -s "$(node -p process.execPath)" "$runtime/bin/node"
else
  install_node
fi
export PATH=$runtime/bin:$PATH

cd "$source/harness"
if [ -f package-lock.json ]; then install=ci; else install=install; fi
npm "$install" --omit=dev --no-audit --no-fund

# The cache is under node_modules, because Gradescope clears the temporary folder after this script.
node grading/bin/war.js prepare --settings war.settings.json
# A broken autograder should fail here, and not on a student.
node grading/bin/war.js grade "$source/solution" --settings war.settings.json --format json \
  --min-score "$(cat "$source/max-score")" >/dev/null
chmod 700 "$source"
echo "The autograder is ready: the solution gets full marks."
