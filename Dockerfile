FROM python:3.13-slim-trixie

# For `ligretto backup` and `restore`. It must be no older than the PostgreSQL in docker-compose.yml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /source
COPY . .
RUN pip install --no-cache-dir -c constraints.txt . \
    && useradd --uid 1000 ligretto \
    && install -d -o ligretto -m 700 /data

USER ligretto
WORKDIR /data
ENV LIGRETTO_DATA_DIR=/data LIGRETTO_HOST=0.0.0.0
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://localhost:%s/readyz' % os.getenv('PORT', 8000))"]
CMD ["ligretto", "serve"]
