"""The routes for blocking and unblocking players."""

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import blocks, shapes
from accounts.api.authentication import caller
from accounts.api.permissions import MayManageAccount
from accounts.models import Block
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.json import timestamp


class Blocks(View):
    permission_classes = [MayManageAccount]

    @operation(
        "list_blocks", "List whom you block", (200, shapes.BlockPage), parameters=[PageQuery]
    )
    def get(self, request: Request) -> HttpResponse:
        def as_json(block: Block) -> shapes.Block:
            return {"username": block.blocked.username, "created_at": timestamp(block.created_at)}

        theirs = Block.objects.filter(user=caller(request), blocked__deleted=False)
        return self.page(theirs.select_related("blocked").order_by("-id"), as_json)


class OneBlock(View):
    permission_classes = [MayManageAccount]

    @operation("block", "Block a player", (204, None))
    def put(self, request: Request, username: str) -> Response:
        """They cannot invite you, join a lobby that you host, or be matched with you."""
        blocks.block(caller(request), username)
        return Response(status=204)

    @operation("unblock", "Stop blocking a player", (204, None))
    def delete(self, request: Request, username: str) -> Response:
        blocks.unblock(caller(request), username)
        return Response(status=204)
