from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0003_fair_standings")]

    # Only the model is renamed. Its table keeps its name.
    operations = [
        migrations.AlterModelTable(name="table", table="tournaments_table"),
        migrations.RenameModel(old_name="Table", new_name="HeatTable"),
    ]
