"""Connecting an app: OAuth 2's authorization code with PKCE, for clients that nobody registers."""
