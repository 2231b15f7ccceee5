#!/usr/bin/env bash
# JDKs in archives.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"
cd "$scratch" || exit

wrapper_jdk plain/jdk one
mkdir plain/jdk/legal
ln -s ../bin/java plain/jdk/legal/link
ln plain/jdk/bin/java plain/jdk/bin/twin
run jdk_get plain
folder_build=$(field build)

tar -C plain -czf jdk.tar.gz jdk
tar -C plain/jdk -cJf jdk.tar.xz .
(cd plain && cmake -E tar cf ../jdk.zip --format=zip jdk)
for archive in jdk.zip jdk.tar.xz jdk.tar.gz; do
    run jdk_get "$archive"
    is "$archive is the folder's build" "$(field build)" "$folder_build"
done
home=$(field home)
is "the source is the archive's absolute path" "$(field source)" "$scratch/jdk.tar.gz"
is "an inner link is kept" "$(readlink "$home/legal/link")" ../bin/java
check "so is a hard link" test "$home/bin/twin" -ef "$home/bin/java"

cp jdk.tar.gz renamed
run jdk_get renamed
is "the same content is unpacked once" "$(field home) $err" "$home "
wrapper_archive renamed two
run jdk_get renamed
holds "new content under an old name is a new build" "$out" ".build != \"$folder_build\""

echo text >notes.txt
refuses "a text file" 2 "not a JDK archive" jdk_get notes.txt
head -c 150 jdk.tar.gz >cut.tar.gz
refuses "a cut archive" 2 "damaged" jdk_get cut.tar.gz
tar -cf notes.tar notes.txt
refuses "an archive of something else" 2 "has no bin/java" jdk_get notes.tar

tar -cPf absolute.tar --transform "s|.*|$scratch/escaped|" notes.txt
refuses "an absolute path" 2 "leads outside" jdk_get absolute.tar
tar -cPf parent.tar --transform 's|.*|../../../../../escaped|' notes.txt
refuses "a path with .." 2 "leads outside" jdk_get parent.tar
check "neither is written" test ! -e escaped
for target in "$scratch" ../../..; do
    ln -sfn "$target" plain/jdk/out
    tar -C plain -cf link.tar jdk
    refuses "a link to $target" 2 "jdk/out leads outside" jdk_get link.tar
done
ln -s .. plain/jdk/top
ln -sfn top/.. plain/jdk/out
tar -C plain -cf chain.tar jdk
refuses "a link that leaves through another" 2 "jdk/out leads outside" jdk_get chain.tar
truncate -s 9G huge
tar -cSf huge.tar huge
refuses "an archive that is too large" 2 "more than 8 GiB" jdk_get huge.tar
is "refused archives leave nothing" "$(unfinished_entries)" 0

done_testing
