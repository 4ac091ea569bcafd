"""/metrics, for Prometheus."""

import os
from collections.abc import Iterator
from hmac import compare_digest

from django.conf import settings
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from games.models import Game, Status
from ligretto_site.api.errors import problem_response
from ligretto_site.problems import Problem


class Games(Collector):
    def collect(self) -> Iterator[Metric]:
        counts = dict(Game.objects.values_list("status").annotate(Count("status")))
        games = GaugeMetricFamily("ligretto_games", "Games in the database.", labels=["status"])
        for status in Status.values:
            games.add_metric([status], counts.get(status, 0))
        yield games


def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return problem_response(Problem("not_found", "Set LIGRETTO_METRICS_TOKEN to serve this."))
    sent = request.headers.get("Authorization", "")
    if not compare_digest(sent.encode(), f"Bearer {settings.METRICS_TOKEN}".encode()):
        return problem_response(Problem("unauthenticated", "Send the metrics token as a bearer."))

    registry = CollectorRegistry()
    registry.register(Games())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)
    else:
        registry.register(REGISTRY)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
