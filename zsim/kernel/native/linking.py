"""Compiling a call tree as one unit.

numba optimises each function together with everything that it calls, and turns all of that into
machine code, so the functions at the bottom of a deep tree are compiled dozens of times. Here a
function that is only called from compiled code stops at unoptimised LLVM code. The function that
Python calls gathers those pieces, and is optimised and assembled once.
"""

from typing import Any

from llvmlite import binding
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Piece(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def _raise_if_finalized(self) -> None:
        """Its code is still to be assembled, so more may be added."""

    def _get_module_for_linking(self) -> Any:
        """This piece and all that it calls, for a caller that numba compiles in its usual way."""
        module = self._final_module.clone()
        _gather(module, self._linking_libraries)
        for function in module.functions:
            if not function.is_declaration and function.linkage == binding.Linkage.external:
                function.linkage = "linkonce_odr"
        return module


def _gather(module: Any, libraries: list[Any]) -> None:
    """Link into `module` each library in the trees under `libraries`, once."""
    pending = list(libraries)
    pieces: dict[Any, None] = {}
    others: dict[Any, None] = {}
    while pending:
        library = pending.pop()
        if not isinstance(library, _Piece):
            others[library] = None
        elif library not in pieces:
            pieces[library] = None
            pending += library._linking_libraries
    for piece in pieces:
        module.link_in(piece._final_module, preserve=True)
    # These define only what is already called, so they come last.
    for library in others:
        module.link_in(library._get_module_for_linking(), preserve=True)


class _Whole(JITCodeLibrary):  # type: ignore[misc]
    def finalize(self) -> None:
        module = self._final_module
        exported = {function.name for function in module.functions if not function.is_declaration}
        _gather(module, self._linking_libraries)
        self._linking_libraries: list[Any] = []
        # LLVM may then inline and reshape the pieces freely, and no other unit can bind to them.
        for function in module.functions:
            if not function.is_declaration and function.name not in exported:
                function.linkage = "internal"
        super().finalize()


def _compiler(library: Any) -> Any:
    class Pipeline(Compiler):  # type: ignore[misc]
        def compile_extra(self, function: Any) -> Any:
            self.state.library = library(self.state.targetctx.codegen(), function.__qualname__)
            self.state.library.enable_object_caching()
            return super().compile_extra(function)

    return Pipeline


PieceCompiler = _compiler(_Piece)
WholeCompiler = _compiler(_Whole)


def attach_environments(result: Any) -> None:
    """Give each piece of a compiled whole the Python objects that `print` and the like need."""
    for environment in result._find_referenced_environments():
        result.library.codegen.set_env(environment.env_name, environment)
