from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("moderation", "0005_club_key"), ("games", "0028_fill_foreign_keys")]

    operations = [migrations.RemoveField(model_name="report", name="about")]
