"""Migrations that a kill at any moment leaves either applied and recorded, or neither."""

from typing import Any

from django.db import connection
from django.db.migrations import Migration, SeparateDatabaseAndState
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState

Columns = set[tuple[str, str | None]]


class RunDeferredSql(Operation):
    """Runs deferred SQL early, or Django would record the migration outside its transaction."""

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        """The models do not change."""

    def database_forwards(
        self, app_label: str, schema_editor: Any, from_state: ProjectState, to_state: ProjectState
    ) -> None:
        for statement in schema_editor.deferred_sql:
            schema_editor.execute(statement, None)
        schema_editor.deferred_sql.clear()


def prepare_plan(plan: list[tuple[Migration, bool]], **_: object) -> None:
    """Receives `pre_migrate`, and changes the migrations that are about to be applied."""
    pending = [migration for migration, is_backwards in plan if not is_backwards]
    if not pending:
        return
    loader = MigrationLoader(connection)
    for migration in pending:
        operations = list(migration.operations)
        if _is_applied_but_unrecorded(migration, loader):
            operations = [SeparateDatabaseAndState(state_operations=operations)]
        migration.operations = [*operations, RunDeferredSql()]


def _is_applied_but_unrecorded(migration: Migration, loader: MigrationLoader) -> bool:
    """Whether a kill before 1.2.0 left a migration unrecorded. New columns prove all of it ran."""
    key = migration.app_label, migration.name
    if any(
        each.key not in loader.applied_migrations for each in loader.graph.node_map[key].parents
    ):
        return False
    before, after = (_columns(loader.project_state(key, at_end)) for at_end in (False, True))
    added = after - before
    return bool(added) and added <= _stored_columns()


def _columns(state: ProjectState) -> Columns:
    models = state.apps.get_models(include_auto_created=True)
    return {
        (model._meta.db_table, field.column)
        for model in models
        for field in model._meta.local_fields
    }


def _stored_columns() -> Columns:
    with connection.cursor() as cursor:
        return {
            (table, column.name)
            for table in connection.introspection.table_names(cursor)
            for column in connection.introspection.get_table_description(cursor, table)
        }
