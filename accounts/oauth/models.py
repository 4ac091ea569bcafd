from django.db import models

from accounts.models import Token, User


class AuthorizationCode(models.Model):
    """An OAuth code, stored as a digest. The row outlives its use, so a second use is noticed."""

    digest = models.CharField(primary_key=True, max_length=64)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    # The token that approved the request. If that token is revoked first, the code is worthless.
    allowed_by = models.ForeignKey(Token, models.SET_NULL, null=True, related_name="+")
    client_id = models.TextField()
    redirect_uri = models.TextField()
    scope = models.CharField(max_length=100)
    challenge = models.CharField(max_length=43)
    expires_at = models.DateTimeField()
    is_used = models.BooleanField(default=False)
    token = models.ForeignKey(Token, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"A code of user {self.user_id}"
