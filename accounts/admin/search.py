from django.db.models import Q

from accounts import usernames
from accounts.models import User


def name_holds(field: str, word: str) -> Q:
    """Returns a filter for rows whose user in `field` has the word in their name, in any case."""
    users = User.objects.filter(folded_username__contains=usernames.folded(word))
    return Q(**{f"{field}__in": users.values("pk")})
