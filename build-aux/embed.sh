#!/bin/sh
# usage: embed.sh DIR FILE...
# Writes the C source of the table in src/base/assets.h, holding each data/FILE under DIR.
set -eu
cd "$1"
shift

echo '#include "base/assets.h"'
index=0
for file; do
    echo "static const char text_${index}[] = {"
    od -An -v -to1 "$file" | sed "s/ \([0-7]*\)/'\\\\\1',/g"
    echo '0};'
    index=$((index + 1))
done

echo 'const struct asset assets[] = {'
index=0
for file; do
    echo "{\"${file#data/}\", text_$index},"
    index=$((index + 1))
done
echo '};'
echo "const int asset_count = $index;"
