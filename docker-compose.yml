services:
  app:
    build: .
    command: ["ligretto", "serve", "--host", "0.0.0.0", "--workers", "${LIGRETTO_WORKERS:-2}"]
    environment:
      DATABASE_URL: postgres://ligretto@postgres/ligretto
      PGPASSFILE: /secrets/pgpass
      REDIS_URL: redis://redis
      # Passed on from the shell, or from a .env file, if they are set there.
      EMAIL_URL:
      LIGRETTO_ADMIN_OTP:
      LIGRETTO_ALLOWED_HOSTS:
      LIGRETTO_CORS_ORIGINS:
      LIGRETTO_DEBUG:
      LIGRETTO_EMAIL_FROM:
      LIGRETTO_HTTPS:
      LIGRETTO_LANGUAGE:
      LIGRETTO_LOG_LEVEL:
      LIGRETTO_METRICS_TOKEN:
      LIGRETTO_NAME:
      LIGRETTO_PROXY_HOPS:
      LIGRETTO_RATE_LIMITS:
      LIGRETTO_SECRET_KEY:
      LIGRETTO_SIGN_UP_CODE:
      LIGRETTO_TRUSTED_PROXIES:
      LIGRETTO_URL:
    ports: ["${LIGRETTO_LISTEN:-127.0.0.1:8000}:8000"]
    volumes: ["data:/data", "secrets:/secrets:ro"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    stop_grace_period: 15s
    restart: unless-stopped

  # Makes the database's password on the first start, so that there is no default one.
  secrets:
    image: postgres:17
    working_dir: /secrets
    entrypoint: ["sh", "-ec"]
    command:
      - |
        if [ ! -s pgpass ]; then
          od -An -N24 -tx1 /dev/urandom | tr -d ' \n' > postgres_password
          { printf '*:*:*:ligretto:'; cat postgres_password; } > pgpass
        fi
        chmod 600 pgpass
        chown 1000 pgpass
    volumes: ["secrets:/secrets"]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: ligretto
      POSTGRES_PASSWORD_FILE: /secrets/postgres_password
    volumes: ["postgres:/var/lib/postgresql/data", "secrets:/secrets:ro"]
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      # Over TCP, which the server that runs during its first set-up does not answer.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "ligretto"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # It holds nothing that has to last.
  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
  postgres:
  secrets:
