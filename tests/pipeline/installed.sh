#!/usr/bin/env bash
# Installs the build in $1 under a scratch prefix, and uses what is there from another folder.
set -euo pipefail
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix"
cd "$prefix"

# The C++ runtime must not come from the compiler's own folders, which other machines lack.
ldd bin/spolvero | grep -E "libstdc\+\+.* => ($prefix/|(/usr)?/lib(64)?/)"

bin/spolvero sample --out sample
bin/spolvero export sample/vase.obj --size 64 --out sample/vase.glb
bin/spolvero info sample/vase.glb | grep triangles

desktop-file-validate share/applications/spolvero.desktop
test -s share/icons/hicolor/scalable/apps/spolvero.svg
update-mime-database share/mime 2>/dev/null
grep -F 'application/x-spolvero:*.spolvero' share/mime/globs2

zcat share/man/man1/spolvero.1.gz | sed 's/\\-/-/g' >page
for verb in $(bin/spolvero --help | sed -n 's/^spolvero \([a-z]\+\).*/\1/p'); do
    for option in $(bin/spolvero "$verb" --help | grep -o '^  --[a-z-]*'); do
        grep -qe "$option" page || { echo "The man page lacks $option" && false; }
    done
done
