#!/usr/bin/env bash
# Finds or installs clang-format and clang-tidy, and prints the make variables that name them.
source "$(dirname "$0")/common.sh"

# One version for everybody: releases format differently, and old ones do not know C23.
LLVM=21

# Prints the path of TOOL if PATH has it in the right version.
find_tool() {
    for name in "$1-$LLVM" "$1"; do
        have "$name" && [[ $("$name" --version) == *"version $LLVM."* ]] && command -v "$name" && return
    done
}

if ! { format=$(find_tool clang-format) && tidy=$(find_tool clang-tidy); }; then
    have micromamba || die "clang-format and clang-tidy $LLVM are missing. Do one of these:" \
        "  put them on PATH: https://apt.llvm.org or https://releases.llvm.org" \
        "  install micromamba, to get them from conda-forge: https://mamba.readthedocs.io"
    once "clang-tools-$LLVM" conda_install "clang-tools=$LLVM"
    format=$TOOLS/clang-tools-$LLVM/bin/clang-format
    tidy=$TOOLS/clang-tools-$LLVM/bin/clang-tidy
fi
echo "CLANG_FORMAT := $format"
echo "CLANG_TIDY := $tidy"
