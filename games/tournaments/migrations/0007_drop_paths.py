from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0006_club_key"), ("games", "0028_fill_foreign_keys")]

    operations = [migrations.RemoveField(model_name="tournament", name="shared_with")]
