"""The `longtable` command."""

import typer

from bot.cli import components, games, running, upkeep

app = typer.Typer(
    help="A Discord bot that referees tabletop games played over days.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, such as the token
)
data_commands = typer.Typer(help="Correct a game's components.", no_args_is_help=True)
app.add_typer(data_commands, name="data")
app.command()(running.run)
app.command()(running.demo)
app.command()(games.simulate)
app.command()(games.render)
app.command()(games.replay)
app.command()(upkeep.backup)
app.command()(upkeep.restore)
app.command()(upkeep.erase)
app.command()(upkeep.health)
data_commands.command()(components.export)
data_commands.command()(components.check)
