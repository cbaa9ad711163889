"""How Numba compiles kernels, and the steps that only they call.

Left alone, Numba optimises each step and makes machine code of it, and does both again in every
caller. Here a step stays LLVM's intermediate code until a kernel takes it in.
"""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numba
from numba.core import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

from negframe.collection import without_collection

_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "no_cfunc_wrapper": True,
    "_nrt": False,
    "error_model": "numpy",
}


class _StepLibrary(JITCodeLibrary):
    codegen = SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


class _KernelLibrary(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        # As the kernel's own, steps may lose the many fields of their arguments that they ignore.
        for function in self._final_module.functions:
            if function.linkage.name == "linkonce_odr":
                function.linkage = "internal"
        super()._optimize_final_module()


def _compiler(library_class: type[JITCodeLibrary]) -> type[Compiler]:
    class WithLibrary(Compiler):
        def __init__(self, typing: Any, target: Any, _: Any, *more: Any) -> None:
            library = library_class(target.codegen(), "negframe")
            library.enable_object_caching()
            super().__init__(typing, target, library, *more)

        @without_collection()
        def compile_extra(self, function: Any) -> Any:
            return super().compile_extra(function)

    return WithLibrary


_STEPS, _KERNELS = _compiler(_StepLibrary), _compiler(_KernelLibrary)


def _general(argument: Any) -> Any:
    return types.int64 if isinstance(argument, types.Integer) else types.unliteral(argument)


def compiled_kernel(function: Callable[..., Any]) -> Any:
    return numba.njit(pipeline_class=_KERNELS, **_OPTIONS)(function)


def compiled_step(function: Callable[..., Any], is_inline: bool) -> Any:
    options: Any = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": is_inline}
    compiled: Any = numba.njit(pipeline_class=_STEPS, **options)(function)
    # Numba would compile it anew for each constant, and each width of integer, that it is given.
    template = compiled.get_call_template
    compiled.get_call_template = lambda args, named: template(tuple(map(_general, args)), named)
    return compiled
