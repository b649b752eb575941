"""The least that a Typer app can cost."""

import typer

typer.run(lambda: None)
