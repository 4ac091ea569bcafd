"""Django's settings. Operators change them through the environment: see docs/settings.md."""

from pathlib import Path
from typing import Any

from django.utils.functional import lazy

from ligretto_site import environment, mail_settings
from ligretto_site.core import redis_connections
from ligretto_site.core.prefix import site_prefix

SECRET_KEY = environment.secret_key()
DEBUG = environment.switch("LIGRETTO_DEBUG", default=False)
ALLOWED_HOSTS = environment.words("LIGRETTO_ALLOWED_HOSTS", "*")
DATABASES = {"default": environment.database()}
LOCK_SECONDS = environment.LOCK_SECONDS
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
SERIALIZATION_MODULES = {"jsonl": "ligretto_site.core.database.dumps"}
RATE_LIMITS = environment.switch("LIGRETTO_RATE_LIMITS", default=True)
METRICS_TOKEN = environment.text("LIGRETTO_METRICS_TOKEN")
SITE_NAME = environment.line("LIGRETTO_NAME", "Ligretto")
SIGN_UP_CODE = environment.line("LIGRETTO_SIGN_UP_CODE")
ADMIN_OTP = environment.switch("LIGRETTO_ADMIN_OTP", default=False)
OTP_TOTP_ISSUER = SITE_NAME
# The site's public address, for links in email. Empty while email is off.
SITE_URL: str
globals().update(mail_settings.read())
PASSWORD_RESET_TIMEOUT = 3600

REDIS_URL = environment.redis_url()
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {
                "hosts": [{"address": REDIS_URL, **redis_connections.OPTIONS}],
                "prefix": lazy(site_prefix, str)(),
            },
        }
    }

TRUSTED_PROXIES = environment.networks("LIGRETTO_TRUSTED_PROXIES")
PROXY_HOPS = environment.whole("LIGRETTO_PROXY_HOPS", 0, most=10)
if TRUSTED_PROXIES and PROXY_HOPS:
    raise environment.SetupError("Set LIGRETTO_PROXY_HOPS or LIGRETTO_TRUSTED_PROXIES, not both.")
if environment.switch("LIGRETTO_HTTPS", default=False):
    if not TRUSTED_PROXIES and not PROXY_HOPS:
        raise environment.SetupError(
            "LIGRETTO_HTTPS needs LIGRETTO_TRUSTED_PROXIES, the address of the proxy that ends "
            "TLS, or else LIGRETTO_PROXY_HOPS."
        )
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Whether HSTS covers subdomains, or is preloaded, is for the domain's owner to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# The feature apps. Each one's routes in `urls.py`, and sockets in `routing.py`, are served.
FEATURES = [
    "accounts",
    "accounts.oauth",
    "games",
    "games.clubs",
    "games.matchmaking",
    "games.moderation",
    "games.tournaments",
    "games.sheets",
]

INSTALLED_APPS = [
    "ligretto_site",
    *FEATURES,
    "ligretto_site.admin_config.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_otp",
    "django_otp.plugins.otp_static",
    "django_otp.plugins.otp_totp",
    "drf_spectacular_sidecar",
]

# Moves, long polls and health checks pass only this middleware, and not MIDDLEWARE. Its hooks run
# on the event loop, so they must not block, or use the database.
MOVE_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_otp.middleware.OTPMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "ligretto_site.core.middleware.ProblemsAsText",
]

ROOT_URLCONF = "ligretto_site.urls"
ASGI_APPLICATION = "ligretto_site.asgi.application"
STATIC_URL = "/static/"
TIME_ZONE = "UTC"
# Django's own translation stays off, which keeps the admin and the API in English.
USE_I18N = False
# The languages of players' pages and mails. Each but English has a folder in locale/.
LANGUAGES = [
    ("de", "Deutsch"),
    ("en", "English"),
    ("nl", "Nederlands"),
]
SITE_LANGUAGE = environment.choice("LIGRETTO_LANGUAGE", tuple({"en": "", **dict(LANGUAGES)}))
CATALOGUES = Path(__file__).parent / "locale"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.backends.LimitedGuesses"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "accounts.passwords.LongEnough"},
    {"NAME": "accounts.passwords.NotTheUsername"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "accounts.passwords.RevokesTokens"},
]

# Room for fifty rounds of set deals for twelve players, indented.
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024

# The API uses no cookies, so a page elsewhere gains nothing that curl lacks.
_origins = environment.origins("LIGRETTO_CORS_ORIGINS")
CORS_ALLOW_ALL_ORIGINS = _origins == ["*"]
CORS_ALLOWED_ORIGINS = [] if CORS_ALLOW_ALL_ORIGINS else _origins
CORS_URLS_REGEX = r"^/(api/|oauth/(token|revoke)|\.well-known/)"
CORS_ALLOW_HEADERS = [
    "authorization",
    "content-type",
    "idempotency-key",
    "if-none-match",
    "x-request-id",
]
CORS_EXPOSE_HEADERS = [
    "allow",
    "content-disposition",
    "etag",
    "ligretto-ignored",
    "location",
    "retry-after",
    "www-authenticate",
    "x-request-id",
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["accounts.api.permissions.MayPlay"],
    "DEFAULT_PAGINATION_CLASS": "ligretto_site.api.paging.Pages",
    "PAGE_SIZE": 50,
    # REMOTE_ADDR is the client's already, so a throttle must not believe X-Forwarded-For.
    "NUM_PROXIES": 0,
    "DEFAULT_PARSER_CLASSES": ["ligretto_site.api.media.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["ligretto_site.api.media.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "ligretto_site.api.media.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "ligretto_site.api.schema.Schema",
    "EXCEPTION_HANDLER": "ligretto_site.api.errors.answer_exception",
    "NON_FIELD_ERRORS_KEY": "body",
}

SPECTACULAR_SETTINGS = {
    "OAS_VERSION": "3.1.0",
    "TITLE": "Ligretto",
    "VERSION": "1",
    "DESCRIPTION": (
        "Ligretto has no turns: everyone plays at once, and the first card to arrive wins. "
        "Get a token from `POST /api/v1/guests`, and send it as `Authorization: Bearer <token>`."
    ),
    "COMPONENT_SPLIT_PATCH": False,
    "PATH_CONVERTER_OVERRIDES": {"number": {"type": "integer", "minimum": 0}},
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "PREPROCESSING_HOOKS": ["ligretto_site.api.schema.without_trailing_slashes"],
    "POSTPROCESSING_HOOKS": [
        "ligretto_site.api.schema.add_shapes",
        "accounts.api.schema.describe_scopes",
    ],
}

LOG_LEVEL = environment.choice("LIGRETTO_LOG_LEVEL", ("info", "warning", "error")).upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "ligretto_site.core.logs.JsonLines"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "ERROR" if LOG_LEVEL == "ERROR" else "WARNING"},
    "loggers": {
        "ligretto.requests": {"level": LOG_LEVEL},
        "django": {"handlers": [], "level": "ERROR"},
        # These two loggers would repeat what the request's own line and `as_problem` say.
        "django.request": {"level": "CRITICAL"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # This would log a traceback every second while Redis is down. Broadcasts log that already.
        "channels_redis": {"level": "CRITICAL"},
    },
}
