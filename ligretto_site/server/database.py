"""Making the database ready before the first request."""

from django.core.management import call_command
from django.db import DatabaseError, connection

from ligretto_site.core.database import versions
from ligretto_site.core.database.storage import WrongEncoding
from ligretto_site.environment import SetupError


def describe() -> str:
    """Where the database is, without its password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"SQLite, {config['NAME']}"
    host = config["HOST"] or config["OPTIONS"].get("host") or "localhost"
    return f"PostgreSQL, {config['NAME']} on {host}:{config['PORT'] or 5432}"


def migrate() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise unreachable(error) from None
    finally:
        connection.close()


def check() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise unreachable(error) from None
    finally:
        connection.close()


def unreachable(error: Exception) -> SetupError:
    if isinstance(error, WrongEncoding | versions.NewerDatabase):
        return SetupError(str(error))
    setting = "LIGRETTO_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
    return SetupError(f"Cannot use the database ({describe()}): {_reason(error)}. Check {setting}.")


def explain(error: Exception) -> SetupError:
    """Words a command's database error in one line, advising `migrate` only if that is due."""
    try:
        is_behind = versions.is_behind()
    except DatabaseError:
        return unreachable(error)
    if is_behind:
        advice = "If it is new, or from an earlier release, run `ligretto migrate`."
        return SetupError(f"{unreachable(error)} {advice}")
    return SetupError(f"The command failed in the database ({describe()}): {_reason(error)}.")


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
