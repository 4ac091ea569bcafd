"""/metrics, for Prometheus."""

import os
import struct
import time
from collections.abc import Iterator
from hmac import compare_digest

from django.conf import settings
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from games.models import Game
from games.shapes.games import Status
from ligretto_site.api.errors import ProblemResponse
from ligretto_site.core.limits import bearer
from ligretto_site.core.problems import NotFound, Unauthenticated, Unavailable

TRIES, PAUSE_SECONDS = 6, 0.1


class Games(Collector):
    def collect(self) -> Iterator[Metric]:
        counts = dict(Game.objects.values_list("status").annotate(Count("status")))
        games = GaugeMetricFamily("ligretto_games", "Games in the database.", labels=["status"])
        for status in Status.values:
            games.add_metric([status], counts.get(status, 0))
        yield games


@csrf_exempt
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return ProblemResponse(NotFound("Set LIGRETTO_METRICS_TOKEN to serve this."))
    sent = bearer(request.headers.get("Authorization", ""))
    if not compare_digest(sent.encode(), settings.METRICS_TOKEN.encode()):
        return ProblemResponse(Unauthenticated("Send the metrics token as a bearer."))

    for _ in range(TRIES):
        try:
            return HttpResponse(generate_latest(_registry()), content_type=CONTENT_TYPE_LATEST)
        except (ValueError, OSError, struct.error):
            time.sleep(PAUSE_SECONDS)  # the supervisor puts deleted files back within a moment
    return ProblemResponse(Unavailable("The workers' counts cannot be read."))


def _registry() -> CollectorRegistry:
    registry = CollectorRegistry()
    registry.register(Games())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)
    else:
        registry.register(REGISTRY)
    return registry
