from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0016_tallies")]

    operations = [
        migrations.RemoveConstraint(model_name="event", name="one_use_a_key"),
        migrations.RemoveIndex(model_name="event", name="events_by_time"),
        migrations.AddField(
            model_name="event", name="clock_ends_at", field=models.DateTimeField(null=True)
        ),
        migrations.AddField(
            model_name="event", name="discard_count", field=models.SmallIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="event", name="discard_top", field=models.CharField(max_length=3, null=True)
        ),
        migrations.AddField(
            model_name="event", name="hand_count", field=models.SmallIntegerField(null=True)
        ),
        migrations.AddField(model_name="event", name="key_hash", field=models.UUIDField(null=True)),
        migrations.AddField(
            model_name="event", name="left_blank", field=models.SmallIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="event", name="owes_turn_over", field=models.SmallIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="event", name="pile_top", field=models.CharField(max_length=3, null=True)
        ),
        migrations.AddField(
            model_name="event", name="pile_turned", field=models.BooleanField(null=True)
        ),
        migrations.AddField(
            model_name="event", name="played", field=models.SmallIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="event", name="row_cards", field=models.TextField(null=True)
        ),
        migrations.AddField(
            model_name="event", name="stack_count", field=models.SmallIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="event", name="stack_top", field=models.CharField(max_length=3, null=True)
        ),
    ]
