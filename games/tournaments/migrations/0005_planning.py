from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0004_heat_table"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="rated",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="shared_with",
            field=models.CharField(db_default="", db_index=True, default="", max_length=40),
        ),
        migrations.AddField(
            model_name="tournament",
            name="starts_at",
            field=models.DateTimeField(null=True),
        ),
    ]
