from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0005_planning"), ("clubs", "0002_deleted_clubs")]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="club",
            field=models.ForeignKey(
                "clubs.club", models.PROTECT, null=True, related_name="tournaments"
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="organiser",
            field=models.ForeignKey(
                settings.AUTH_USER_MODEL,
                models.SET_NULL,
                null=True,
                related_name="tournaments_organised",
            ),
        ),
        migrations.AlterField(
            model_name="entry",
            name="user",
            field=models.ForeignKey(
                settings.AUTH_USER_MODEL, models.CASCADE, related_name="entries"
            ),
        ),
    ]
