"""Compile cffi's C half, which pymunk needs and no registry has for WebAssembly."""

import re
import shutil
import subprocess
import tarfile
from pathlib import Path

FILE_NAME = "_cffi_backend.cpython-314-wasm32-emscripten.so"

# How WebAssembly differs from the 64-bit machine that the toolchain's Python was configured for.
_FOUR_BYTES = r"(?:SIZEOF|ALIGNOF)_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)"
_ABSENT = r"HAVE_GCC_ASM_FOR_\w+|HAVE_\w*UINT128_T|PY_HAVE_PERF_TRAMPOLINE"

# What the libffi inside Pyodide was built with.
_FFI_TARGET = """
typedef unsigned long ffi_arg;
typedef signed long ffi_sarg;
typedef enum { FFI_FIRST_ABI, FFI_DEFAULT_ABI = 2, FFI_LAST_ABI } ffi_abi;
#define FFI_CLOSURES 1
#define FFI_TRAMPOLINE_SIZE 4
#define FFI_EXTRA_CIF_FIELDS unsigned int nfixedargs
"""


def compile_backend(source_release: Path, toolchain: Path, scratch: Path, into: Path) -> None:
    with tarfile.open(source_release) as archive:
        archive.extractall(scratch, filter="data")
    (source,) = scratch.glob("cffi-*/src/c/_cffi_backend.c")
    (system,) = toolchain.glob("lib/emscripten-*/system")
    musl = system / "lib/libc/musl"
    folders = [_headers(toolchain, scratch / "include"), system / "include/compat"]
    folders += [
        system / "include",
        musl / "include",
        musl / "arch/emscripten",
        musl / "arch/generic",
    ]
    compiled = scratch / "cffi.o"
    compile_ = "--target=wasm32-unknown-emscripten -O2 -fPIC -fvisibility=default -nostdlibinc -w"
    options = [*compile_.split(), "-DNDEBUG", *(f"-I{folder}" for folder in folders)]
    subprocess.run([toolchain / "bin/clang", *options, "-c", source, "-o", compiled], check=True)
    link = "-shared --experimental-pic --gc-sections --unresolved-symbols=import-dynamic"
    options = [*link.split(), "--export=PyInit__cffi_backend", "--export=__wasm_call_ctors"]
    subprocess.run(
        [toolchain / "bin/wasm-ld", *options, compiled, "-o", into / FILE_NAME], check=True
    )


def _headers(toolchain: Path, folder: Path) -> Path:
    shutil.copytree(toolchain / "include/python3.14", folder)
    shutil.copy(toolchain / "include/ffi.h", folder)
    (folder / "ffitarget.h").write_text(_FFI_TARGET)
    config = (folder / "pyconfig.h").read_text()
    config = re.sub(rf"(#define {_FOUR_BYTES}) 8", r"\1 4", config)
    (folder / "pyconfig.h").write_text(re.sub(rf"#define (?:{_ABSENT}) 1", "", config))
    return folder
