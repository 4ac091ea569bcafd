from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ligretto_site", "0002_signing_key"),
    ]

    operations = [
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(help_text="Every open page shows it.", max_length=300)),
                ("until", models.DateTimeField()),
                ("new_games", models.BooleanField(default=True)),
            ],
            options={
                "default_permissions": ("add", "view"),
            },
        ),
        migrations.CreateModel(
            name="Page",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=100)),
                (
                    "slug",
                    models.SlugField(
                        help_text="What follows /pages/.", unique=True, verbose_name="address"
                    ),
                ),
                (
                    "text",
                    models.TextField(help_text="Plain text. A blank line begins a paragraph."),
                ),
            ],
        ),
    ]
