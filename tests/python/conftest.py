import pytest

from unbraid._cli.parser import main


@pytest.fixture
def command(capsys):
    """Runs `unbraid ...` and gives its status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run
