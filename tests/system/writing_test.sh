#!/usr/bin/env bash
# A file is replaced only by a whole one, and a device, a pipe or a link stays what it is.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

mkdir "$work/out"
cd "$work/out"
shoot() {
    "$fruitdrop" screenshot FD1-07A --window 480x360 -o "$1"
}
shoot good.png

if shoot /dev/full 2>"$work/errors"; then fail "a full device was not noticed"; fi
grep -q '/dev/full: No space left' "$work/errors"

echo old >kept.png
chmod 600 kept.png
if (ulimit -f 4 && shoot kept.png 2>/dev/null); then fail "a short write was not noticed"; fi
[[ $(<kept.png) == old && $(ls -A) == $'good.png\nkept.png' ]] || fail "a short write left its mark"

mkdir links
ln -s ../kept.png links/old.png
ln -s ../new.png links/dangling.png
for link in links/*; do
    shoot "$link"
    test -L "$link"
    cmp good.png "$link"
done
[[ $(stat -c %a kept.png) == 600 ]] || fail "the permissions were not kept"
ln -s loop loop
if shoot loop 2>/dev/null; then fail "a loop of links was written"; fi

mkfifo pipe
cat pipe >piped.png &
started+=($!)
shoot pipe
wait $!
test -p pipe
cmp good.png piped.png

shoot /dev/stdout | cmp good.png -
{ shoot /dev/stdout && cmp good.png /dev/fd/3; } >redirected.png 3>&1
