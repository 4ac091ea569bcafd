from asgiref.sync import async_to_sync
from channels.generic.websocket import AsyncWebsocketConsumer, WebsocketConsumer
from django.urls import path

from ligretto_site.realtime.sockets import Socket


class AsyncRoom(AsyncWebsocketConsumer):
    async def connect(self):
        self.room = self.scope["url_route"]["kwargs"]["room"]
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()

    async def disconnect(self, code):
        await self.channel_layer.group_discard(self.room, self.channel_name)
        await self.channel_layer.group_send(self.room, {"type": "said", "text": f"bye {code}"})

    async def receive(self, text_data=None, bytes_data=None):
        if bytes_data:
            await self.send(bytes_data=bytes_data)
        else:
            await self.channel_layer.group_send(self.room, {"type": "said", "text": text_data})

    async def said(self, event):
        await self.send(text_data=event["text"])


class OurRoom(Socket, AsyncRoom):
    pass


class SyncRoom(WebsocketConsumer):
    def connect(self):
        room = self.scope["url_route"]["kwargs"]["room"]
        async_to_sync(self.channel_layer.group_add)(room, self.channel_name)
        self.accept()

    def said(self, event):
        self.send(text_data=event["text"])


class Failing(Socket):
    async def connect(self):
        await self.accept()
        self.until_it_closes(self.fail())

    async def fail(self):
        raise KeyError("a mistake")


websocket_urlpatterns = [
    path(f"{consumer.__name__}/<room>", consumer.as_asgi())
    for consumer in (AsyncRoom, OurRoom, SyncRoom, Failing)
]
