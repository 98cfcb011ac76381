"""The `longtable` command."""

import typer

from bot.cli import components, games, health, maintenance, review, run

app = typer.Typer(
    help="A Discord bot that referees tabletop games played over days.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, such as the token
)
data_commands = typer.Typer(help="Correct a game's components.", no_args_is_help=True)
app.add_typer(data_commands, name="data")
app.command()(run.run)
app.command()(run.demo)
app.command("simulate")(games.simulate_games)
app.command("render")(games.render_pictures)
app.command("replay")(games.replay_export)
app.command("review")(review.review_export)
app.command()(maintenance.backup)
app.command()(maintenance.restore)
app.command()(maintenance.erase)
app.command()(health.health)
data_commands.command()(components.export)
data_commands.command()(components.check)
