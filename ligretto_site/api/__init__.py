"""The base of the REST API: Django over ASGI, and DRF as this project sets it up."""
