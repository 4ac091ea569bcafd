from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0032_close_old_leaks")]

    operations = [migrations.RemoveField(model_name="game", name="imported_by")]
