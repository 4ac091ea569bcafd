from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.http import HttpResponse
from django.urls import path


def shout(request, room):
    async_to_sync(get_channel_layer().group_send)(room, {"type": "said", "text": "from a view"})
    return HttpResponse()


urlpatterns = [path("shout/<room>", shout)]
