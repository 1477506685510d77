"""Compiling a call tree as one unit.

numba optimises each function together with everything that it calls, and turns all of that into
machine code, so the functions at the bottom of a deep tree are compiled dozens of times. Here a
function that is only called from compiled code stops at unoptimised LLVM code. The function that
Python calls gathers those pieces, and is optimised and assembled once.
"""

from typing import Any

from llvmlite import binding
from numba.core import typed_passes, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

from zsim.kernel.native import branches

UNNEEDED_PASSES = (
    untyped_passes.WithLifting,
    untyped_passes.InlineClosureLikes,
    untyped_passes.RewriteSemanticConstants,
    untyped_passes.DeadBranchPrune,
    untyped_passes.MakeFunctionToJitFunction,
    untyped_passes.InlineInlinables,
    untyped_passes.FindLiterallyCalls,
    untyped_passes.LiteralUnroll,
    untyped_passes.LiteralPropagationSubPipelinePass,
    typed_passes.InlineOverloads,
    typed_passes.NopythonRewrites,
)
"""They serve what zsim's own code never uses, such as closures and array expressions."""


class _Piece(JITCodeLibrary):  # type: ignore[misc]
    def add_ir_module(self, module: Any) -> None:
        branches.weigh(self.name, module)
        super().add_ir_module(module)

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

    def _optimize_final_module(self) -> None:
        """numba runs a lighter pass first, for reference counts, which only slows these trees."""
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


def _compiler(library: Any, skipped: tuple[Any, ...] = ()) -> Any:
    class Pipeline(Compiler):  # type: ignore[misc]
        def define_pipelines(self) -> Any:
            (manager,) = super().define_pipelines()
            manager.passes = [each for each in manager.passes if each[0] not in skipped]
            return [manager]

        def compile_extra(self, function: Any) -> Any:
            name = f"{function.__module__}.{function.__qualname__}".removeprefix("zsim.")
            self.state.library = library(self.state.targetctx.codegen(), name)
            self.state.library.enable_object_caching()
            return super().compile_extra(function)

    return Pipeline


PieceCompiler = _compiler(_Piece)
OwnPieceCompiler = _compiler(_Piece, UNNEEDED_PASSES)
WholeCompiler = _compiler(_Whole)


def attach_environments(result: Any) -> None:
    """Give each piece of a compiled whole the Python objects that `print` and the like need."""
    for environment in result._find_referenced_environments():
        result.library.codegen.set_env(environment.env_name, environment)
