from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("moderation", "0004_reports_on_things"), ("clubs", "0002_deleted_clubs")]

    operations = [
        migrations.AddField(
            model_name="report",
            name="club",
            field=models.ForeignKey("clubs.club", models.PROTECT, null=True, related_name="+"),
        ),
    ]
