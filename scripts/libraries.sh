# shellcheck shell=bash disable=SC2154 # the caller sets the sdl_ variables
# Shared by the ports: builds Carom's libraries from Debian's source packages with a cross compiler,
# and gathers the fonts and licence notices that go beside the program. Source packages.sh first.

library_packages=(libsdl2 libsdl2-ttf libsdl2-image freetype harfbuzz jansson expat zlib giflib)
font_packages=(fonts-inter fonts-jetbrains-mono fonts-dejavu-core)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/carom
sources=$cache/sources

# Unpacks each library into $sources/PACKAGE. apt gets a configuration of its own, made from the
# machine's Debian mirror, so this needs no root and changes nothing outside the cache.
fetch_sources() (
    set -e
    mkdir -p "$cache"
    exec 9>"$sources.lock"
    flock 9
    local draft=$sources.draft package missing=()
    for package in "${library_packages[@]}"; do
        [[ -d $sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Fetching the sources of ${missing[*]}" >&2
    rm -rf "$draft"
    mkdir -p "$draft/apt/lists/partial" "$draft/unpacked"
    cd "$draft/apt"
    # shellcheck disable=SC2016 # apt fills these in
    mirrors() {
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
            'Identifier: Packages' 'Component: main' "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
    }
    mirrors | sort -u >sources.list
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o Acquire::Retries=3
        -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update >&2
    "${apt[@]}" source --download-only "${missing[@]}" >/dev/null
    for package in "${missing[@]}"; do
        dpkg-source -q --no-check --no-copy -x "$package"_*.dsc "../unpacked/$package" >/dev/null
    done
    mkdir -p "$sources"
    mv ../unpacked/* "$sources"
    rm -rf "$draft"
)

# Usage: add_library NAME FLAGS FILE... Queues the files for compile_libraries.
add_library() {
    local name=$1 flags=$2 file compiler
    shift 2
    for file in "$@"; do
        compiler=$CC
        [[ $file == *.cc ]] && compiler=$CXX
        printf 'build %s/%s.o: compile %s\n  command = %s %s -w -Iinclude %s -c %s -o %s/%s.o\n' \
            "$name" "${file//\//_}" "$file" "$compiler" "$CFLAGS" "$flags" "$file" "$name" "${file//\//_}"
    done
    printf 'build lib/lib%s.a: archive' "$name"
    printf " $name/%s.o" "${@//\//_}"
    echo
}

# Usage: describe_library PACKAGE_NAME VERSION LIBRARIES [C_FLAGS], for pkg-config.
describe_library() {
    cat >"lib/pkgconfig/$1.pc" <<END
prefix=\${pcfiledir}/../..
Name: $1
Description: $1
Version: $(dpkg-parsechangelog -l "src/$2/debian/changelog" -S Version | sed 's/^[0-9]*://; s/[^0-9.].*//')
Libs: -L\${prefix}/lib $3
Cflags: -I\${prefix}/include ${4:-}
END
}

gather_headers() {
    cp src/libsdl2/include/*.h src/libsdl2-ttf/SDL_ttf.h src/libsdl2-image/SDL_image.h \
        src/jansson/src/jansson.h src/jansson/android/jansson_config.h \
        src/expat/expat/lib/expat{,_external}.h src/zlib/{zlib,zconf}.h src/giflib/gif_lib.h include
    printf '#define %s\n' 'XML_NS 1' 'XML_DTD 1' 'XML_GE 1' 'XML_CONTEXT_BYTES 1024' 'BYTEORDER 1234' \
        >include/expat_config.h
    printf '#define %s 1\n' HAVE_STDINT_H HAVE_UNISTD_H HAVE_ATOMIC_BUILTINS >include/jansson_private_config.h
    # Only what the bundled TrueType and OpenType fonts need.
    grep -E 'autofit|tt_driver|cff_driver|psaux|psnames|pshinter|sfnt|smooth' \
        src/freetype/include/freetype/config/ftmodule.h >include/freetype_modules.h
    grep -vE '^#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|MAC_FONTS|SVG)' \
        src/freetype/include/freetype/config/ftoption.h >include/freetype_options.h
}

list_libraries() {
    local freetype='-Isrc/freetype/include -DFT_CONFIG_OPTIONS_H="<freetype_options.h>"' folder sdl_files=()
    for folder in . atomic audio cpuinfo dynapi events file haptic joystick libm locale misc power \
        render render/software sensor stdlib thread timer video video/yuv2rgb "${sdl_folders[@]}"; do
        # shellcheck disable=SC2206 # a pattern
        [[ $folder == *.c ]] && sdl_files+=(src/libsdl2/src/$folder) || sdl_files+=("src/libsdl2/src/$folder"/*.c)
    done
    # shellcheck disable=SC2016 # ninja fills these in
    printf 'rule compile\n  command = false\nrule archive\n  command = %s rcs $out $in\n' "$AR"
    # The slowest by far, so it starts first.
    add_library harfbuzz "$freetype -Os -DHB_TINY -DHAVE_FREETYPE -fno-exceptions -fno-rtti -fno-threadsafe-statics" \
        src/harfbuzz/src/harfbuzz.cc
    add_library SDL2 "-Isrc/libsdl2/src/video/khronos $sdl_flags" "${sdl_files[@]}"
    add_library SDL2_ttf "$freetype -Isrc/harfbuzz/src -DTTF_USE_HARFBUZZ=1" src/libsdl2-ttf/SDL_ttf.c
    add_library SDL2_image '-DUSE_STBIMAGE -DSDL_IMAGE_USE_COMMON_BACKEND' src/libsdl2-image/IMG_png.c
    add_library freetype "$freetype -DFT2_BUILD_LIBRARY -DFT_CONFIG_MODULES_H='<freetype_modules.h>'" \
        src/freetype/src/base/ft{base,init,system,debug,bbox,bitmap,glyph,stroke,mm}.c \
        src/freetype/src/{autofit/autofit,truetype/truetype,cff/cff,psaux/psaux,psnames/psnames}.c \
        src/freetype/src/{pshinter/pshinter,sfnt/sfnt,smooth/smooth}.c
    add_library jansson -DHAVE_CONFIG_H src/jansson/src/*.c
    add_library expat '-DHAVE_EXPAT_CONFIG_H -DXML_STATIC -DXML_DEV_URANDOM' src/expat/expat/lib/xml{parse,role,tok}.c
    add_library z '' src/zlib/{adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
    add_library gif '' src/giflib/{egif_lib,gifalloc,gif_hash,openbsd-reallocarray}.c
}

# Usage: build_libraries TARGET. Sets $libraries to a folder in the cache with include/, lib/ and
# lib/pkgconfig/. The caller sets CC, CXX, AR and CFLAGS, and says how SDL differs on the target:
#   sdl_folders  more folders, or patterns of C files, under SDL's src/
#   sdl_flags    for compiling it
#   sdl_links    for linking with it
#   sdl_config   a sed script for its configuration headers
build_libraries() {
    require_packages dpkg-dev bzip2 xz-utils patch debian-archive-keyring ninja-build "${font_packages[@]}"
    fetch_sources
    local recipe
    recipe=$({
        echo "$CC $CXX $CFLAGS ${sdl_folders[*]} $sdl_flags $sdl_links $sdl_config"
        $CC -dumpversion
        declare -f add_library describe_library gather_headers list_libraries build_libraries
    } | sha256sum)
    libraries=$cache/$1-${recipe:0:12}
    (
        set -e
        exec 9>"$cache/$1.lock"
        flock 9
        [[ ! -f $libraries/complete ]] || exit 0
        echo "Building the libraries into $libraries; this takes a minute or two, once" >&2
        mkdir -p "$libraries"/{include,lib/pkgconfig}
        cd "$libraries"
        ln -sfn ../sources src
        gather_headers
        sed -i "$sdl_config" include/SDL_config_*.h
        list_libraries >build.ninja
        compile .
        describe_library sdl2 libsdl2 "-lSDL2 $sdl_links"
        describe_library SDL2_ttf libsdl2-ttf '-lSDL2_ttf -lharfbuzz -lfreetype'
        describe_library SDL2_image libsdl2-image -lSDL2_image
        describe_library jansson jansson -ljansson
        describe_library expat expat -lexpat -DXML_STATIC
        describe_library zlib zlib -lz
        describe_library libgif giflib -lgif
        touch complete
    )
}

# Usage: copy_fonts FOLDER. src/platform/font_files_bundled.c names the same files.
copy_fonts() {
    mkdir -p "$1"
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold}.otf \
        /usr/share/fonts/truetype/{jetbrains-mono/JetBrainsMono-Regular,dejavu/DejaVuSans}.ttf "$1"
}

# Usage: copy_notices FOLDER. A text file for each library and font.
copy_notices() {
    local package
    mkdir -p "$1"
    for package in "${library_packages[@]}"; do
        cp "$sources/$package/debian/copyright" "$1/$package.txt"
    done
    for package in "${font_packages[@]}"; do
        cp "/usr/share/doc/$package/copyright" "$1/$package.txt"
    done
    # Debian's notices refer to these by name.
    cp /usr/share/common-licenses/Apache-2.0 "$1/Apache-2.0.txt"
    echo 'Portions of this software are copyright The FreeType Project (www.freetype.org).' \
        'All rights reserved.' >"$1/freetype-credit.txt"
}
