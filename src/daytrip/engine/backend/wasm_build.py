"""Making the WebAssembly module that `wasm` calls, from Numba's own output for each entry."""

import os
import pkgutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_type_hints

import llvmlite.binding as llvm
import numba

from daytrip.engine.backend.numba import OPTIONS, entries
from daytrip.engine.backend.numba.records import record_type
from daytrip.engine.backend.sources import fingerprint, reached_from, using
from daytrip.engine.backend.wasm import MODULE, answer_count, symbol
from daytrip.engine.layout import Layout

# Those with entries that a table can reach.
_MODULES = [
    name
    for name in using("entry", "long_entry")
    if name.split(".")[1] in ("engine", "games", "bots")
]
TRIPLE = "wasm32-unknown-emscripten"
# Numba reads these as it starts, so the build has a process of its own.
_FOR_ANY_PROCESSOR = {
    "NUMBA_DISABLE_JIT": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
}


def build(folder: Path, linker: Path) -> Path:
    """Write the module in a folder, using `wasm-ld`. Pyodide looks for it beside `wasm.py`."""
    with TemporaryDirectory() as objects:
        compile_them = [sys.executable, "-m", __name__, objects]
        subprocess.run(compile_them, env=os.environ | _FOR_ANY_PROCESSOR, check=True)
        subprocess.run(
            [
                *(linker, "-shared", "--experimental-pic", "--strip-all", "--fatal-warnings"),
                "--unresolved-symbols=import-dynamic",  # memcpy and its kin are Pyodide's
                "-o",
                folder / MODULE.name,
                *sorted(Path(objects).iterdir()),
            ],
            check=True,
        )
    return folder / MODULE.name


def stamp() -> str:
    """Changes whenever the module would, so that a build can be kept."""
    modules = reached_from(__name__, *_MODULES, *using("implements"))
    return f"{fingerprint(modules)}-{numba.__version__}"


def _versions() -> Iterator[tuple[Any, tuple[type, ...]]]:
    """Each entry, with the kinds of its arguments in each game.

    An argument with no exact type is the game's `box` or `analysis` if so named, or else a state.
    """
    for definition in pkgutil.resolve_name("daytrip.registry:GAMES").values():
        box = definition.edition().box
        by_name = {"box": type(box), "analysis": type(definition.analyse(box, 2))}
        for function in (each.__wrapped__ for each in entries(_MODULES)):
            hints = get_type_hints(function)
            del hints["return"]
            yield (
                function,
                tuple(
                    hint
                    if hint is int or issubclass(hint, Layout)
                    else by_name.get(name, definition.state)
                    for name, hint in hints.items()
                ),
            )


def _object_code(function: Any, kinds: tuple[type, ...], machine: Any) -> bytes:
    int64, count = numba.int64, answer_count(function)
    returned = numba.types.UniTuple(int64, count) if count > 1 else int64 if count else numba.void
    signature = returned(*(int64 if kind is int else record_type(kind) for kind in kinds))
    dispatcher = numba.njit(signature, no_cpython_wrapper=True, **OPTIONS)(function)
    module = llvm.parse_assembly(dispatcher.inspect_llvm(signature.args))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    # WebAssembly has no common symbols, and the linker must be free to drop what nothing calls.
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration:
            value.linkage = "internal"
    exported = module.get_function(dispatcher.overloads[signature.args].fndesc.mangled_name)
    exported.name, exported.linkage = symbol(function, kinds), "external"
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(TRIPLE).create_target_machine(opt=3, reloc="pic")
    for number, version in enumerate(sorted(set(_versions()), key=lambda each: symbol(*each))):
        Path(sys.argv[1], f"{number}.o").write_bytes(_object_code(*version, target))
