"""What every command shares: no option that was typed is dropped, and a closed pipe is no fault."""

from collections import Counter
from typing import Any

from typer import Context
from typer.core import TyperCommand

from negframe.cli.output import discard_output, is_closed_pipe
from negframe.errors import IdleOptions, NegframeError


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse a repeated option that holds one value, of which Typer would keep the last."""
        *_, typed = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(typed).items():
            if times > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                raise NegframeError(
                    f"{'/'.join(option.opts)} is given {times} times, but in {ctx.info_name} it "
                    "takes one value; give it once."
                )
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            return discard_output()  # Typer would exit with 1, which means that a check failed


def typed_options(ctx: Context, *flags: str) -> list[str]:
    """Those of `flags` that the user typed, even if with their default value."""
    sources = {
        flag: ctx.get_parameter_source(str(option.name))
        for option in ctx.command.params
        for flag in option.opts
    }
    return [flag for flag in flags if (source := sources.get(flag)) and source.name != "DEFAULT"]


def refuse_idle(ctx: Context, circumstance: str, *flags: str) -> None:
    """Refuse any of `flags` that was typed, since in this `circumstance` it would do nothing."""
    if typed := typed_options(ctx, *flags):
        raise IdleOptions(typed, circumstance)
