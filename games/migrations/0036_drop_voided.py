from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0035_settle_results")]

    operations = [migrations.RemoveField(model_name="ratedgame", name="voided")]
